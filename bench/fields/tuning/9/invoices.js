import { across, pairs, strip, wide } from '../../printer.js';

const day = ({ dates }, days, mark = '/') =>
  new Date(Date.parse(dates.issue_date) + days * 86_400_000)
    .toISOString()
    .slice(0, 10)
    .replaceAll('-', mark);
const seal =
  '<span style="display:inline-block;vertical-align:middle;margin-left:-0.5em;border:2px solid;border-radius:4px;padding:4px;color:#d33;opacity:0.7;font-size:11pt;line-height:1.1">会社<br>之印</span>';
const media = ['pdf', 'scan'];

export const softwareCloudInvoice = {
  type: 'invoice',
  media,
  points: 9.5,
  lines: 4,
  print: (p, { issuer, recipient }) => `
    <h1 class="centre" style="font-weight:normal">請求書</h1>
    ${across(`<h2>${p.recipient()} 御中</h2>${recipient.postal}<br>${recipient.address}<br>情報システム部 西村様`, `${pairs({ 請求日: p.issued('iso'), 請求書番号: p.number(), 登録番号: p.registration() }, 'plain')}<b>${p.issuer()}</b>${seal}<br>${issuer.postal}<br>${p.address()}`)}
    <p>件名　<b>社内ネットワーク更改に伴う資材一式</b></p>
    ${strip({ 小計: `${p.subtotal()}円`, 消費税: `${p.tax()}円`, 請求金額: `<b style="font-size:1.7em">${p.total()}円</b>` }, 'grid shaded right', 'width:60%')}
    ${strip({ 入金期日: p.due('iso'), 振込先: 'あさぎり銀行 第二営業支店（252）<br>普通 7048811' }, 'grid shaded', 'width:60%')}
    ${p.table({ 摘要: 'description', 数量: (c) => `<div class="right">${c('quantity')} ${c('unit')}</div>`, 単価: 'unit_price', 明細金額: 'amount' }, 'upright shaded', { blank: 6 })}
    <div style="margin-left:58%" class="box">内訳${p.rates((r, a, t) => across(`${r}%対象(税抜)`, `${a}円`) + across(`<small>${r}%消費税</small>`, `<small>${t}円</small>`))}</div>
    <p class="box">備考<br>恐れ入りますが、振込手数料は貴社にてご負担ください。</p><p class="centre">1 / 1</p>`,
};

export const foodWholesalerClosingBill = {
  type: 'invoice',
  media,
  font: 'serif',
  points: 9,
  lines: 9,
  rates: [8, 10],
  print: (p, f) => `
    ${across(`<div style="margin:8mm 0 0 8mm">〒${f.recipient.postal}<br>${f.recipient.address}<h2>${p.recipient()}　様</h2>お客様コードNo. 003518</div>`, `<h2 class="spaced box">請求明細書</h2>${across(`${p.issued('spaced')} 締切分`, `No. ${p.number()}`)}<h2>${p.issuer()}</h2>〒${f.issuer.postal} ${p.address()}<br>TEL.${p.phone()}　FAX.${f.issuer.fax}<br>登録番号 ${p.registration()}<br>振込先 みなも信用金庫 市場前支店 当座 0021947`)}
    <p>毎度ありがとうございます。下記の通り御請求申し上げます。</p>
    ${strip({ 前回御請求額: '186,420', 御入金額: '186,420', 繰越金額: '0', 今回御買上額: p.subtotal(), 消費税額: p.tax(), 今回御請求額: `<b>¥${p.total()}</b>` }, 'grid shaded full right')}
    ${p.table({ 伝票日付: (_, n) => day(f, n * 3 - 29).slice(2), '伝票No.': (_, n) => 40211 + n * 17, '品　名': (c) => `${c('description')}${c('tax_rate') === '8%' ? ' ※' : ''}`, 数量: 'quantity', 単位: 'unit', '単　価': 'unit_price', 御買上額: 'amount' }, 'upright shaded', { blank: 9 })}
    ${across(`※印は軽減税率対象品目です。<br>お支払期限：${p.due()}`, `<table class="grid right"><tr><th>税率<th>対象額<th>消費税${p.rates((r, a, t) => `<tr><td>${r}%<td>${a}<td>${t}`)}</table>`)}`,
};

export const plumbingExcelInvoice = {
  type: 'invoice',
  media: ['pdf', 'fine-fax'],
  font: 'gothic',
  points: 10.5,
  lines: 5,
  discount: true,
  print: (p, { issuer, card }) => `
    <div style="background:#234;color:white;font-size:2em;padding:0.1em" class="spaced">御請求書</div><br>
    ${across(`<h2 style="border-bottom:3px double">${p.recipient()}　　御中</h2>${pairs({ '工事名：': '桜台団地3号棟 給水管改修工事', '注文番号：': 'K7-0412-03', '支払期限：': p.due('era') }, 'ruled plain')}`, `請求No.　${p.number()}<br>請求日　${p.issued('era')}<p>${p.issuer()}<br>〒${issuer.postal}<br>${p.address()}<br>TEL：${p.phone()}<br>担当：${card.name}<br>登録番号：${p.registration()}</p>`)}
    ${across(`<p style="font-size:1.5em;border-bottom:2px solid">合計金額　　￥${p.total()}－　<small>（税込）</small></p>`, strip({ 承認: '<br><br>', 経理: '', 担当: '' }))}
    ${p.table({ 'No.': (_, n) => n, '名称・仕様': 'description', 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount' }, 'grid dark', { blank: 4, foot: `<tr><td colspan="4" rowspan="3">【お振込先】<br>ひばり野銀行　中央支店<br>普通　1180264<td>小計<td class="right">${p.subtotal()}<tr><td>消費税(10%)<td class="right">${p.tax()}<tr><td>合計<td class="right">${p.total()}` })}
    <div class="box" style="height:16mm">備考　出来高100%（完了検査済）</div>`,
};

export const haulierErpInvoice = {
  type: 'invoice',
  media,
  paper: 'landscape',
  font: 'mono',
  points: 9,
  lines: 7,
  print: (p, f) => `
    ${across('SEQ0310', '<h2>＊＊　運 賃 ・ 資 材 請 求 書　＊＊</h2>', `PAGE 001/001`)}
    ${across(`〒${f.recipient.postal}<br>${f.recipient.address}<h2>${p.recipient()}　殿</h2>荷主コード 21-00874`, pairs({ 請求番号: p.number(), 発行年月日: p.issued('slash'), 計上期間: `${day(f, -32)}～${day(f, -2)}`, お支払予定日: p.due('slash') }, 'plain'), `${p.issuer()}<br>${p.address()}<br>TEL ${p.phone()}<br>事業者登録番号 ${p.registration()}`)}
    ${p.table({ 月日: (_, n) => day(f, n * 4 - 32).slice(5), 送り状番号: (_, n) => `4410-${2200 + n * 131}-07`, 着地: (_, n) => ['厚木', '小牧', '鳥栖'][n % 3], 品名: 'description', 個数: 'quantity', 単価: 'unit_price', 金額: 'amount', 車番: (_, n) => 1180 + (n % 3) * 214 }, 'headed', { blank: 2 })}<hr>
    ${across('取引銀行　つきみ銀行 港支店 当座 3300518<br>内容に相違がある場合は10日以内にご連絡願います。', strip({ '課税対象額(10%)': p.subtotal(), 消費税等: p.tax(), 非課税額: '0', 御請求合計: p.total() }, 'grid right'))}`,
};

export const surveyorWordInvoice = {
  type: 'invoice',
  media,
  font: 'serif',
  points: 11,
  lines: 3,
  print: (p, { card }) => `<div style="font-family:IPAexMincho;padding:6mm 8mm">
    <p class="right">${wide(p.issued('era'))}</p><p>${p.recipient()}<br>経理ご担当者　様</p>
    <p class="right">${p.address()}<br>${p.issuer()}<br>代表　${card.name}　㊞<br>電話　${p.phone()}<br>（登録番号　${p.registration()}）</p>
    <h2 class="centre">ご請求書</h2>
    <p>拝啓　時下ますますご清栄のこととお慶び申し上げます。さて、先般ご依頼いただきました現況調査の実費につき、下記のとおりご請求申し上げます。</p><p class="right">敬具</p><p class="centre">記</p>
    <p>１　ご請求金額　　<u>金 ${wide(p.total())} 円</u>（うち消費税10％　${p.tax()}円）</p>２　内訳
    <div style="margin:0 25mm 0 12mm">${p.each((c, n) => across(`(${n}) ${c('description')}`, `${c('amount')}円`))}<hr>${across('税抜計', `${p.subtotal()}円`)}</div>
    <p>３　お支払期日　　${wide(p.due('era'))}</p><p>４　振込口座　　　こもれび銀行　本店営業部　普通　０４５２２１９</p><p class="right">以上</p></div>`,
};

export const ironworksPadInvoice = {
  type: 'invoice',
  media,
  paper: 'a5',
  font: 'serif',
  points: 9,
  lines: 4,
  print: (
    p,
  ) => `<style>th,td{border-color:#27784a!important}th{color:#27784a}td{font-family:IPAexGothic}</style>
    ${across('<b style="font-size:1.8em;color:#27784a">請　求　書</b>', `<u>${p.issued('spaced')}</u>`, `<u>No. ${p.number()}</u>`)}
    ${across(`<h2><br><u>${p.recipient()}　　様</u></h2>下記のとおり御請求申し上げます`, `<div style="color:#336">${p.address()}<br><b style="font-size:1.3em">${p.issuer()}</b><br>電話 ${p.phone()}</div>登録番号 ${p.registration()}`)}
    <table class="grid full"><tr><th>税込合計金額<td style="font-size:1.4em">¥${p.total()}-<th>税率<td>10%<th>消費税額等<td>¥${p.tax()}</table>
    ${p.table({ '品　　　名': 'description', '数　量': 'quantity', '単　価': 'unit_price', '金額（税抜）': 'amount', '摘　要': () => '' }, 'grid', { blank: 2, foot: `<tr><th colspan="3">合　　計<td class="right">${p.subtotal()}<td>` })}<small>SE-41</small>`,
};

export const medicalDirectDebitInvoice = {
  type: 'invoice',
  media,
  points: 9.5,
  lines: 5,
  print: (p, f) => `
    ${across(`<div class="box" style="width:78mm;border-radius:8px">${f.recipient.postal}<br>${f.recipient.address}<br><br><b>${p.recipient()}</b><br>健康管理室 御中<div class="right"><small>(0412-778103) 000215#</small></div></div>`, `発行日 ${p.issued()}<p><b>${p.issuer()}</b><br>${p.address()}<br>登録番号 ${p.registration()}</p>お問い合わせ先　料金センター<br>${p.phone()}（平日9:00～17:30）`)}
    <h2 style="border-left:8px solid #168;padding-left:0.5em;margin-top:1.3em">ご請求書 兼 口座振替のお知らせ</h2>
    <p>平素は格別のお引き立てを賜り厚く御礼申し上げます。下記の金額をご指定の口座より振替させていただきます。</p>
    ${across(pairs({ 'ご請求金額（税込）': `<b style="font-size:1.6em">${p.total()}円</b>`, うち消費税等: `${p.tax()}円`, '振替日（お支払期日）': p.due() }, 'grid shaded'), pairs({ お客様番号: '0412-778103', 請求書番号: p.number(), ご契約番号: 'M2203-0081', 振替口座: 'しらかば銀行 普通 ****204' }, 'grid shaded'))}
    ■ご請求内訳${p.table({ ご利用内容: 'description', ご利用部署: (_, n) => (n < 4 ? '本館' : '別館'), '単価(円)': 'unit_price', 数量: 'quantity', '金額(円)': 'amount', 税率: 'tax_rate' }, 'ruled shaded', { foot: `<tr><td colspan="4" class="right">税抜金額 計<td class="right">${p.subtotal()}<td>` })}
    <p class="box">【お知らせ】振替日の前営業日までにご入金をお願いします。請求書のWeb配信への切替を受付中です。</p>`,
};

export const printShopDesignedInvoice = {
  type: 'invoice',
  media,
  points: 9.5,
  lines: 3,
  print: (p, { issuer }) => `<style>th{color:#666}</style>
    ${across('<span style="font-size:3em;letter-spacing:0.1em;color:#b53">INVOICE</span>　請求書', `# ${p.number()}<br>${p.issued('dot')}`)}
    <h2 style="margin:16mm 0 2mm;font-weight:normal">${p.recipient()} 様</h2>会社案内パンフレット制作・印刷に伴う費用
    <div style="background:#f4ece6;padding:5mm;margin:8mm 0">${across(`ご請求額<br><b style="font-size:2em">¥ ${p.total()}</b>`, `お振込期限<br><b>${p.due('dot')}</b>`)}</div>
    ${p.table({ 項目: 'description', 単価: 'unit_price', 数量: 'quantity', 小計: 'amount' }, 'ruled')}
    ${pairs({ 税抜合計: `¥ ${p.subtotal()}`, '消費税 10%': `¥ ${p.tax()}`, 税込合計: `¥ ${p.total()}` }, 'sums')}
    <div style="margin-top:55mm;border-top:1px solid #b53;padding-top:3mm">${across(`<b>${p.issuer()}</b><br>〒${issuer.postal} ${p.address()}<br>t. ${p.phone()}　f. ${issuer.fax}<br>インボイス登録番号 ${p.registration()}`, 'お振込先<br>そよかぜネット銀行 法人第一支店<br>普通 2290157')}</div>`,
};

export const farmStandInvoice = {
  type: 'invoice',
  media: ['pdf', 'fine-fax'],
  font: 'gothic',
  points: 11,
  lines: 6,
  rates: [10, 8],
  included: true,
  print: (p, f) => `
    <h1 class="centre" style="font-size:1.7em">請求書（${Number(day(f, -28).slice(5, 7))}月分）</h1>
    <p class="right">作成日：${p.issued()}</p>
    <table class="grid full"><tr><th>請求先<td>${p.recipient()}　御中<th>取引先番号<td>118<tr><th>請求者<td>${p.issuer()}　直売部　印<th>電話<td>${p.phone()}<tr><th>所在地<td>${p.address()}<th>登録番号<td>${p.registration()}</table>
    ${p.table({ 品目: 'description', 税率: 'tax_rate', 数量: (c) => `${c('quantity')}${c('unit')}`, 税込単価: 'unit_price', 税込金額: 'amount' }, 'grid', { blank: 3, foot: `<tr><th colspan="4"><b>請求金額合計</b><td class="right"><b>${p.total()}円</b>` })}
    <p class="right">${p.rates((r, a, t) => `（${r}％対象　${a}円　内消費税　${t}円）<br>`)}消費税合計　${p.tax()}円</p>
    <p>${p.due()}までに下記口座へお振込みください。<br>いなほ信用組合　東支所　普通　0036412</p><p>※空コンテナは次回配達時に回収いたします。</p>`,
};

export const onlineBillingInvoice = {
  type: 'invoice',
  english: true,
  media,
  paper: 'letter',
  points: 9.5,
  lines: 3,
  rates: [7],
  print: (
    p,
    { recipient },
  ) => `<div style="font-family:'Nimbus Sans'"><style>th{text-align:left}.lines th+th{text-align:right}</style>
    <h1>Invoice</h1>${pairs({ 'Invoice number': p.number(), 'Date of issue': p.issued('long'), 'Date due': p.due('long'), 'Account ID': 'ac_58213' }, 'plain')}
    <div style="width:85%">${across(`<b>${p.issuer()}</b><br>${p.address()}<br>United States<br>${p.phone()}`, `<b>Bill to</b><br>${p.recipient()}<br>${recipient.address}<br>ap@mail.example.com`)}</div>
    <h2 style="margin-top:10mm">$${p.total()} USD due ${p.due('long')}</h2><p style="color:#44c"><u>Pay online</u></p>
    ${p.table({ Description: 'description', Qty: 'quantity', 'Unit price': (c) => `<div class="right">$${c('unit_price')}</div>`, Amount: (c) => `<div class="right">$${c('amount')}</div>` }, 'ruled')}
    ${pairs({ Subtotal: `$${p.subtotal()}`, 'Sales tax (7%)': `$${p.tax()}`, Total: `$${p.total()}`, '<b>Amount due</b>': `<b>$${p.total()} USD</b>` }, 'ruled sums', 'width:48%')}
    <p>Pay by ACH or wire transfer<br>Bank: Fernhill Savings<br>Routing number: 000418227<br>Account number: 4410 2875 09</p></div>`,
};

export const exporterTaxInvoice = {
  type: 'invoice',
  english: true,
  media,
  points: 10,
  lines: 6,
  rates: [5],
  discount: true,
  print: (p, { issuer, recipient }) => `<div style="font-family:'Nimbus Roman'">
    <div class="centre"><b style="font-size:2em">${p.issuer()}</b><br>${p.address()}<br>Tel: ${p.phone()} &nbsp; Fax: ${issuer.fax}</div><hr><h2 class="centre"><u>TAX INVOICE</u></h2>
    ${across(`<p class="box" style="width:80mm">SOLD TO:<br><b>${p.recipient()}</b><br>${recipient.address}<br>Attn: Accounts Payable</p>`, pairs({ 'Inv. No.': p.number(), Date: p.issued('abbreviated'), 'Your Order No.': 'PO-77314', 'D/O No.': 'D-20981' }, 'plain'))}
    ${strip({ 'Customer A/C': 'C0417', Salesperson: 'R. Lim', 'Shipped Per': 'Air freight', Currency: 'USD', 'Payment Due': p.due('abbreviated') }, 'grid full centre')}
    ${p.table({ 'S/N': (_, n) => n, Particulars: 'description', Quantity: 'quantity', UOM: 'unit', Rate: 'unit_price', 'Amount (USD)': 'amount' }, 'upright', { blank: 5 })}
    ${across('<p>Cheques should be crossed.<br>Interest of 1.5% per month is charged on overdue accounts.<br>E. &amp; O. E.</p>', pairs({ 'Net Amount': p.subtotal(), 'Add Tax @ 5%': p.tax(), 'Grand Total': `<b>${p.total()}</b>` }, 'grid sums'))}
    <p class="right"><br><br>________________________<br>Authorised Signature</p></div>`,
};
