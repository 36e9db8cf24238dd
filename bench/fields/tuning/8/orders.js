import { across, pairs, strip, wide } from '../../printer.js';

const type = 'purchase_order';
const fine = ['pdf', 'fine-fax'];
const standard = ['pdf', 'standard-fax'];
const faxes = ['fine-fax', 'standard-fax'];
const header = (...parts) =>
  `<div style="font: 9pt 'Noto Sans Mono CJK JP'; margin-bottom: 1.5em">${across(...parts)}</div>`;

export const izakayaFoodFaxForm = {
  type,
  media: faxes,
  points: 12,
  lines: 6,
  print: (p, { recipient, card }) => `
    ${header(`${p.issued('slash')} 22:41`, `FAX ${p.fax()}`, '001/001')}
    <div class="centre">▲　▲　送信方向　▲　▲<h1 style="margin: 0">ＦＡＸ注文書</h1></div>
    ${across(`<h2>${p.recipient()} 受注係 行</h2>`, `<h2>FAX ${recipient.fax}</h2>`)}
    <table class="grid full"><tr><th>お客様名<td colspan="3">${p.issuer()}<tr><th>お客様コード<td>20-4417<th>ご担当者<td>${card.name}<tr><th>お電話<td>${p.phone()}<th>FAX<td>${p.fax()}<tr><th>発注日<td>${p.issued('yearless')}<th>配達希望日<td>${p.delivery('yearless')}　午前</table>
    ${p.table({ '': (_, n) => n, 商品コード: 'product_code', '商　品　名': 'description', 数量: 'quantity', 単位: 'unit', 備考: (_, n) => (n === 3 ? '代替可' : '') }, 'grid', { blank: 5 })}
    <p>※前日23時までのご注文は翌日配送いたします。水曜・日曜は配送休みです。</p>`,
};

export const siteMaterialsRequest = {
  type,
  media: standard,
  font: 'gothic',
  points: 12,
  lines: 5,
  print: (p, { card }) => `
    <h1 class="spaced">資材注文書</h1>
    ${across(`<h2><u>${p.recipient()}　御中</u></h2>営業　野口 様<p>下記の資材を手配願います。</p>`, `${p.issued('era')}<br><b>${p.issuer()}</b>　工事部<br>${p.address()}<br>TEL ${p.phone()}<br>FAX ${p.fax()}`)}
    ${pairs({ 工事名: '桜台ハイツ改修工事（工番 25-118）', 搬入日: `${p.delivery('era')}　朝8時`, 搬入先: p.note('ship_to', '桜台ハイツ作業所 北ゲート'), 現場担当: `${card.name}　${card.mobile}`, 車両制限: '4t車まで' }, 'grid full')}
    ${p.table({ '品名・寸法': 'description', 数量: 'quantity', 単位: 'unit', 使用箇所: (_, n) => ['外部', '1F', '2F'][n % 3] }, 'grid', { blank: 4 })}
    <div class="box">納期回答欄　　　月　　日　着　　回答者（　　　　　）<br>ご記入のうえ折り返しFAX願います。</div>`,
};

export const pharmacySystemFaxOrder = {
  type,
  media: fine,
  font: 'mono',
  points: 10.5,
  lines: 8,
  print: (p, { recipient }) => `
    ${header(`送信元:${p.issuer()}`, `宛先:${recipient.fax}`, 'P.1')}
    <h2 class="centre">【　発　注　書　】</h2>
    ${across(`${p.recipient()}　御中<br>帳合先コード：0031`, `発注日時：${p.issued('slash')} 17:52<br>発注番号：${p.number()}`)}
    <p style="margin-left: 50%">${p.issuer()}　調剤部<br>${p.address()}<br>TEL:${p.phone()}<br>FAX:${p.fax()}</p>
    ${p.table({ No: (_, n) => n, JANコード: 'jan', '商品名／規格': 'description', 発注数: 'quantity', 区分: (_, n) => (n === 1 ? '至急' : '定期') }, 'headed')}<hr>
    ${across('欠品の場合は電話でご連絡ください。', '以上 8 品目')}`,
};

export const nurseryCatalogueForm = {
  type,
  media: fine,
  points: 10.5,
  lines: 4,
  print: (p, { issuer, recipient, card }) => `
    <div style="background: black; color: white; padding: 0.4em 1em">${across('<b style="font-size: 1.7em">保育用品カタログ　ご注文用紙</b>', 'コピーしてお使いください')}</div>
    <p class="right">お申込日　${p.issued('spaced')}</p>
    <table class="grid full shaded"><tr><th rowspan="4">ご<br>注<br>文<br>主<th>法人名・園名<td colspan="3">${p.issuer()}<tr><th>ご住所<td colspan="3">〒${issuer.postal}<br>${p.address()}<tr><th>電話番号<td>${p.phone()}<th>FAX番号<td>${p.fax()}<tr><th>ご担当者名<td>${card.name}<th>会員番号<td>K0081274
    <tr><th colspan="2">お届け先<br><small>（上記と異なる場合）</small><td colspan="3">${p.note('ship_to', 'どんぐり保育園 分園')}<tr><th colspan="2">お届け希望日<td colspan="3">${p.delivery('kanji')}</table>
    ${p.table({ 掲載頁: (_, n) => 14 + n * 23, お申込番号: 'product_code', 商品名: 'description', '色・サイズ': () => '', 数量: 'quantity' }, 'grid shaded', { blank: 6 })}
    <p>お支払方法　☑ 請求書払い　□ 代金引換　□ 口座振替</p>
    <div class="box centre">送信先　${p.recipient()}　ご注文センター<br><b style="font-size: 1.8em">FAX ${recipient.fax}</b>（24時間受付）<br>お問い合わせ TEL ${recipient.phone}</div>`,
};

export const garagePartsFaxMemo = {
  type,
  media: standard,
  font: 'serif',
  points: 13,
  lines: 3,
  print: (p, { recipient, card }) => `
    <h1 style="border-bottom: 3px solid">ＦＡＸ送信状 兼 注文書</h1>
    ${pairs({ '送信日：': p.issued(), '送信先：': `${p.recipient()}　部品部　御中`, 'ＦＡＸ：': recipient.fax, '発信者：': `${p.issuer()}　${card.name}`, '枚　数：': '本紙のみ1枚' }, 'plain')}<hr>
    <p>毎度お世話になります。<br>下記の品を注文しますので、手配をお願いします。</p>
    <div style="margin: 1.5em">${p.each((c, n) => `<p>${wide(String(n))}．${c('description')}（品番 ${c('product_code')}）　…　${c('quantity')}${c('unit')}</p>`)}</div>
    <p>希望納期：${p.delivery('yearless')}<br>納品場所：${p.note('ship_to', '当社 整備工場')}</p><p>在庫がないときはお電話ください。</p><br>
    <div class="box centre">${p.issuer()}<br>${p.address()}<br>電話 ${p.phone()}　ＦＡＸ ${p.fax()}</div>`,
};

export const careHomeSupplySheet = {
  type,
  media: faxes,
  paper: 'landscape',
  font: 'gothic',
  points: 12,
  lines: 6,
  print: (p, { recipient, card }) => `
    ${across('<h1 style="margin: 0">消耗品 発注表</h1>', `発注No. ${p.number()}　　発注日 ${p.issued('slash')}`)}
    ${across(pairs({ 発注先: `${p.recipient()} 御中`, TEL: recipient.phone, FAX: recipient.fax }), pairs({ 発注元: p.issuer(), 担当: card.name, 'TEL / FAX': `${p.phone()} / ${p.fax()}` }), strip({ 施設長: '<br><br>', 担当: '' }))}
    ${p.table({ 品番: 'product_code', 品名: 'description', 定数: (_, n) => `<div class="right">${n * 4 + 10}</div>`, 今回発注数: 'quantity', 単位: 'unit', 入荷確認: () => '<div class="centre">□</div>' }, 'grid', { blank: 2 })}
    納品希望日：${p.delivery('slash')}<br>納品先：${p.note('ship_to', 'ケアホームこもれび 埼玉県川口市青木2-14-8')}<br>※12時～13時の納品はご遠慮ください。`,
};

export const distributorFaxOrderForm = {
  type,
  media: fine,
  english: true,
  paper: 'letter',
  points: 11.5,
  lines: 5,
  print: (p, { recipient, card }) => `<div style="font-family: 'Nimbus Sans'">
    ${header(`${p.issued('american')} 09:17AM`, p.fax(), 'PAGE 01/01')}
    ${across('<h1>FAX ORDER FORM</h1>', `Fax to: <b>${p.recipient()}</b><br>Order desk fax ${recipient.fax}<br>Questions? ${recipient.phone}`)}
    <b>CUSTOMER INFORMATION</b><table class="ruled plain full"><tr><th>Company:<td>${p.issuer()}<th>Account #:<td>55-1078<tr><th>Address:<td colspan="3">${p.address()}<tr><th>Phone:<td>${p.phone()}<th>Fax:<td>${p.fax()}<tr><th>Ordered by:<td>${card.name}<th>PO #:<td>${p.number()}<tr><th>Order date:<td>${p.issued('american')}<th>Date needed:<td>${p.delivery('american')}<tr><th>Ship to:<td colspan="3">${p.note('ship_to', 'Plant 2 Receiving, 40 Mill Road, Riverton')}</table><br>
    ${p.table({ 'Catalog #': 'product_code', Qty: 'quantity', Unit: 'unit', 'Item description': 'description' }, 'grid', { blank: 5 })}
    <p>Shipping: [X] Ground &nbsp; [ ] 2nd day &nbsp; [ ] Will call</p><p>Orders received after 3 pm ship the next business day.</p></div>`,
};

export const machineMakerErpOrder = {
  type,
  media: fine,
  paper: 'landscape',
  font: 'gothic',
  points: 10,
  lines: 6,
  print: (p, { issuer, card }) => `
    ${across('PUR0310', '<h1 class="spaced" style="margin: 0">注文書</h1>', `注文番号：${p.number()}<br>注文年月日：${p.issued('slash')}<br>頁：1/1`)}
    ${across(`取引先コード：V20815<h2>${p.recipient()}　殿</h2>下記の通り注文致します。納期厳守願います。`, `<b>${p.issuer()}</b>　資材調達課<br>〒${issuer.postal} ${p.address()}<br>TEL ${p.phone()}　FAX ${p.fax()}<br>購買担当：${card.name}`)}
    ${strip({ 納入場所: p.note('ship_to', '本社工場 第3受入'), 検査完了期日: '納入後7日', 支払条件: '20日締 翌月末払', 支給品: '無' }, 'grid centre', 'width: 75%')}
    ${p.table({ 行: (_, n) => `00${n}`, 製番: (_, n) => `M25-0${410 + n}`, 品目コード: 'product_code', 品目名称: 'description', 納期: () => p.delivery('short'), 注文数: 'quantity', 単位: 'unit', 注文単価: 'unit_price', 注文金額: 'amount' }, 'grid', { blank: 2 })}
    ${across('<p>支払方法等は現行の「支払方法等について」によります。</p>', strip({ 税抜金額: p.subtotal(), 消費税額: p.tax(), 税込金額: p.total() }, 'grid right'))}`,
};

export const agencyCloudOrder = {
  type,
  media: fine,
  points: 9.5,
  lines: 3,
  print: (p, { issuer, card }) => `
    <div class="right">${p.issued()}<br>発注書番号: ${p.number()}</div><h1 class="centre">発注書</h1>
    ${across(`<h2><u>${p.recipient()} 御中</u></h2><p>件名: 秋季キャンペーン備品<br>下記のとおり発注いたします。</p><h2 style="border-bottom: 2px solid">発注金額　　¥ ${p.total()} -</h2>`, `<p>${p.issuer()}</p>〒${issuer.postal}<br>${p.address()}<br>TEL: ${p.phone()}<br>${card.email}`)}<br>
    ${p.table({ '品番・品名': 'description', 数量: (c) => `<div class="right">${c('quantity')} ${c('unit')}</div>`, 単価: 'unit_price', 金額: 'amount' }, 'grid shaded', { blank: 6 })}
    ${pairs({ 小計: p.subtotal(), '消費税 (10%)': p.tax(), 合計: p.total() }, 'grid sums', 'width: 40%')}
    <p>備考<br>納品期限: ${p.delivery()}<br>貴社見積書 No.Q-20931 に基づきます。<br>請求書は月末までにPDFでお送りください。</p>`,
};

export const supermarketEdiFaxOrder = {
  type,
  media: standard,
  paper: 'landscape',
  font: 'mono',
  points: 11,
  lines: 7,
  print: (p, { lines }) => `
    ${header('自動FAX配信', `${p.issued('short')} 11:03`, '1/1')}
    ${across(`<h2>${p.recipient()} 御中</h2>`, '<h2>発　注　伝　票</h2>', `${p.issuer()}<br>商品部 TEL ${p.phone()}`)}
    ${strip({ 納品店舗: p.note('ship_to', 'みなみ台店'), 店コード: '014', 分類: '0302', 伝票区分: '11', 伝票番号: p.number(), 取引先コード: '408120', 発注日: p.issued('short'), 納品日: p.delivery('short'), 便: '1' }, 'grid full centre')}
    ${p.table({ '品名・規格': 'description', JAN: 'jan', 数量: 'quantity', 訂正後: () => '', 原単価: 'unit_price', 原価金額: 'amount', 売単価: (_, n) => `<div class="right">${p.money(Math.ceil(lines[n - 1].unit_price / 7) * 10 - 2)}</div>` }, 'upright', { blank: 2 })}
    ${across('欠品は当日13時までに商品部へ連絡のこと', `原価金額合計（税抜）　${p.subtotal()}`)}`,
};

export const seedCompanyFaxForm = {
  type,
  media: faxes,
  font: 'serif',
  points: 12,
  lines: 4,
  included: true,
  print: (p, { issuer, recipient, card }) => `
    ${across(`<b>${p.recipient()}　宛</b>`, `ＦＡＸ ${wide(recipient.fax)}`)}<h1 class="centre">農業資材 注文申込書</h1>
    <p class="right">申込日：${p.issued('era')}</p>
    ${p.table({ 注文番号: 'product_code', '品　名': 'description', '価格(税込)': 'unit_price', 数量: 'quantity', '金　額': 'amount' }, 'grid', { blank: 4, foot: `<tr><th colspan="4">合計金額（税込）<td class="right">${p.total()}円` })}
    【お申込者】${pairs({ 'お名前・法人名': `${p.issuer()}　（担当 ${card.name}）`, ご住所: `〒${issuer.postal}　${p.address()}`, お電話: p.phone(), ＦＡＸ: p.fax(), 配達希望日: p.delivery('yearless'), 配達場所: p.note('ship_to', '第2育苗ハウス前') }, 'grid full')}
    <p style="font-size: 0.85em">◎天候により入荷が遅れる場合があります。<br>◎代金は商品に同封の払込票でお支払いください。</p><div class="box">弊社使用欄　受付　　／　　　入力　　／　　　出荷　　／</div>`,
};

export const printerPaperOrder = {
  type,
  media: standard,
  font: 'gothic',
  points: 11.5,
  lines: 5,
  print: (p, { issuer, card }) => `
    ${header(`'${p.issued('short')} 10:26`, p.issuer(), `FAX:${p.fax()}`, 'P.001')}
    ${across('<h1>注文書 兼 納期回答書</h1>', pairs({ '注文No.': p.number(), 注文日: p.issued('dot') }))}
    ${across(`<h2>${p.recipient()} 御中</h2>ご担当　西村 様`, `${p.issuer()}<br>〒${issuer.postal}<br>${p.address()}<br>TEL ${p.phone()}<br>工務課　${card.name}`)}
    ${p.table({ '品番／品名': (c) => `${c('product_code')}<br>${c('description')}`, 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount', 回答納期: () => '　／　' }, 'grid', { foot: `<tr><th colspan="4">合計（消費税別）<td class="right">${p.subtotal()}<td>` })}
    ${pairs({ 希望納期: `${p.delivery('dot')} 必着`, 直送先: p.note('ship_to', '柏葉製本所　東京都板橋区小豆沢3-8-2'), 連絡事項: '送り状に作業番号 J-5521 を入れてください。' }, 'grid full')}
    <p>回答納期をご記入のうえ、FAX ${p.fax()} までご返信ください。</p>`,
};

export const cleaningFirmSlipOrder = {
  type,
  media: fine,
  paper: 'a5',
  font: 'serif',
  points: 9.5,
  lines: 3,
  print: (p) => `
    ${across(`No. ${p.number()}`, '<h2 class="spaced" style="border-bottom: 3px double">注文書</h2>', p.issued('spaced'))}
    ${across(`<h2><u>${p.recipient()}　殿</u></h2>下記のとおり注文いたします`, `<b>${p.issuer()}</b>　㊞<br>${p.address()}<br>TEL ${p.phone()}　FAX ${p.fax()}`)}
    <table class="grid full"><tr><th>納入期日<td>${p.delivery('yearless')}<th>納入場所<td>${p.note('ship_to', '弊社倉庫')}<th>支払条件<td>従来通り</table>
    ${p.table({ '品　　　名': 'description', '数　量': 'quantity', '単　価': 'unit_price', '金　　額': 'amount' }, 'grid', { blank: 1, foot: `<tr><th colspan="3">消費税額等<td class="right">${p.tax()}<tr><th colspan="3">税込合計金額<td class="right">¥${p.total()}` })}`,
};

export const instituteProcurementOrder = {
  type,
  media: fine,
  english: true,
  paper: 'letter',
  points: 10,
  lines: 4,
  print: (p, { recipient, card }) => `<div style="font-family: 'Nimbus Sans'">
    ${across(`<h2>${p.issuer()}</h2>${p.address()}<br>Phone: ${p.phone()}<br>Fax: ${p.fax()}`, `<h1 style="color: #457">PURCHASE ORDER</h1>${pairs({ DATE: p.issued('long'), 'P.O. NUMBER': p.number(), 'VENDOR ID': 'V-00318' }, 'grid', 'margin-left: auto')}`)}
    ${strip({ VENDOR: `${p.recipient()}<br>${recipient.address}<br>Phone: ${recipient.phone}`, 'SHIP TO': p.note('ship_to', 'Central Stores 18 Campus Drive, Riverton, OR 97411').replace('Stores ', 'Stores<br>') }, 'plain dark full')}
    ${strip({ REQUISITIONER: card.name, 'SHIP VIA': 'Best way', 'DELIVER BY': p.delivery('long'), TERMS: 'Net 30' }, 'grid dark full centre')}
    ${p.table({ 'ITEM #': 'product_code', DESCRIPTION: 'description', QTY: 'quantity', 'UNIT PRICE': 'unit_price', TOTAL: 'amount' }, 'upright dark', { blank: 6 })}
    ${across('<div class="box">Comments or Special Instructions<br>Per your quote 88-2041. Cost center 4410.<br>Show the P.O. number on all packages.</div>', pairs({ SUBTOTAL: p.subtotal(), TAX: p.tax(), SHIPPING: '-', '<b>TOTAL</b>': `<b>$ ${p.total()}</b>` }, 'ruled sums'))}<p>Authorized by ______________________</p></div>`,
};
