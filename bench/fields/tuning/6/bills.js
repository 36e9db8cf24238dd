import { across, pairs, strip } from '../../printer.js';

export const staffingInvoice = {
  type: 'invoice',
  points: 10,
  lines: 4,
  print: (p, { issuer }) => `
    <div class="box" style="background: #ddd">${across('<h2>御請求書</h2>', `管理番号 ${p.number()}<br>作成日 ${p.issued()}`)}</div>
    ${across(`<h2>${p.recipient()}</h2>人事部 ご担当者様<br><br>就業先：本社物流部`, `<br>${p.issuer()}<br>〒${issuer.postal} ${p.address()}<br>代表 ${p.phone()}<br>許可番号 派13-301234<br>適格請求書発行事業者 ${p.registration()}`)}
    ${strip({ 役務料金: p.subtotal(), '消費税等(10%)': p.tax(), お支払いいただく金額: `<b>${p.total()}円</b>`, ご入金期日: p.due() }, 'grid full centre')}
    ${p.table({ 契約No: (_, n) => `C-10${n}4`, 業務内容: 'description', '時間・数': 'quantity', 料金単価: 'unit_price', 料金: 'amount' }, 'ruled')}
    <p>振込口座　みなと信用金庫 駅前支店 当座 0412873<br>振込手数料は貴社にてご負担ください。</p>`,
};

export const cateringInvoice = {
  type: 'invoice',
  font: 'serif',
  rates: [8, 10],
  included: true,
  lines: 5,
  print: (p) => `
    <h1 class="spaced">請求書</h1>${across(`<h2><u>${p.recipient()}　様</u></h2>`, `${p.issued('era')}<br>№ ${p.number()}`)}
    <p>毎度お引き立てを賜り、厚く御礼申し上げます。</p><h2 class="centre">一金　${p.total()}円也（消費税込）</h2>
    ${p.table({ 月日: (_, n) => `${n + 3}日`, 御品書: 'description', 数: 'quantity', 税込単価: 'unit_price', 御代金: 'amount', 率: 'tax_rate' }, 'upright', { blank: 2 })}
    <table class="grid"><tr><th>区分<th>税込対象額<th>うち消費税${p.rates((rate, taxable, tax) => `<tr><td>${rate}%<td class="right">${taxable}<td class="right">${tax}`)}</table>
    <p>恐れ入りますが ${p.due('yearless')} までにお振込み願います。</p>
    <p class="right">仕出し・御弁当　<b>${p.issuer()}</b><br>${p.address()}　☎${p.phone()}<br>${p.registration()}</p>`,
};

export const leaseNotice = {
  type: 'invoice',
  paper: 'landscape',
  font: 'gothic',
  lines: 3,
  discount: true,
  media: ['pdf', 'scan'],
  print: (p, { recipient }) => `
    ${across(
      `<br>${recipient.postal}<br>${recipient.address}<br><h2>${p.recipient()} 御中</h2><br><br><small>差出人</small><br>${p.issuer()}<br>${p.address()}<br>お問合せ ${p.phone()}<br>登録番号：${p.registration()}`,
      `<h2>ご請求書 兼 口座振替のお知らせ</h2>${pairs({ お客様番号: '5501-22871', ご請求番号: p.number(), ご請求日: p.issued(), 振替日: p.due(), 振替金額: `${p.total()}円` }, 'grid shaded full')}
      ${p.table({ ご利用内容: 'description', 数量: 'quantity', '単価(円)': 'unit_price', 'ご利用額(円)': 'amount' }, 'headed')}
      ${pairs({ '10%課税分 計': p.subtotal(), 消費税相当額: p.tax() }, 'plain sums')}`,
    )}`,
};

export const signMakerQuote = {
  type: 'quote',
  lines: 5,
  media: ['pdf', 'fine-fax'],
  print: (p, { card }) => `
    ${across(`<h2>${p.issuer()}</h2>`, `<small>${p.address()}<br>T ${p.phone()}</small>`)}<hr>
    <h1>概算お見積り<small style="font-size: 0.5em">　ESTIMATE</small></h1>
    ${pairs({ お客様: `${p.recipient()} 様`, 案件: '店舗看板 改修工事', 提出日: p.issued('dot'), 見積ID: p.number(), 価格有効日: p.due('dot'), 作成者: card.name }, 'ruled full')}
    ${p.table({ 項目: (cell, n) => `${cell('description')}${n === 2 ? '<br><small>※夜間作業の場合は別途</small>' : ''}`, 単価: 'unit_price', 数量: (cell) => `× ${cell('quantity')}`, 計: 'amount' }, 'ruled dark')}
    ${pairs({ 工事費計: `¥${p.subtotal()}`, 税: `¥${p.tax()}`, お見積総額: `<b>¥${p.total()}</b>` }, 'plain sums')}`,
};

export const surveyorsInvoice = {
  type: 'invoice',
  english: true,
  font: 'serif',
  rates: [20],
  lines: 3,
  media: ['pdf', 'scan'],
  print: (p, { recipient, card }) => `
    <p>Accounts Payable<br>${p.recipient()}<br>${recipient.address}</p>
    ${across('<h1>VAT Invoice</h1>', pairs({ 'Tax point': p.issued('abbreviated'), 'Fee note': p.number(), 'Your ref': 'PO-55120', Partner: card.name }, 'plain'))}
    <p>To professional services and materials, as agreed in our letter of 3 February 2025.</p>
    ${p.table({ Particulars: 'description', Units: 'quantity', 'Rate £': 'unit_price', 'Fee £': 'amount' }, 'headed')}
    ${pairs({ 'Fees and outlays': p.subtotal(), 'VAT thereon at 20%': p.tax(), 'Now payable': `£${p.total()}` }, 'ruled sums')}
    <p>We should be grateful for settlement no later than ${p.due('abbreviated')}.</p>
    <p class="centre" style="margin-top: 12em"><b>${p.issuer()}</b><br>${p.address()} · Telephone ${p.phone()}<br>VAT registration 204 7781 35</p>`,
};
