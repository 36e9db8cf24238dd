import { across, pairs, strip } from '../../printer.js';

const type = 'delivery_note';
const media = ['pdf', 'scan'];

export const toolDealerSalesSlip = {
  type,
  media,
  paper: 'a5',
  font: 'mono',
  points: 8.5,
  lines: 5,
  print: (
    p,
    { issuer, recipient },
  ) => `<style>.grid th, .grid td { border-color: #385 } th { background: #dfeee2 }</style>
    ${across('お客様コードNo. 10482', '<h2 class="spaced" style="color: #385">納品書</h2>', `${p.issued()}　No. ${p.number()}`)}
    ${across(`〒${recipient.postal}<br>${recipient.address}<h2>${p.recipient()} 御中</h2>`, `<b>${p.issuer()}</b><br>〒${issuer.postal} ${p.address()}<br>TEL ${p.phone()} FAX ${p.fax()}<br>登録番号 ${p.registration()}<br>担当：012 中川`)}
    毎度ありがとうございます。下記の通り納品致しましたのでご査収下さい。
    ${p.table({ 商品コード: 'product_code', 商品名: 'description', 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount', 備考: (_, n) => (n === 1 ? '注番 K7720' : '') }, 'grid', { blank: 1 })}
    <table class="grid full"><tr><td style="width: 30%">摘要：<th>税抜額<td class="right">${p.subtotal()}<th>消費税10%<td class="right">${p.tax()}<th>合計<td class="right">${p.total()}</table>`,
};

export const frozenFoodDeliveryWithReceipt = {
  type,
  media,
  font: 'gothic',
  points: 9.5,
  lines: 6,
  rates: [8, 10],
  print: (p) => `
    ${across(`<h1>納品書</h1><h2>${p.recipient()} 様</h2>お届け先：${p.note('ship_to', 'セントラルキッチン')}`, `${strip({ '伝票No.': p.number(), 発行日: p.issued('slash'), 納品日: p.delivery('slash'), コース: 'B-2' }, 'grid centre')}<b>${p.issuer()}</b><br>${p.address()}<br>TEL ${p.phone()}　受注FAX ${p.fax()}<br>登録番号 ${p.registration()}`)}
    ${p.table({ コード: 'product_code', 品名: 'description', 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount', 税率: 'tax_rate' }, 'ruled shaded', { blank: 2 })}
    ${across(`<p>${p.rates((rate, base, tax) => `${rate}%対象 ${base}円　消費税 ${tax}円<br>`)}8%は軽減税率対象です。</p>`, strip({ お買上計: p.subtotal(), 消費税計: p.tax(), 伝票合計: p.total() }, 'grid right'))}
    <p class="centre" style="border-top: 1px dashed; margin-top: 4em">キリトリ</p><h2>受領票</h2>
    ${across(`伝票No. ${p.number()} の品を確かに受領しました。<br>検品時刻　　時　　分　／　品温　　　℃`, strip({ 受領印: '<br><br>', 配送員: '' }))}`,
};

export const warehouseShippingList = {
  type,
  media: ['pdf', 'fine-fax'],
  paper: 'landscape',
  points: 10,
  lines: 8,
  print: (p) => `
    ${across('<h2>出荷案内 兼 納品書</h2>', `出力日 ${p.issued('slash')} 16:20　　1 / 1 頁`)}<hr>
    ${across(pairs({ 得意先: `${p.recipient()} 御中`, 納入先: p.note('ship_to', '西日本物流センター 岡山県倉敷市中島1820'), 配送: '路線便　問合せNo. 4410-2287-9013' }, 'plain'), pairs({ 納品書番号: p.number(), お客様注文番号: 'PO-551902', 納品予定日: p.delivery('slash') }, 'grid shaded'), `<p>出荷元<br><b>${p.issuer()}</b><br>${p.address()}<br>TEL ${p.phone()}</p>`)}
    ${p.table({ 行: (_, n) => n, 棚番: (_, n) => `C-0${n}-${n + 11}`, 品番: 'product_code', JANコード: 'jan', 品名: 'description', 出荷数: 'quantity', 単位: 'unit', 検品: () => '□' }, 'grid shaded')}
    ${across('数量違い・破損は到着後3日以内にご連絡ください。', '個口数 4')}`,
};

export const onlineShopPackingNote = {
  type,
  media,
  points: 9,
  lines: 4,
  included: true,
  small: true,
  print: (p, { issuer, recipient, card }) => `
    <h1 class="centre" style="background: #eee; font-weight: normal">お買上げ明細書（納品書）</h1>
    ${across(`〒${recipient.postal}<br>${recipient.address}<h2>${p.recipient()} 様</h2>`, `発行日：${p.issued()}<br>納品書No：${p.number()}`)}
    <p>このたびは当店をご利用いただき、誠にありがとうございます。<br>下記の内容にて納品いたします。ご確認くださいますようお願い申し上げます。</p>
    ${pairs({ 受注番号: '381204-00718355', お支払方法: '掛け払い（請求書は別送）', お届け指定日: `${p.delivery()}　14-16時` }, 'ruled plain', 'width: 65%')}
    ${p.table({ '商品名 / 商品コード': (c) => `${c('description')} / ${c('product_code')}`, 数量: 'quantity', '単価（税込）': 'unit_price', '金額（税込）': 'amount' }, 'ruled shaded')}
    ${pairs({ 送料: '無料', '合計（税込）': `<b>${p.total()}円</b>`, '内消費税（10%）': `${p.tax()}円` }, 'ruled sums')}
    <p class="box">返品・交換は商品到着後8日以内にご連絡ください。開封後の返品はお受けできません。</p>
    <p style="margin-top: 5em"><b>${p.issuer()}</b>　通販事業部<br>〒${issuer.postal} ${p.address()}<br>TEL ${p.phone()}　${card.url}<br>登録番号 ${p.registration()}</p>`,
};

export const nurseryFarmDeliverySlip = {
  type,
  media,
  paper: 'a5',
  font: 'serif',
  points: 10,
  lines: 3,
  print: (p) => `<style>.grid th, .grid td { border-color: #a53 } th { color: #a53 }</style>
    ${across('<h2 class="spaced" style="color: #a53">納品書</h2>', p.issued('era'), `No.${p.number()}`)}
    ${across(`<h2><u>${p.recipient()}　様</u></h2>下記のとおり納品いたしました`, `<div class="box" style="color: #327">${p.issuer()}<br><small>${p.address()}<br>TEL ${p.phone()}</small></div>`)}
    ${p.table({ '品　　名': 'description', '数　量': (c) => `<div class="right">${c('quantity')}${c('unit')}</div>`, '単　価': 'unit_price', '金　額': 'amount', '摘　要': () => '' }, 'grid', { blank: 3, foot: `<tr><th colspan="3">合　計（税抜）<td class="right">${p.subtotal()}<td>` })}
    <small>消費税は月締めの請求書にて申し受けます。</small>`,
};

export const medicalDeviceDeliveryNote = {
  type,
  media: ['pdf', 'fine-fax'],
  points: 11,
  lines: 4,
  print: (p, { issuer, card }) => `<div style="font-family: IPAexMincho">
    <p class="right">納品番号　${p.number()}<br>作成日　${p.issued('era')}</p><h1 class="spaced">納品書</h1>
    <h2>${p.recipient()}　用度課　御中</h2>
    <p style="margin-left: 52%">${p.issuer()}<br>〒${issuer.postal}<br>${p.address()}<br>電話 ${p.phone()}<br>FAX ${p.fax()}<br>担当 ${card.name}</p>
    <p>ご注文の品を次のとおり納入いたします。</p>
    ${pairs({ 契約番号: '用第214号', 納入年月日: p.delivery('era'), 納入場所: p.note('ship_to', '本館地下1階 中央材料室') }, 'grid', 'width: 70%')}
    ${p.table({ 番号: (_, n) => n, 品名: 'description', 型番: 'product_code', 製造番号: (_, n) => `25F${n}08`, 数量: 'quantity', 単位: 'unit' }, 'grid', { blank: 3 })}
    ${across('<p>上記物品を検収しました。<br>令和　　年　　月　　日</p>', strip({ 検収者: '<br><br>', 立会人: '' }))}</div>`,
};

export const fastenerPackingSlip = {
  type,
  media,
  english: true,
  paper: 'letter',
  points: 10,
  lines: 6,
  print: (p, { recipient }) => `<div style="font-family: 'Nimbus Sans'">
    ${across(`<h2>${p.issuer()}</h2>${p.address()}<br>Ph ${p.phone()} | Fax ${p.fax()}`, `<h1 class="right">Packing Slip</h1>${strip({ Date: p.issued('american'), 'Slip No.': p.number() }, 'grid centre')}`)}
    ${across(strip({ 'Sold To': `${p.recipient()}<br>${recipient.address}` }, 'grid plain'), strip({ 'Ship To': p.note('ship_to', 'North Warehouse 72 Depot Street, Riverton, OR').replace('house ', 'house<br>') }, 'grid plain'))}
    ${strip({ 'Customer PO': '45001872', 'Sales Order': 'SO-30914', Via: 'Our truck', 'Delivery Date': p.delivery('american') }, 'grid full centre shaded')}
    ${p.table({ 'Item Code': 'product_code', Description: 'description', 'U/M': 'unit', Shipped: 'quantity', 'B/O': () => 0 }, 'upright', { blank: 10 })}
    <p>Cartons: 3 &nbsp; Weight: 61 lb. This is not an invoice. Report shortages within 5 days.</p><p>Received by ____________________ Date __________</p></div>`,
};
