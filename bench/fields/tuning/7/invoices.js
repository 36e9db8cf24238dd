import { across, pairs, strip, wide } from '../../printer.js';

const invoice = { type: 'invoice', media: ['pdf', 'scan'] };
const seal =
  '<span style="display: inline-block; border: 2px solid #d55; border-radius: 4px; color: #d55; padding: 3px 6px; line-height: 1.2; vertical-align: middle; font-family: IPAexMincho">之会<br>印社</span>';

export const cloudLedgerInvoice = {
  ...invoice,
  points: 9,
  rates: [10, 8],
  lines: 6,
  print: (p, { issuer, recipient }) => `
    <h1 class="centre" style="font-weight: normal">請求書</h1>
    ${across(`<h2>${p.recipient()} 御中</h2>${recipient.postal}<br>${recipient.address}`, `${pairs({ 請求日: p.issued('iso'), 請求書番号: p.number(), 登録番号: p.registration() }, 'plain sums')}<b>${p.issuer()}</b><br>${issuer.postal}<br>${p.address()}`)}
    <p>下記の通りご請求申し上げます。</p><p>件名　　本社向け備品・消耗品</p>
    ${strip({ 小計: `${p.subtotal()}円`, 消費税: `${p.tax()}円`, 請求金額: `<b style="font-size: 1.6em">${p.total()}円</b>` }, 'grid shaded right', 'width: 58%')}
    ${strip({ 入金期日: p.due('iso'), 振込先: 'みなも銀行 第一営業支店（251）<br>普通 7120458' }, 'grid shaded', 'width: 58%')}
    ${p.table({ 取引日: () => p.issued('iso'), 摘要: (cell) => `${cell('description')}${cell('tax_rate') === '8%' ? ' ※' : ''}`, 数量: (cell) => `${cell('quantity')} ${cell('unit')}`, 単価: 'unit_price', 明細金額: 'amount' }, 'grid shaded', { blank: 4 })}
    ${across('※印は軽減税率対象です。', `<div class="box">内訳<table>${p.rates((rate, base, tax) => `<tr><td>${rate}%対象(税抜)<td class="right">${base}円<tr><td><small>　${rate}%消費税</small><td class="right"><small>${tax}円</small>`)}</table></div>`)}
    <p class="box" style="height: 6em">備考<br>恐れ入りますが、振込手数料は貴社にてご負担ください。</p><p class="centre">1 / 1</p>`,
};

export const closingDayInvoice = {
  ...invoice,
  font: 'serif',
  points: 9.5,
  lines: 8,
  print: (p, { issuer, recipient }) => `
    ${across(`<br>〒${recipient.postal}<br>${recipient.address}<br><br><big>${p.recipient()}　御中</big><br><small>お客様コードNo. 002184</small>`, `<h2 class="spaced" style="border-bottom: 3px double">請求明細書</h2>${p.issued('spaced')} 締切分　　No. ${p.number()}<p><b>${p.issuer()}</b><br>〒${issuer.postal} ${p.address()}<br>TEL ${p.phone()}　FAX ${issuer.fax}<br>登録番号：${p.registration()}<br>振込先：港西信用金庫 本店 当座 0034921</p>`)}
    毎度ありがとうございます。下記の通り御請求申し上げます。
    ${strip({ 前回御請求額: '184,360', 御入金額: '184,360', 繰越金額: '0', 今回御買上額: p.subtotal(), 消費税: p.tax(), 今回御請求額: `<b>¥${p.total()}</b>` }, 'grid shaded full right')}
    ${p.table({ '伝票No.': (_, n) => (n % 3 === 1 ? 40211 + n * 7 : ''), '品　　　名': 'description', '数 量': 'quantity', 単位: 'unit', '単 価': 'unit_price', 御買上額: 'amount' }, 'upright shaded', { blank: 9, foot: p.rates((rate, base, tax) => `<tr><td><td>【課税${rate}% 税抜額】<td><td><td><td class="right">${base}<tr><td><td>【課税${rate}% 消費税額】<td><td><td><td class="right">${tax}`) })}
    ${across(`お支払予定日　${p.due('kanji')}`, '<small>締切日以降の御入金は含まれておりません。</small>')}`,
};

export const blueSpreadsheetInvoice = {
  ...invoice,
  font: 'gothic',
  points: 10,
  lines: 5,
  discount: true,
  print: (p, { issuer, card }) => `
    <h1 class="spaced" style="background: #3467a8; color: white">御請求書</h1>
    ${across(`<h2 style="border-bottom: 2px solid">${p.recipient()}　　御中</h2>ご担当：　西村　様<p>件名：　倉庫改修に伴う資材一式</p>下記の通り、ご請求申し上げます。`, `${pairs({ 請求No: p.number(), 請求日: p.issued('slash') }, 'plain sums')}${p.issuer()}　${seal}<br>〒${issuer.postal}<br>${p.address()}<br>TEL：${p.phone()}<br>E-Mail：${card.email}<br>担当：${card.name}<br>登録番号：${p.registration()}`)}
    <div style="display: flex; gap: 3em; align-items: end"><h2 style="border-bottom: 3px double">合計金額　　¥${p.total()}　<small>（税込）</small></h2><p>お支払期限：　${p.due('slash')}</p></div>
    ${p.table({ 'No.': (_, n) => n, 摘要: 'description', 数量: 'quantity', '': 'unit', 単価: 'unit_price', 金額: 'amount' }, 'grid dark', { blank: 6 })}
    ${across('<p><b>お振込先</b><br>ひばり銀行　駅前支店<br>普通　1845527</p>', pairs({ 小計: `¥${p.subtotal()}`, '消費税（10%）': `¥${p.tax()}`, 合計: `¥${p.total()}` }, 'grid dark sums'))}
    <table class="grid dark full"><tr><th width="12%">備考<td height="50"></table>`,
};

export const letterInvoice = {
  ...invoice,
  media: ['pdf', 'fine-fax'],
  font: 'serif',
  points: 11,
  lines: 2,
  print: (p, { card }) => `
    <div style="font-family: IPAexMincho; padding: 8mm"><p class="right">第 ${p.number()} 号<br>${wide(p.issued('era'))}</p>
    <p>${p.recipient()}<br>経理ご担当者　様</p>
    <p style="margin-left: 52%">${p.address()}<br>${p.issuer()}<br>代表　${card.name}　㊞<br>（登録番号 ${p.registration()}）</p>
    <h2 class="centre">代金のご請求について</h2>
    <p>拝啓　時下ますますご清栄のこととお慶び申し上げます。平素は格別のお引き立てを賜り、厚く御礼申し上げます。<br>　さて、先般ご用命いただきました件につき、下記のとおりご請求申し上げます。ご査収のうえ、期日までにお振り込みくださいますようお願いいたします。</p><p class="right">敬具</p><p class="centre">記</p>
    <p>１　ご請求額　　金 ${wide(p.total())} 円（うち消費税１０％　${wide(p.tax())}円）</p><p>２　内　　訳</p>
    <div style="margin: 0 2em">${p.table({ 項目: 'description', 数量: 'quantity', '単価（円）': 'unit_price', '金額（税抜・円）': 'amount' })}</div>
    <p>３　お振込期日　${wide(p.due('era'))}</p><p>４　お振込先　　常磐野銀行　中央支店　普通預金　２２０９３１４</p>
    <p>５　お問合せ　　電話 ${p.phone()}（経理係）</p><p class="right">以上</p></div>`,
};

export const windowEnvelopeInvoice = {
  ...invoice,
  points: 9,
  lines: 5,
  print: (p, { issuer, recipient }) => `
    ${across(`<div style="margin: 6mm 10mm">${recipient.postal}<br>${recipient.address}<br><br><big>${p.recipient()}<br>総務部　御中</big><br><br><small>0012-004471-0001#</small></div>`, `<div class="right">発行年月日 ${p.issued()}　1/1頁</div><h2>${p.issuer()}</h2>〒${issuer.postal} ${p.address()}<br>適格請求書発行事業者登録番号<br>${p.registration()}<p class="box">お問い合わせ先　料金センター<br>${p.phone()}（平日 9:00〜17:30）</p>`)}
    <h2 class="centre" style="border-block: 1px solid; padding: 0.4em">ご利用料金請求書</h2>
    <p>いつもご利用いただきありがとうございます。ご請求金額は、振替日にご指定の口座から引き落とさせていただきます。</p>
    ${strip({ お客様番号: '4471-2209-36', ご請求番号: p.number(), 'ご請求金額（税込）': `<big><b>${p.total()}円</b></big>`, 口座振替日: p.due() }, 'grid shaded full centre')}
    ${pairs({ 金融機関名: 'あさぎ銀行　本町支店', 口座番号: '普通　＊＊＊＊582' }, 'grid shaded')}
    <b>■ ご請求内訳</b>
    ${p.table({ 契約番号: (_, n) => `C0088-0${n}`, 内訳項目: 'description', 単価: 'unit_price', ご利用数: 'quantity', '金額（円）': 'amount', 税率: 'tax_rate' }, 'ruled shaded')}
    ${pairs({ '10%対象 ご利用額計': p.subtotal(), 消費税等相当額: p.tax(), ご請求合計: p.total() }, 'ruled sums')}
    <p class="box"><b>お知らせ</b><br>紙の請求書の発行手数料を改定いたします。Web明細への切り替えをご検討ください。<br>振替日の前営業日までに口座へのご入金をお願いいたします。</p>`,
};

export const carbonPadInvoice = {
  ...invoice,
  paper: 'a5',
  font: 'serif',
  points: 9,
  lines: 4,
  included: true,
  print: (p) => `
    <div style="color: #234f80; line-height: 1.35">${across('<h2 class="spaced">請求書</h2>', p.issued('spaced'), `<u>No. ${p.number()}</u>`)}
    ${across(`<h2><u>　${p.recipient()}　様</u></h2>下記のとおり御請求申し上げます`, `<div style="color: #325; font-family: IPAexGothic">${p.address()}<br><big>${p.issuer()}</big><br>電話 ${p.phone()}</div>登録番号 ${p.registration()}`)}
    <table class="grid full"><tr><th>税込合計金額<td><big>¥${p.total()}−</big><th>税率<td>10％<th>消費税額等<td>¥${p.tax()}</table>
    ${p.table({ 月日: (_, n) => (n === 1 ? p.issued('brief') : '〃'), '品　　名': 'description', '数　量': 'quantity', '単　価': 'unit_price', '金額（税込）': 'amount', '摘　要': () => '' }, 'grid', { blank: 3, foot: `<tr><th colspan="4">合　　　計<td class="right">${p.total()}<td>` })}
    <small>取引銀行　川西信用組合 南支店 普通 0417736</small></div>`,
};

export const erpLandscapeInvoice = {
  ...invoice,
  paper: 'landscape',
  font: 'mono',
  points: 9,
  lines: 7,
  rates: [10, 8],
  print: (p, { recipient }) => `
    ${across('ARP0310', '<h2>＊＊　請　求　書　＊＊</h2>', `請求書NO: ${p.number()}　PAGE: 1<br>作成日　: ${p.issued('slash')}`)}
    ${across(`${recipient.address}<br><big>${p.recipient()}　殿</big><br>(請求先 310552-00)`, `支払条件: 翌月振込<br>支払期日: ${p.due('slash')}<br>振込口座: ﾐﾅﾓｷﾞﾝｺｳ ﾎﾝﾃﾝ ﾄｳｻﾞ 118204`, `${p.issuer()}<br>${p.address()}<br>TEL:${p.phone()}<br>事業者登録番号:${p.registration()}`)}
    ${p.table({ 行: (_, n) => `00${n}`, 売上NO: (_, n) => `U77${310 + n * 4}`, 貴社注文NO: (_, n) => `45000${2180 + n}`, 区分: () => '売上', 商品名称: 'description', 数量: 'quantity', 単位: 'unit', 売上単価: 'unit_price', 売上金額: 'amount', 税率: 'tax_rate' }, 'headed')}<hr>
    ${across(`<table class="grid"><tr><th>税率区分<th>対象額<th>消費税額${p.rates((rate, base, tax) => `<tr><td>${rate}%<td class="right">${base}<td class="right">${tax}`)}</table>`, strip({ 当月売上計: p.subtotal(), 消費税計: p.tax(), 当月請求額: p.total() }, 'grid right'), strip({ 承認: '<br><br>', 担当: '' }))}`,
};

export const studioInvoice = {
  ...invoice,
  points: 10,
  lines: 3,
  print: (p, { issuer, card }) => `
    ${across('<h1 style="font-weight: 300; letter-spacing: 0.2em">INVOICE <small style="font-size: 0.45em">ご請求書</small></h1>', `<p class="right">No. ${p.number()}<br>${p.issued('dot')}</p>`)}
    <h2 style="margin: 2em 0 0.4em">${p.recipient()} 様</h2>このたびはご依頼いただき、ありがとうございました。
    <div style="background: #f0eee9; padding: 1.2em; margin: 2em 0">${across(`<small>ご請求金額</small><br><span style="font-size: 2em">¥ ${p.total()}</span>`, `<small>お振込期限</small><br><big>${p.due('dot')}</big>`)}</div>
    ${p.table({ 内容: 'description', 単価: 'unit_price', 数量: 'quantity', 小計: 'amount' }, 'ruled')}
    ${pairs({ 税抜金額: p.subtotal(), '消費税 10%': p.tax(), 税込金額: `<b>${p.total()}</b>` }, 'plain sums')}
    <div style="position: absolute; bottom: 0; width: 100%; border-top: 1px solid; padding-top: 1em">${across('<b>お振込先</b><br>そらいろ銀行 ツバメ支店（204）<br>普通 5530182', `<b>${p.issuer()}</b><br>〒${issuer.postal} ${p.address()}<br>${p.phone()} / ${card.email}<br>インボイス登録番号 ${p.registration()}`)}</div>`,
};

export const contractorInvoice = {
  ...invoice,
  media: ['pdf', 'fine-fax'],
  font: 'gothic',
  points: 10.5,
  lines: 4,
  print: (p, { issuer, card }) => `
    ${across('（指定様式）', '<h1><u>請　求　書</u></h1>', '① 経理提出用')}
    ${across(`<h2>${p.recipient()}　御中</h2>下記のとおり請求いたします。${pairs({ 請求年月日: p.issued('era'), 整理番号: p.number(), 工事番号: '25-K-0418', 工事名称: '第三配送センター改修工事' })}`, `<table class="grid"><tr><th rowspan="6">請<br>求<br>者<th>取引先コード<td>50836<tr><th>住所<td>〒${issuer.postal}<br>${p.address()}<tr><th>会社名<td>${p.issuer()}<tr><th>代表者<td>${card.name}　　㊞<tr><th>電話<td>${p.phone()}<tr><th>登録番号<td>${p.registration()}</table>`)}
    ${pairs({ '今回請求額（税込）': `<big>￥${p.total()}</big>` }, 'grid', 'border: 3px solid')}
    ${p.table({ '名称・仕様': 'description', 単位: 'unit', 数量: 'quantity', 単価: 'unit_price', 金額: 'amount', '※査定': () => '' }, 'grid', { blank: 4, foot: `<tr><th colspan="4">計（10％対象）<td class="right">${p.subtotal()}<td><tr><th colspan="4">消費税及び地方消費税<td class="right">${p.tax()}<td><tr><th colspan="4">合　計<td class="right">${p.total()}<td>` })}
    ${strip({ 振込銀行: '常磐野銀行', 支店: '北口支店', 種別: '当座', 口座番号: '0290114' }, 'grid full centre')}
    ${across('<p><small>1. 毎月20日締切、25日必着で提出してください。<br>2. ※欄は記入しないでください。</small></p>', strip({ 部長: '<br><br>', 所長: '', 経理: '', 担当: '' }))}`,
};

export const onlineBillingInvoice = {
  ...invoice,
  english: true,
  paper: 'letter',
  points: 9.5,
  lines: 3,
  print: (p, { recipient, card }) => `
    <div style="font-family: 'Nimbus Sans'"><h1>Invoice</h1>
    ${pairs({ 'Invoice number': p.number(), 'Date of issue': p.issued('long'), 'Date due': p.due('long') }, 'plain', 'margin-left: -0.6em')}
    <div style="display: flex; gap: 6em"><p><b>${p.issuer()}</b><br>${p.address()}<br>United States<br>${p.phone()}<br>${card.email}</p><p><b>Bill to</b><br>${p.recipient()}<br>${recipient.address}<br>United States</p></div>
    <h2 style="margin-top: 1.5em">$${p.total()} USD due ${p.due('long')}</h2><p style="color: #54d"><u>Pay online</u></p><br>
    <style>thead th { text-align: right; font-size: 0.85em; border-bottom: 1px solid } thead th:first-child { text-align: left; width: 50% }</style>
    ${p.table({ Description: 'description', Qty: 'quantity', 'Unit price': (cell) => `<div class="right">$${cell('unit_price')}</div>`, Tax: 'tax_rate', Amount: (cell) => `<div class="right">$${cell('amount')}</div>` }, '')}
    ${pairs({ Subtotal: `$${p.subtotal()}`, 'Total excluding tax': `$${p.subtotal()}`, [`Sales tax (10% on $${p.subtotal()})`]: `$${p.tax()}`, Total: `$${p.total()}`, '<b>Amount due</b>': `<b>$${p.total()} USD</b>` }, 'ruled sums', 'width: 50%')}
    <p><b>Pay by bank transfer</b><br>Routing number 000110224<br>Account number 4402918837</p><p class="right" style="position: absolute; bottom: 0; right: 0">Page 1 of 1</p></div>`,
};

export const remittanceSlipInvoice = {
  ...invoice,
  english: true,
  points: 9.5,
  lines: 5,
  print: (p, { recipient }) => `
    <div style="font-family: 'DejaVu Sans'; font-size: 0.92em"><br>
    ${across(`<h1 style="font-weight: normal">TAX INVOICE</h1><div style="margin-left: 2em">${p.recipient()}<br>Attention: Accounts Payable<br>${recipient.address.replace(', ', '<br>')}</div>`, `<p><b>Invoice Date</b><br>${p.issued('abbreviated')}</p><p><b>Invoice Number</b><br>${p.number()}</p><p><b>Reference</b><br>PO 66120</p>`, `<p>${p.issuer()}<br>${p.address().replace(', ', ',<br>')}<br>Ph ${p.phone()}</p>`)}<br><br>
    ${p.table({ Description: 'description', Quantity: (cell) => `<div class="right">${cell('quantity')}.00</div>`, 'Unit Price': 'unit_price', Tax: 'tax_rate', 'Amount USD': 'amount' }, 'ruled')}
    ${pairs({ Subtotal: p.subtotal(), 'TOTAL TAX 10%': p.tax(), '<b>TOTAL USD</b>': `<b>${p.total()}</b>` }, 'ruled sums')}
    <p><b>Due Date: ${p.due('abbreviated')}</b><br>Please pay by direct deposit to account 12-3048-0271553-00 and quote the invoice number.</p>
    <div style="position: absolute; bottom: 0; width: 100%; border-top: 1px dashed">${across(`<h1 style="font-weight: normal">PAYMENT ADVICE</h1>To: ${p.issuer()}<br>${p.address()}`, pairs({ Customer: p.recipient(), 'Invoice Number': p.number(), 'Amount Due': p.total(), 'Due Date': p.due('abbreviated'), 'Amount Enclosed': '' }, 'plain ruled'))}</div></div>`,
};
