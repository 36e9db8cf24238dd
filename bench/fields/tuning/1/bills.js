import { across, pairs, strip, wide } from '../../printer.js';

export const classicInvoice = {
  type: 'invoice',
  font: 'serif',
  discount: true,
  print: (p, { issuer, recipient }) => `
    <div class="right">No. ${p.number()}<br>${p.issued('era')}</div>
    <h1 class="spaced">御請求書</h1>
    ${across(
      `〒${recipient.postal}<br>${recipient.address}<h2><u>${p.recipient()}　御中</u></h2>下記のとおりご請求申し上げます。`,
      `<br><br><b>${p.issuer()}</b><br>〒${issuer.postal}<br>${p.address()}<br>電話 ${p.phone()}<br>登録番号 ${p.registration()}`,
    )}
    ${pairs({ '合計金額（税込）': `<h2>￥${p.total()}－</h2>` })}
    ${p.table(
      {
        '品　　名': 'description',
        '数　量': 'quantity',
        '単　価': 'unit_price',
        '金　額': 'amount',
        '摘　要': () => '',
      },
      'grid',
      {
        blank: 4,
        foot: `<tr><th colspan="3">小　　計<td class="right">${p.subtotal()}<td>
        <tr><th colspan="3">消費税（10％）<td class="right">${p.tax()}<td>
        <tr><th colspan="3">合　　計<td class="right">${p.total()}<td>`,
      },
    )}
    <p>お支払期限　${p.due('era')}<br>振込先　見本銀行　中央支店　当座 7654321</p>`,
};

export const monthlyStatement = {
  type: 'invoice',
  paper: 'landscape',
  font: 'gothic',
  print(p, { recipient }) {
    p.sums.total += 12000;
    return `
    ${across(
      `${recipient.address}<br>${p.recipient()}<br>経理部　御中<br>お客様コード 004512`,
      '<h1>請 求 書</h1>',
      `請求No ${p.number()}　発行日 ${p.issued('slash')}<h2>${p.issuer()}</h2>${p.address()}<br>TEL ${p.phone()}<br>${p.registration()}`,
    )}
    ${strip({ 前回御請求額: '52,000', 御入金額: '40,000', 繰越金額: '12,000', 今回御買上額: p.subtotal(), 消費税額: p.tax(), 今回御請求額: p.total() }, 'grid shaded full right')}
    ${p.table({ 日付: (_, n) => `3/${n + 10}`, 伝票No: (_, n) => 8800 + n, 商品名: 'description', 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount' }, 'upright', { blank: 2 })}
    <p>お支払予定日：${p.due('slash')}</p>`;
  },
};

export const twoRateInvoice = {
  type: 'invoice',
  rates: [10, 8],
  print: (p) => `
    ${across(`<h1>請求書</h1>`, `<h2>${p.issuer()}</h2>${p.address()}<br>Tel: ${p.phone()}<br>適格請求書発行事業者登録番号：${p.registration()}`)}
    <h2>${p.recipient()} 様</h2>
    ${strip({ 請求日: p.issued('iso'), 請求書番号: p.number(), お支払期限: p.due('iso'), 請求金額: `<b>${p.total()}円</b>` }, 'plain full')}
    ${p.table({ 品目: 'description', 単価: 'unit_price', 数量: 'quantity', 税率: 'tax_rate', 価格: 'amount' }, 'ruled dark')}
    ${across(
      `<table class="ruled"><tr><th>税率区分<th>消費税<th>金額（税抜）${p.rates((rate, base, tax) => `<tr><td>${rate}%対象<td>${tax}<td>${base}`)}</table>`,
      pairs({ 小計: p.subtotal(), 消費税: p.tax(), 合計: p.total() }, 'ruled sums'),
    )}
    <div class="box">振込先<br>見本信用金庫 駅前支店<br>普通 0012345</div>`,
};

export const freelanceInvoice = {
  type: 'invoice',
  lines: 2,
  print(p, { card }) {
    const withheld = Math.floor(p.sums.subtotal * 0.1021);
    p.sums.total -= withheld;
    return `
    <h1 class="centre">請求書</h1>
    ${across(`<h2>${p.recipient()} 御中</h2>件名：制作業務`, `発行日　${p.issued()}<br>請求番号　${p.number()}<p>${p.note('issuer_name', card.name)}<br>${p.address()}<br>TEL ${p.phone()}</p>`)}
    <h2>ご請求金額　¥ ${p.total()}</h2>
    ${p.table({ 内容: 'description', 数量: (cell) => cell('quantity') + cell('unit'), 単価: 'unit_price', 金額: 'amount' }, 'headed')}
    ${pairs({ 小計: p.subtotal(), 消費税: p.tax(), 源泉徴収税: `-${p.money(withheld)}`, 合計: p.total() }, 'sums')}
    <p>${p.due()}までに下記口座へお振込みください。</p>`;
  },
};

export const longInvoice = {
  type: 'invoice',
  lines: 55,
  media: ['pdf'],
  print: (p) => `
    <h1 class="centre">請求明細書</h1>
    ${across(`${p.recipient()}　殿`, `${wide(p.issued())}<br>${p.issuer()}<br>登録番号　${wide(p.registration())}`)}
    ${p.table({ No: (_, n) => n, 品名: 'description', 数量: 'quantity', 単価: 'unit_price', 金額: 'amount' }, 'ruled')}
    ${pairs({ 税抜合計: p.subtotal(), 消費税等: p.tax(), 税込合計: p.total() }, 'grid sums')}`,
};

export const builderQuote = {
  type: 'quote',
  font: 'serif',
  print: (p, { card }) => `
    <h1 class="spaced">御見積書</h1>
    ${across(
      `<h2>${p.recipient()}</h2>ご担当　${card.name}　様
      ${pairs({ '件　　名': '倉庫改修工事', '納　　期': '別途ご相談', 支払条件: '月末締翌月末払', 有効期限: p.due('era') }, 'ruled plain')}`,
      `見積番号：${p.number()}<br>見積日：${p.issued('era')}<p>${p.issuer()}<br>代表取締役　見本 一郎<br>${p.address()}<br>TEL ${p.phone()}</p>`,
    )}
    <div class="box">御見積金額　<big>金 ${p.total()} 円也</big>（消費税込）</div>
    ${p.table({ 名称: 'description', 仕様: () => '標準品', 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount' }, 'grid', { blank: 3 })}
    ${pairs({ 小計: p.subtotal(), 消費税: p.tax(), 総合計: p.total() }, 'grid sums')}`,
};

export const americanInvoice = {
  type: 'invoice',
  english: true,
  paper: 'letter',
  rates: [7],
  print: (p, { recipient }) => `
    ${across(
      `<h2>${p.issuer()}</h2>${p.address().replace(', ', ',<br>')}<br>Phone: ${p.phone()}`,
      `<h1>INVOICE</h1>${pairs({ 'Invoice #': p.number(), Date: p.issued('american'), 'Due Date': p.due('american') }, 'plain')}`,
    )}
    <p><b>BILL TO</b><br>${p.recipient()}<br>${recipient.address}<br>${recipient.phone}</p>
    ${p.table({ QTY: 'quantity', DESCRIPTION: 'description', 'UNIT PRICE': 'unit_price', AMOUNT: 'amount' }, 'grid shaded')}
    ${pairs({ Subtotal: p.subtotal(), 'Sales Tax 7%': p.tax(), TOTAL: `$${p.total()}` }, 'sums')}
    <p>Thank you for your business.</p>`,
};

export const britishInvoice = {
  type: 'invoice',
  english: true,
  rates: [20],
  font: 'serif',
  print: (p, { recipient }) => `
    <h1>Tax Invoice</h1>
    ${across(
      `${p.recipient()}<br>${recipient.address}`,
      `<b>Invoice Date</b><br>${p.issued('abbreviated')}<br><b>Invoice Number</b><br>${p.number()}`,
      `${p.issuer()}<br>${p.facts.issuer.address.replace(', ', '<br>')}<br>VAT Number 123 4567 89`,
    )}
    <br>${p.table({ Description: 'description', Quantity: 'quantity', 'Unit Price': 'unit_price', VAT: 'tax_rate', 'Amount GBP': 'amount' }, 'ruled')}
    ${pairs({ Subtotal: p.subtotal(), 'TOTAL VAT 20%': p.tax(), 'TOTAL GBP': p.total() }, 'sums')}
    <h2>Due Date: ${p.due('abbreviated')}</h2>`,
};

export const englishQuote = {
  type: 'quote',
  english: true,
  paper: 'letter',
  print: (p) => `
    <h1 class="right">Quotation</h1>
    ${across(`From:<br>${p.issuer()}<br>${p.address()}`, `Prepared for:<br>${p.recipient()}`)}
    ${strip({ 'Quote No.': p.number(), 'Quote Date': p.issued('long'), 'Valid Until': p.due('long') }, 'grid dark full centre')}
    ${p.table({ Item: (cell) => `${cell('description')}`, Hours: 'quantity', Rate: (cell) => `$${cell('unit_price')}`, Total: (cell) => `$${cell('amount')}` }, 'plain')}
    ${pairs({ 'Sub Total': `$${p.subtotal()}`, 'Tax (10%)': `$${p.tax()}`, 'Grand Total': `$${p.total()}` }, 'sums')}`,
};
