import { across, pairs, strip, wide } from '../../printer.js';

export const utilityBill = {
  type: 'invoice',
  font: 'gothic',
  lines: 3,
  print: (p, { recipient, issuer }) => `
    ${across(
      `〒${recipient.postal}<br>${recipient.address}<br><big>${p.recipient()}　御中</big>`,
      `<div class="box"><b>ご利用料金請求書</b></div>${p.issued()} 発行<br>お問い合わせ番号 0042-7781`,
    )}
    <p>日頃より当社サービスをご利用いただき、誠にありがとうございます。</p>
    ${pairs({ ご請求番号: p.number(), 'ご請求金額（消費税込）': `${p.total()}円`, '（うち消費税等相当額）': `${p.tax()}円`, お支払い期限日: p.due() }, 'grid shaded', 'width: 65%')}
    <b>＜ご請求内訳＞</b>
    ${p.table({ 料金項目: 'description', ご利用数: 'quantity', 'ご利用額（円）': 'amount', 税区分: () => '課税' }, 'ruled')}
    <div style="margin-top: 12em; border-top: 2px solid">${across(`<b>${p.issuer()}</b><br>（登録番号：${p.registration()}）`, `〒${issuer.postal} ${p.address()}<br>お客様センター TEL ${p.phone()}`)}</div>`,
};

export const constructionInvoice = {
  type: 'invoice',
  paper: 'landscape',
  font: 'serif',
  lines: 4,
  print: (p) => `
    <h1 class="spaced">工事代金請求書</h1>
    ${across(
      `<h2>${p.recipient()}　御中</h2>${pairs({ 工事名称: '本社外壁補修工事', 請求年月日: p.issued('era'), 整理番号: p.number() })}`,
      pairs({
        '住　　所': p.address(),
        '会 社 名': `${p.issuer()}　㊞`,
        '電　　話': p.phone(),
        登録番号: p.registration(),
      }),
    )}
    ${strip({ '工事金額（税抜）': p.subtotal(), '消費税額（10%）': p.tax(), 今回請求金額: `¥${p.total()}` }, 'grid full right')}
    ${p.table({ 工種・内訳: 'description', 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount', 備考: () => '' }, 'grid', { blank: 1 })}`,
};

export const minimalInvoice = {
  type: 'invoice',
  rates: [8, 10],
  points: 9.5,
  print: (p) => `
    <div style="background: #234; color: white; padding: 1.5em">${across('<h1>請求書</h1>', `#${p.number()}<br>${p.issued('slash')}`)}</div>
    <br>${across(`<small>請求先</small><h2>${p.recipient()}</h2>`, `<small>請求元</small><h2>${p.issuer()}</h2>${p.address()}<br>${p.phone()}<br>${p.registration()}`)}
    ${p.table({ 取引日: () => '2025/04/01', 取引内容: 'description', '単価 (税抜)': 'unit_price', 数量: 'quantity', 税率: 'tax_rate', 明細金額: 'amount' }, 'plain headed')}<hr>
    <table class="sums"><tr><th>小計<td>¥${p.subtotal()}${p.rates((rate, base, tax) => `<tr><th>消費税 (${rate}%)<td>¥${tax}`)}
    <tr><th><h2>お支払い総額</h2><td><h2>¥${p.total()}</h2></table>
    <small>入金期日</small><br>${p.due('slash')}`,
};

export const europeanInvoice = {
  type: 'invoice',
  english: true,
  rates: [19],
  print: (p, { recipient }) => `
    <p class="right"><big><b>${p.issuer()}</b></big><br>${p.address()}<br>Tel. ${p.phone()}</p>
    <p>${p.recipient()}<br>${recipient.address}</p>
    <h2>Invoice no. ${p.number()}</h2>
    ${across(`Date of invoice: ${p.issued('abbreviated')}`, 'Customer no.: 40018', `Payable by: ${p.due('abbreviated')}`)}
    <p>Dear Sir or Madam, we invoice the following items.</p>
    ${p.table({ 'Pos.': (_, n) => n, Article: 'description', Quantity: (cell) => `${cell('quantity')} ${cell('unit')}`, 'Price each': (cell) => `${cell('unit_price')} €`, Sum: (cell) => `${cell('amount')} €` }, 'ruled')}
    ${pairs({ 'Total net': `${p.subtotal()} €`, 'plus 19% VAT': `${p.tax()} €`, 'Total gross': `${p.total()} €` }, 'sums')}`,
};

export const repairQuote = {
  type: 'quote',
  paper: 'a5',
  points: 9,
  lines: 3,
  print: (p) => `
    ${across('<h2>修理御見積書</h2>', `${wide(p.issued('initial'))}　第 ${p.number()} 号`)}
    ${across(`${p.recipient()}　様<p>御見積総額　<u><big>${wide(p.total())}円</big></u></p>`, `${p.issuer()}　サービス課<br>${p.address()}<br>ＴＥＬ ${wide(p.phone())}`)}
    ${p.table({ 作業・部品名: 'description', 個数: 'quantity', 単価: 'unit_price', 金額: 'amount' }, 'upright')}
    ${across(`見積有効期限：${p.due('initial')}`, `小計 ${p.subtotal()}　　消費税 ${p.tax()}`)}`,
};

export const hotelReceipt = {
  type: 'receipt',
  font: 'serif',
  included: true,
  lines: 3,
  small: true,
  print: (p) => `
    <h1 class="centre">領　収　書<br><small style="font-size: 0.4em">RECEIPT</small></h1>
    ${across(`お名前 Name<h2>${p.recipient()} 様</h2>`, pairs({ '発行日 Date': p.issued('slash'), '番号 No.': p.number(), '部屋番号 Room': 812 }, 'plain'))}
    ${p.table({ 'ご利用明細<br>Description': 'description', '数量<br>Qty': 'quantity', '料金<br>Charge': 'amount' }, 'grid', { blank: 3 })}
    ${pairs({ 'ご利用合計 Total': `¥${p.total()}`, '内消費税 Tax': `¥${p.tax()}` }, 'grid sums')}
    <p class="centre">ご利用ありがとうございました。<br><big>${p.issuer()}</big><br>${p.address()} Tel.${p.phone()}<br>登録番号 ${p.registration()}</p>`,
};
