import { across, pairs, strip } from '../../printer.js';

export const rentalInvoice = {
  type: 'invoice',
  lines: 5,
  media: ['pdf', 'scan'],
  print: (p, { recipient }) => `
    ${across(`〒${recipient.postal}<br>${recipient.address}<br><b>${p.recipient()} 御中</b><br>お客様番号 4410-2287`, `<h2>レンタル料金ご請求書</h2>発行 ${p.issued()}<br>ご請求書No. ${p.number()}`)}
    <p class="right">${p.issuer()}<br>${p.address()}<br>お問合せ窓口 ${p.phone()}<br>適格請求書発行事業者登録番号 ${p.registration()}</p>
    <div class="box">今月のお引落し額　<big>${p.total()}円</big><br>ご指定の口座より ${p.due()} に振替させていただきます。</div>
    ${p.table({ ご利用品目: 'description', ご契約数: 'quantity', 月額: 'unit_price', ご利用額: 'amount' }, 'ruled shaded')}
    ${pairs({ ご利用額計: p.subtotal(), '消費税相当額（10%）': p.tax(), お引落し額: p.total() }, 'ruled sums')}`,
};

export const growersInvoice = {
  type: 'invoice',
  font: 'serif',
  rates: [8, 10],
  lines: 6,
  media: ['pdf', 'fine-fax'],
  print: (p) => `
    <h1 class="spaced">御請求書</h1>${across(`<h2>${p.recipient()}　様</h2>`, `${p.issued('initial')}<br>№ ${p.number()}`)}
    ${p.table({ 出荷日: (_, n) => `4/${3 * n}`, 品種・品名: 'description', 出荷量: 'quantity', 単価: 'unit_price', 税率: 'tax_rate', 代金: 'amount' }, 'grid')}
    ${across(
      `<table class="grid"><tr><th>区分<th>対価の額<th>消費税${p.rates((rate, base, tax) => `<tr><td>${rate}％<td class="right">${base}<td class="right">${tax}`)}</table>`,
      pairs({ 代金計: p.subtotal(), 差引ご請求高: `<b>￥${p.total()}</b>` }, 'grid sums'),
    )}
    <p>恐れ入りますが ${p.due('yearless')} 迄に下記へご送金願います。<br>みほん農協 本所 普通 0045821</p>
    <p class="right">${p.address()}<br><big>${p.issuer()}</big><br>電話 ${p.phone()}　${p.registration()}</p>`,
};

export const tradesmanInvoice = {
  type: 'invoice',
  english: true,
  font: 'serif',
  lines: 4,
  media: ['pdf', 'scan'],
  print: (p, { recipient }) => `
    <div class="centre"><h1>${p.issuer()}</h1>${p.address()} · ${p.phone()}</div><hr><h2>TAX INVOICE</h2>
    ${across(`Charge to:<br>${p.recipient()}<br>${recipient.address}`, pairs({ 'Inv. no.': p.number(), 'Inv. date': p.issued('abbreviated'), 'Your order': 'W-20871', 'Settle by': p.due('abbreviated') }))}
    ${p.table({ 'Work carried out': 'description', 'No. off': 'quantity', '@': 'unit_price', $: 'amount' }, 'ruled')}
    ${pairs({ 'Labour and materials': p.subtotal(), 'Plus GST': p.tax(), 'Please pay': `<b>$${p.total()}</b>` }, 'plain sums')}
    <p>Goods remain our property until paid for in full.</p>`,
};

export const removalQuote = {
  type: 'quote',
  font: 'gothic',
  discount: true,
  lines: 4,
  media: ['pdf', 'scan'],
  print: (p) => `
    ${across('<h1>お見積書</h1>', `受付No. ${p.number()}<br>お見積作成日 ${p.issued('dot')}`)}
    ${pairs({ お客様: `${p.recipient()} 様`, 作業名: '事務所移転作業', 本書の期限: p.due('dot'), お支払: '作業完了後 10 日以内' }, 'ruled', 'width: 70%')}
    ${p.table({ '作業・資材': 'description', 数: (cell) => `${cell('quantity')}${cell('unit')}`, 単価: 'unit_price', 料金: 'amount' }, 'grid dark')}
    ${strip({ '料金計 (A)': p.subtotal(), '消費税 (B)': p.tax(), 'お見積総額 (A+B)': `${p.total()}円` }, 'grid full centre')}
    <hr><div class="centre"><b>${p.issuer()}</b>　${p.address()}<br>フリーコール ${p.phone()}</div>`,
};

export const seminarReceipt = {
  type: 'receipt',
  paper: 'a5',
  font: 'serif',
  included: true,
  lines: 1,
  media: ['pdf', 'scan'],
  print: (p) => `
    ${across('<h1>領　収　証</h1>', `控番号 ${p.number()}<br>${p.issued('era')}`)}<h2><u>${p.recipient()}　様</u></h2>
    <h1 class="centre box">★ ${p.total()} 円</h1><p class="centre">ただし 研修会参加費として、上記正に領収いたしました。</p>
    ${across(`税率 10%<br>うち消費税額 ${p.tax()}円`, `${p.issuer()}<br>${p.address()}<br>登録番号 ${p.registration()}`)}`,
};
