import { across, pairs, strip } from '../../printer.js';

const note = { type: 'delivery_note', media: ['pdf', 'scan'] };

export const salesPackageDeliverySlip = {
  ...note,
  paper: 'a5',
  font: 'gothic',
  points: 8.5,
  lines: 5,
  print: (p, { issuer, recipient }) => `
    <style>th, td { border-color: #286 !important } th { background: #dfeee6 }</style><div style="line-height: 1.35">
    ${across(`お客様コードNo. 1058<p>〒${recipient.postal}<br>${recipient.address}</p><big>${p.recipient()}　御中</big>`, '<h2 class="spaced" style="color: #286">納品書</h2>', `${p.issued()}　　伝票No. ${p.number()}<p><big>${p.issuer()}</big><br>〒${issuer.postal} ${p.address()}<br>TEL ${p.phone()}　FAX ${p.fax()}<br>登録番号 ${p.registration()}　担当：井上</p>`)}
    毎度ありがとうございます。下記の通り納品致しましたので御査収下さい。
    ${p.table({ 'コード・商品名': (cell) => `${cell('product_code')}　${cell('description')}`, 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount', 備考: (_, n) => (n === 1 ? '注No.7731' : '') }, 'grid', { blank: 2 })}
    <table class="grid full"><tr><th>摘要<td width="25%">課税10%<th>税抜額<td class="right">${p.subtotal()}<th>消費税額<td class="right">${p.tax()}<th>合計<td class="right">${p.total()}</table></div>`,
};

export const webShopPackingNote = {
  ...note,
  points: 9,
  lines: 4,
  included: true,
  print: (p, { issuer, recipient, card }) => `
    <h1 style="font-size: 1.7em; border-bottom: 1px solid">お買い上げ明細書（納品書）</h1>
    ${across(`<h2>${p.recipient()} 様</h2>〒${recipient.postal} ${recipient.address}`, `納品書番号：${p.number()}<br>発行日：${p.issued('slash')}`)}
    <p>このたびは当店をご利用いただき、誠にありがとうございます。<br>ご注文の商品をお届けいたしますので、内容をご確認ください。</p>
    <table class="grid shaded plain full"><tr><th>受注番号<td>381204-00917265<th>お支払方法<td>掛け払い<tr><th>配送方法<td>宅配便<th>送り状番号<td>4410-2278-9053<tr><th>お届け先<td>${p.note('ship_to', '南営業所')}<th>お届け指定日<td>${p.delivery('slash')}</table>
    ${p.table({ 商品名: 'description', 商品番号: 'product_code', '単価（税込）': 'unit_price', 個数: 'quantity', '小計（税込）': 'amount' }, 'ruled shaded')}
    ${pairs({ 商品合計: `${p.total()}円`, 送料: '0円', '<b>総合計</b>': `<b>${p.total()}円</b>`, '（10%対象 内消費税）': `${p.tax()}円` }, 'ruled sums')}
    <p class="box"><b>返品・交換について</b><br>商品到着後8日以内にご連絡ください。開封済みの商品は返品をお受けできません。<br>請求書は別途郵送いたします。</p>
    <p style="margin-top: 3em"><b>${p.issuer()}</b>　通販事業部<br>〒${issuer.postal} ${p.address()}<br>TEL：${p.phone()}　${card.url}<br>登録番号：${p.registration()}</p>`,
};

export const deliveryNoteWithReceiptStub = {
  ...note,
  font: 'serif',
  points: 10,
  lines: 4,
  print: (p) => `
    ${across('<h1>納　品　書</h1>', strip({ 納品書No: p.number(), 発行年月日: p.issued('era') }, 'grid centre'))}
    ${across(`<h2><u>${p.recipient()}　殿</u></h2>納入場所：${p.note('ship_to', '本社工場 資材受付')}<br>納入日：${p.delivery('era')}`, `${p.issuer()}<br>${p.address()}<br>電話 ${p.phone()}<br>ＦＡＸ ${p.fax()}`)}
    <p>下記の通り納品いたします。</p>
    ${p.table({ 御注文番号: (_, n) => `H5${1200 + n * 3}`, 図番: 'product_code', 品名: 'description', 納入数: 'quantity', 単位: 'unit', '完／分': () => '完納' }, 'grid', { blank: 4 })}
    ${strip({ 出荷: '<br><br>', 検査: '', 配送: '' }, 'grid sums')}
    <p class="centre" style="margin: 2em 0">- - - - - - - - - - - - - - - -　キリトリ　- - - - - - - - - - - - - - - -</p>
    ${across(`<h2>受領票</h2>${p.issuer()}　行<p>納品書No ${p.number()} の物品を確かに受領しました。</p>`, strip({ 受領日: '　　月　　日', 受領印: '<br><br><br>' }))}`,
};

export const warehouseShippingList = {
  ...note,
  media: ['pdf', 'fine-fax'],
  paper: 'landscape',
  font: 'mono',
  points: 10.5,
  lines: 8,
  print: (p, { recipient }) => `
    ${across('WMS-L021', '<h2>出荷案内書 兼 納品書</h2>', `出力 ${p.issued('slash')} 17:05　1/1`)}
    ${across(pairs({ 得意先: `${p.recipient()} 様`, 届け先: p.note('ship_to', '西日本配送センター'), 届け先住所: recipient.address }, 'plain'), pairs({ 出荷No: p.number(), 着荷予定日: p.delivery('slash'), 客先発注No: '00731905' }, 'plain'), `<p>出荷元<br>${p.issuer()}<br>${p.address()}<br>TEL ${p.phone()}<br>FAX ${p.fax()}</p>`)}
    ${p.table({ 行: (_, n) => n, ロケ: (_, n) => `A-0${n}-2`, 品番: 'product_code', JAN: 'jan', 品名: 'description', ロット: (_, n) => `5C${140 + n * 11}`, 出荷数: 'quantity', 検品: () => '□' }, 'ruled headed')}
    ${across('運送便：路線便（元払）　問合せNo 2290-1184-7736', '個口数　6')}`,
};

export const routeDeliverySlip = {
  ...note,
  paper: 'a5',
  font: 'mono',
  points: 9,
  lines: 6,
  rates: [8, 10],
  print: (p) => `
    <div style="line-height: 1.25">${across(`<h2>納　品　伝　票</h2>(20418)<br><big>${p.recipient()}　様</big>`, strip({ 日付: p.issued('short'), 伝票番号: p.number(), ｺｰｽ: '07' }, 'grid centre'), `<b>${p.issuer()}</b><br>${p.address()}<br>TEL ${p.phone()}<br>FAX ${p.fax()}<br>${p.registration()}`)}
    ${p.table({ 商品CD: 'product_code', '品名／規格': 'description', 数量: 'quantity', 荷姿: 'unit', 単価: 'unit_price', 金額: 'amount', 税: 'tax_rate' }, 'upright')}
    ${across(`<p>${p.rates((rate, base, tax) => `${rate}%対象 ${base}　税 ${tax}<br>`)}8%は軽減税率対象　掛売</p>`, strip({ お買上計: p.subtotal(), 消費税: p.tax(), 伝票合計: p.total() }, 'grid right'))}</div>`,
};

export const cloudDeliveryNote = {
  ...note,
  points: 9.5,
  lines: 5,
  print: (p, { issuer, recipient, card }) => `
    ${across(`<b>${p.recipient()} 御中</b><br>〒${recipient.postal}<br>${recipient.address}<br>管理部<br>藤川 様`, `<h1 class="right" style="margin-top: 0">納品書</h1>${p.issuer()}<br>登録番号: ${p.registration()}<br>〒${issuer.postal}<br>${p.address()}<br>TEL: ${p.phone()}<br>FAX: ${p.fax()}<br>${card.name}<p>納品書番号: ${p.number()}<br>発行日: ${p.issued('slash')}<br>納品日: ${p.delivery('slash')}</p>`)}
    <p>件名: 研修センター用 備品</p><h2 style="border-bottom: 1px solid; width: 50%">合計金額　　${p.total()} 円</h2>
    ${p.table({ 品目: 'description', 単価: 'unit_price', 数量: 'quantity', 単位: 'unit', 価格: 'amount' }, 'ruled dark', { blank: 4 })}
    ${across(`<table class="ruled" style="font-size: 0.85em"><tr><th>税率別内訳<th>税抜金額<th>消費税額${p.rates((rate, base, tax) => `<tr><td>${rate}%<td class="right">${base}<td class="right">${tax}`)}</table>`, pairs({ 小計: p.subtotal(), 消費税額合計: p.tax(), 合計: p.total() }, 'ruled sums', 'width: 17em'))}
    <p>備考</p><div class="box" style="height: 4em; border-color: #aaa">見積書 No.1187 に基づく納品です。</div>`,
};

export const cartonPackingSlip = {
  ...note,
  english: true,
  paper: 'letter',
  points: 11,
  lines: 6,
  print: (p, { recipient }) => `
    <div style="font-family: 'Nimbus Roman'">${across(`<h2>${p.issuer()}</h2>${p.address()}<br>Tel ${p.phone()} · Fax ${p.fax()}`, `<h1 class="right" style="margin: 0">Packing Slip</h1>${strip({ Date: p.issued('long'), 'Slip No.': p.number() }, 'grid centre')}`)}
    ${across(strip({ 'Sold To': `${p.recipient()}<br>${recipient.address}` }, 'grid plain'), strip({ 'Ship To': p.note('ship_to', 'Riverside Plant 220 Mill Road, Riverton, OR 97330').replace(' 220 Mill Road', '<br>220 Mill Road') }, 'grid plain'))}
    ${strip({ 'Customer P.O.': '88-20417', 'Sales Order': 'SO-51920', Via: 'Our truck', Cartons: '4', 'Delivery Date': p.delivery('long') }, 'grid full centre')}
    ${p.table({ Item: 'product_code', Description: 'description', 'U/M': 'unit', Ordered: (cell) => `<div class="right">${cell('quantity')}</div>`, Shipped: 'quantity', 'B/O': () => '<div class="right">0</div>' }, 'upright', { blank: 8 })}
    <p>Please report shortages or damage within 5 days. This is not an invoice.</p><br><p>Received by ________________________ &nbsp; Date ______________</p></div>`,
};
