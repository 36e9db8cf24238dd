import { across, pairs, strip, wide } from '../../printer.js';

export const sidebarInvoice = {
  type: 'invoice',
  rates: [10, 8],
  print: (p, { issuer }) => `
    <div style="display: flex; gap: 2em">
      <div style="width: 30%; background: #eee; padding: 1em; font-size: 0.9em">
        <h2>${p.issuer()}</h2>〒${issuer.postal}<br>${p.address()}<br>☎ ${p.phone()}
        <p>登録番号<br>${p.registration()}</p><p>【お振込先】<br>見本銀行 本町支店<br>普通 3344556</p>
      </div>
      <div style="flex: 1">
        <h1>INVOICE <small>ご請求書</small></h1>
        <p>${p.recipient()}<br>購買ご担当者 様</p>
        ${pairs({ 請求書No: p.number(), ご請求日: p.issued('dot'), お振込期日: p.due('dot') }, 'plain')}
        ${p.table({ 品目名: (cell) => cell('description'), 数量: 'quantity', '単価(円)': 'unit_price', '金額(円)': 'amount' }, 'ruled')}
        <table class="sums">${p.rates((rate, base, tax) => `<tr><th>${rate}%対象 計<td>${base}<th>消費税<td>${tax}`)}</table>
        <h2 class="right">ご請求額（税込） ${p.total()} 円</h2>
      </div>
    </div>`,
};

export const windowEnvelopeInvoice = {
  type: 'invoice',
  font: 'gothic',
  included: true,
  print: (p, { recipient, card }) => `
    ${across(
      `<div class="box" style="width: 20em">〒${recipient.postal}<br>${recipient.address}<br>${p.recipient()}<br>総務課　${card.name}　様</div>`,
      `<h2 class="box centre">納品書 兼 請求書</h2>${strip({ 発行年月日: wide(p.issued('era')), 伝票番号: wide(p.number()) }, 'grid centre')}`,
    )}
    <p class="right">${p.issuer()}　西営業所<br>${p.address()}<br>TEL.${p.phone()}（代表）<br>インボイス登録番号 ${p.registration()}</p>
    <p>毎度ありがとうございます。下記の通り御請求申し上げます。</p>
    ${strip({ 税込御請求額: `¥${p.total()}`, うち消費税額: `¥${p.tax()}`, お支払期限: p.due('era') }, 'grid shaded centre')}
    ${p.table({ '品 名 ／ 規 格': 'description', '数 量': 'quantity', '単 位': 'unit', 税込単価: 'unit_price', 税込金額: 'amount' }, 'upright', { blank: 5 })}`,
};

export const remittanceInvoice = {
  type: 'invoice',
  english: true,
  paper: 'letter',
  rates: [8],
  discount: true,
  print: (p, { recipient }) => `
    <div class="centre"><h1>${p.issuer()}</h1>${p.address()} | ${p.phone()}</div><hr>
    ${across(
      `<b>Billed to:</b><br>${p.recipient()}<br>Attn: Accounts Payable<br>${recipient.address}`,
      `<h2>Invoice ${p.number()}</h2>Issued on ${p.issued('long')}<br>Payment due ${p.due('long')}`,
    )}
    ${p.table({ '#': (_, n) => n, 'Product / Service': 'description', Price: 'unit_price', 'Qty.': 'quantity', 'Ext. Price': 'amount' }, 'headed')}
    ${pairs({ 'Net amount': `$${p.subtotal()}`, 'State tax (8.0%)': `$${p.tax()}`, 'Amount due (USD)': `<b>$${p.total()}</b>` }, 'sums')}
    <p style="border-top: 1px dashed; margin-top: 8em">Please detach and return this portion with your payment.</p>`,
};

export const landscapeQuote = {
  type: 'quote',
  paper: 'landscape',
  font: 'serif',
  discount: true,
  lines: 4,
  print: (p) => `
    ${across(`見積No.${p.number()}`, '<h1><u>お 見 積 書</u></h1>', `作成日：${p.issued()}`)}
    ${across(
      `<h2>${p.recipient()}　殿</h2>${pairs({ お見積り合計: `<big>¥${p.total()}.-</big>`, 受渡場所: '貴社ご指定場所', 本見積有効期限: p.due() }, 'ruled plain')}`,
      `${p.issuer()}<br>本社 ${p.address()}<br>電話(${p.facts.issuer.phone.replace('-', ')')}${strip({ 承認: '<br><br>', 審査: '', 担当: '' })}`,
    )}
    ${p.table(
      {
        項番: (_, n) => n,
        '摘　　　要': 'description',
        単位: 'unit',
        数量: 'quantity',
        提供単価: 'unit_price',
        提供価格: 'amount',
      },
      'grid',
      {
        foot: `<tr><td><td class="centre">【 税 抜 計 】<td><td><td><td class="right">${p.subtotal()}
        <tr><td><td class="centre">【 消 費 税 】<td><td><td><td class="right">${p.tax()}`,
      },
    )}`,
};

export const webReceipt = {
  type: 'receipt',
  included: true,
  lines: 3,
  print: (p) => `
    ${across('<h1>領収書</h1>', `領収書番号: ${p.number()}<br>発行日: ${p.issued()}`)}
    <h2>${p.recipient()} 様</h2>
    <div class="box centre">金額　<big>${p.total()}円</big>（税込）</div>
    <p>但し、商品代金として（クレジットカード払い）</p><b>ご注文内容</b>
    ${p.table({ 商品: 'description', 個数: 'quantity', 小計: (cell) => `${cell('amount')}円` }, 'ruled shaded')}
    <p class="right">${p.rates((rate, base, tax) => `${rate}%対象 ${base}円（内消費税 ${tax}円）`)}</p>
    <hr><small>${p.issuer()}<br>${p.address()}<br>登録番号：${p.registration()}</small>`,
};
