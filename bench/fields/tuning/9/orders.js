import { across, pairs, strip, wide } from '../../printer.js';

const fine = ['pdf', 'fine-fax'];
const standard = ['pdf', 'standard-fax'];
const faxes = ['fine-fax', 'standard-fax'];
const header = (...parts) =>
  `<div style="font:9pt 'Noto Sans Mono CJK JP';margin-bottom:5mm">${across(...parts)}</div>`;
const filled = (text) => `<span style="font:1.1em IPAexMincho">${text}</span>`;

export const restaurantNightOrder = {
  type: 'purchase_order',
  media: faxes,
  font: 'gothic',
  points: 12,
  lines: 7,
  print: (p, { recipient }) => `
    ${header(`${p.issued('slash')} 22:41`, p.fax(), p.issuer(), 'P.001')}
    <p class="centre">▲　▲　▲　送信方向　▲　▲　▲</p><h1 class="centre">ＦＡＸ注文書</h1>
    ${across(`<b>${p.recipient()}　受注係 行</b>`, `<b>FAX ${recipient.fax}</b>`)}
    <table class="grid full"><tr><th>お店・会社名<td colspan="3">${filled(p.issuer())}<tr><th>電話番号<td>${filled(p.phone())}<th>発注者<td>${filled('松岡')}<tr><th>発注日<td>${filled(p.issued('yearless'))}<th>納品希望日<td>${filled(p.delivery('yearless'))}</table>
    ${p.table({ '': (_, n) => n, 商品名: (c) => filled(c('description')), 数量: (c) => filled(c('quantity')), 単位: (c) => filled(c('unit')), 備考: (_, n) => (n === 3 ? filled('欠品時は連絡') : '') }, 'grid shaded', { blank: 5 })}
    <p>◎ 深夜0時までの受信分を当日受付とします。<br>◎ 日曜・祝日の配送はございません。</p>`,
};

export const siteMaterialsOrder = {
  type: 'purchase_order',
  media: standard,
  points: 11.5,
  lines: 5,
  print: (p, { card }) => `
    ${across('<h1>資材注文書</h1>', `No. ${p.number()}<br>${p.issued('era')}`)}
    ${across(`<h2><u>${p.recipient()}　御中</u></h2>ご担当　坂口 様`, `<b>${p.issuer()}</b>　工事部<br>${p.address()}<br>TEL ${p.phone()}<br>FAX ${p.fax()}`)}
    ${pairs({ 現場名: '（仮称）緑ヶ丘保育園 新築工事', 工事番号: '25-B-117', 搬入場所: p.note('ship_to', '緑ヶ丘作業所 北ゲート'), 搬入日時: `${p.delivery('era')}　午前8時30分`, 現場担当: `${card.name}（携帯 ${card.mobile}）`, 車両制限: '☑ 2t車　□ 4t車　□ ユニック' }, 'grid full plain')}
    ${p.table({ '品名・寸法': 'description', 数量: 'quantity', 単位: 'unit', 使用箇所: (_, n) => ['1F', '2F', '外構'][n % 3] }, 'grid', { blank: 4 })}
    <p>※納品書・請求書には必ず現場名を明記のこと。</p><div class="box">納期回答欄　　　月　　日　　着　　ご担当者印</div>`,
};

export const careSuppliesCatalogueOrder = {
  type: 'purchase_order',
  media: fine,
  points: 10,
  lines: 6,
  print: (p, { issuer, recipient, card }) => `
    <div style="background:black;color:white;padding:2mm 4mm">${across('<b style="font-size:1.8em">医療・介護用品 ご注文用紙</b>', `24時間受付<br><b>FAX ${recipient.fax}</b>`)}</div>
    ${across(`<p>${p.recipient()}　カタログ受注センター 宛</p>`, `<p>ご記入日　${p.issued('spaced')}</p>`)}
    <b>① お客様情報</b><table class="grid full shaded"><tr><th>お客様コード<td style="letter-spacing:0.6em">5820417<th>ご担当者名<td>${card.name}<tr><th>法人名・施設名<td colspan="3">${p.issuer()}<tr><th>ご住所<td colspan="3">〒${issuer.postal}　${p.address()}<tr><th>お電話<td>${p.phone()}<th>FAX<td>${p.fax()}</table>
    <b>② ご注文商品</b>${p.table({ 掲載頁: (_, n) => 30 + n * 23, お申込番号: 'product_code', 商品名: 'description', 'サイズ・色': () => '', 数量: 'quantity' }, 'grid shaded', { blank: 4 })}
    <b>③ お届けについて</b>${pairs({ 'お届け先（上記と異なる場合）': p.note('ship_to', 'デイサービスこもれび 1階事務室'), お届け希望日: p.delivery(), お支払方法: '■請求書払い　□代金引換　□口座振替' }, 'grid full shaded')}
    <small>ご記入いただいた個人情報は商品の発送にのみ使用します。お問い合わせ TEL ${recipient.phone}（平日9～18時）</small>`,
};

export const supermarketEdiOrder = {
  type: 'purchase_order',
  media: fine,
  paper: 'landscape',
  font: 'mono',
  points: 10,
  lines: 6,
  print: (p, { lines }) => `
    ${across('WEB-EDI 帳票 HD020', '<h2>発　注　伝　票</h2>', `出力 ${p.issued('slash')} 11:02　1/1頁`)}
    ${strip({ 発注企業: p.issuer(), 納品先: p.note('ship_to', '南部物流センター'), 店コード: '0214', 分類: '031', 伝区: '11', 便: '2' }, 'grid full centre')}
    ${strip({ 伝票番号: p.number(), 取引先コード: '660418', 取引先名: p.recipient(), 発注日: p.issued('short'), 納品日: p.delivery('short') }, 'grid full centre')}
    ${p.table({ 行: (_, n) => `0${n}`, '商品名・規格': 'description', JANコード: 'jan', 発注数量: 'quantity', 訂正後数量: () => '', 原単価: 'unit_price', 原価金額: 'amount', 売単価: (_, n) => `<div class="right">${p.money(Math.round(lines[n - 1].unit_price * 0.14) * 10 - 2)}</div>` }, 'grid', { blank: 3, foot: `<tr><td colspan="6" class="right">原価金額合計（税抜）<td class="right">${p.subtotal()}<td>` })}
    <p>欠品の場合は本日15時までに訂正後数量を入力してください。</p>`,
};

export const factoryErpOrder = {
  type: 'purchase_order',
  media: fine,
  font: 'serif',
  points: 9.5,
  lines: 5,
  print: (p, { issuer, recipient, card }) => `
    <h1 class="spaced">注文書</h1>
    ${across(`仕入先 S10482<h2>${p.recipient()}　御中</h2>TEL ${recipient.phone}　FAX ${recipient.fax}<p>下記の通り注文致します。</p>`, `${pairs({ 注文番号: p.number(), 注文日: p.issued('slash'), 貴見積番号: 'Q-31877' }, 'grid')}${p.issuer()}<br>調達部 調達一課　${card.name}<br>〒${issuer.postal} ${p.address()}<br>TEL ${p.phone()}　FAX ${p.fax()}`)}
    ${across(pairs({ 納入期日: p.delivery('slash'), 納入場所: p.note('ship_to', '第二工場 受入検査場'), 検査完了期日: '納入後5営業日', 支払条件: '毎月20日締 翌月20日振込' }, 'ruled plain'), strip({ 承認: '<br><br>', 審査: '', 作成: '' }))}
    ${p.table({ 行: (_, n) => n, '品目コード<br>品名': (c) => `${c('product_code')}<br>${c('description')}`, 製番: (_, n) => `J25-0${410 + n}`, 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount' }, 'grid', { blank: 2 })}
    ${strip({ 本体金額: p.subtotal(), 消費税額: p.tax(), 注文金額合計: p.total() }, 'grid sums')}<small>本注文書に定めのない事項は取引基本契約書によります。現品票を添付のうえ納入してください。　様式 購-04 Rev.3</small>`,
};

export const schoolMaterialsOrder = {
  type: 'purchase_order',
  media: standard,
  font: 'serif',
  points: 12,
  lines: 3,
  print: (p, { card }) => `
    <p class="right">${p.issued('era')}</p><p>${p.recipient()}<br>営業ご担当者様</p>
    <p class="right">${p.issuer()}<br>学習教室事務局　${card.name}<br>TEL：${p.phone()}<br>FAX：${p.fax()}</p>
    <h2 class="centre">教室用消耗品の注文について</h2>
    <p>　平素より大変お世話になっております。下記の品を注文いたしますので、ご手配のほどよろしくお願いいたします。</p><p class="centre">記</p>
    <div style="margin-left:14mm">${p.each((c, n) => `<p>${wide(String(n))}．${c('description')}（品番 ${c('product_code')}）　……　${c('quantity')}${c('unit')}</p>`)}
    <p><br>希望納期：${p.delivery('era')}<br>送付先：${p.note('ship_to', '駅前校 2階 講師室')}</p><p>なお、授業の都合上、配達は13時以降にお願いします。</p></div><p class="right">以上</p>`,
};

export const seedMerchantOrder = {
  type: 'purchase_order',
  media: faxes,
  font: 'gothic',
  points: 11.5,
  lines: 4,
  included: true,
  print: (p, { issuer, recipient }) => `
    ${header(`${p.issued('iso')} 07:15`, `送信元:${p.fax()}`, `宛先:${recipient.fax}`, '1/1')}
    <h1 class="box centre" style="border-radius:12px;font-size:1.7em">農業資材　予約注文書</h1>
    ${across(`${p.recipient()}　行`, `申込日　${p.issued('initial')}`)}
    ${p.table({ 商品番号: 'product_code', '品　名': 'description', '価格(税込)': 'unit_price', 注文数: 'quantity', '金　額': 'amount' }, 'grid', { blank: 4, foot: `<tr><th colspan="4">お支払合計（税込）<td class="right">${p.total()}円` })}
    <table class="grid full"><tr><th rowspan="4" style="width:1em">ご注文者<th>名称<td>${filled(p.issuer())}<tr><th>住所<td>〒${issuer.postal} ${filled(p.address())}<tr><th>電話<td>${filled(p.phone())}<tr><th>会員番号<td>07-2241<tr><th colspan="2">受取方法<td>☑配達　□店頭引取<tr><th colspan="2">配達希望日<td>${filled(p.delivery('initial'))}</table>
    <p>上記をご記入のうえ FAX ${recipient.fax} へお送りください。</p>${strip({ 当社使用欄: '<br>', 受付: '', 入力: '', 出荷: '' }, 'grid sums')}`,
};

export const printerPaperOrder = {
  type: 'purchase_order',
  media: fine,
  paper: 'a5',
  font: 'gothic',
  points: 9.5,
  lines: 4,
  print: (p) => `
    ${across('<b style="font-size:1.7em">注　文　書</b>', p.issued('spaced'), `№ ${p.number()}`)}
    ${across(`<h2><u>${p.recipient()}　様</u></h2>下記のとおり注文いたします`, `<b>${p.issuer()}</b><br>${p.address()}<br>TEL ${p.phone()} FAX ${p.fax()}`)}
    <table class="grid full"><tr><th>納期<td>${p.delivery('yearless')} AM<th>受渡場所<td>${p.note('ship_to', '印刷工場 1F')}<th>支払条件<td>従来通り</table>
    ${p.table({ '品　　名': 'description', '数　量': (c) => `<div class="right">${c('quantity')} ${c('unit')}</div>`, '単　価': () => '', '金　額': () => '', '摘　要': (_, n) => (n === 1 ? '至急' : '') }, 'grid', { blank: 3 })}`,
};

export const garagePartsOrder = {
  type: 'purchase_order',
  media: standard,
  points: 12,
  lines: 4,
  print: (p, { recipient, card }) => `
    <h1 style="border-bottom:5px solid;font-size:1.7em">FAX送信状 兼 部品発注書</h1>
    ${across(pairs({ 'TO：': `${p.recipient()} 御中`, 'FAX：': recipient.fax, '送信日：': p.issued('dot'), '枚数：': '1枚（本紙含む）' }, 'plain'), pairs({ 'FROM：': p.issuer(), '担当：': card.name, 'TEL：': p.phone(), 'FAX：': p.fax() }, 'plain'))}
    <p>■至急　□ご確認ください　■ご返信ください</p><p>お世話になります。入庫車両（整理番号 8841）の整備用に下記を手配願います。</p>
    ${p.table({ 部品番号: 'product_code', 部品名称: 'description', 個数: 'quantity', '在庫<br>（貴社記入）': () => '有 ・ 無', '仕切価格<br>（貴社記入）': () => '' }, 'grid', { blank: 2 })}
    <p><b><u>${p.delivery('brief')} 必着</u></b>でお願いします。</p><p>間に合わないものがあればお電話ください。</p>`,
};

export const webAgencyCloudOrder = {
  type: 'purchase_order',
  media: fine,
  points: 9.5,
  lines: 3,
  print: (p, { issuer, recipient, card }) => `
    ${across(`<b style="font-size:1.3em">${p.recipient()} 御中</b><br>〒${recipient.postal}<br>${recipient.address}`, `<div class="right"><h1 style="margin:0">発注書</h1><p><b>${p.issuer()}</b><br>〒${issuer.postal}<br>${p.address()}<br>TEL: ${p.phone()}<br>${card.email}</p>発注書番号: ${p.number()}<br>発注日: ${p.issued('slash')}<br>納品期限: ${p.delivery('slash')}</div>`)}
    <p>件名: 新オフィス開設 備品調達</p><h2 style="width:55%;border-bottom:1px solid">${across('発注金額', `${p.total()} 円`)}</h2>
    ${p.table({ 品目: 'description', 単価: 'unit_price', 数量: 'quantity', 単位: 'unit', 価格: 'amount' }, 'ruled dark', { blank: 5 })}
    ${pairs({ 小計: p.subtotal(), '消費税 (10%)': p.tax(), 合計: `<b>${p.total()}</b>` }, 'ruled sums', 'width:40%')}
    <div class="box">備考<br>納品場所: ${p.note('ship_to', '開発センター 神奈川県藤沢市朝日町4-12-7')}<br>請求書はPDFにてメールでお送りください。（稟議番号 RG-0932）</div>`,
};

export const giftShopWholesaleOrder = {
  type: 'purchase_order',
  media: ['fine-fax', 'standard-fax'],
  paper: 'landscape',
  points: 11,
  lines: 6,
  print: (p, { recipient, card, lines }) => `
    ${header(p.issuer(), `FAX番号:${p.fax()}`, `${p.issued()} 10:26`, 'P.1')}
    ${across('<b style="font-size:1.7em">ORDER SHEET ／ 卸注文書</b>', `${p.recipient()} 宛　<b>FAX ${recipient.fax}</b>`)}
    <div style="display:flex;gap:6mm"><div style="width:36%">${pairs({ 発注日: p.issued('slash'), 御社名: p.issuer(), ご担当: card.name, TEL: p.phone(), '御社発注No.': p.number(), 納品先: p.note('ship_to', '雑貨館 本町店'), 希望納期: p.delivery('slash'), 掛率: '60%' }, 'grid full')}</div>
    <div style="flex:1">${p.table({ 品番: 'product_code', 品名: 'description', 上代: (_, n) => `<div class="right">${p.money(Math.round(lines[n - 1].unit_price / 0.6))}</div>`, 下代: 'unit_price', 数量: 'quantity', 下代金額: 'amount' }, 'grid', { blank: 4, foot: `<tr><td colspan="5" class="right">下代合計（税抜）<td class="right">${p.subtotal()}` })}</div></div>
    <p>欠品時：☑ 入荷次第発送　□ キャンセル　　　下代3万円以上で送料無料（離島を除く）</p>`,
};

export const pharmacyStockOrder = {
  type: 'purchase_order',
  media: standard,
  font: 'mono',
  points: 11,
  lines: 9,
  print: (p) => `
    ${across(`発注日時：${p.issued('slash')} 17:32`, '頁： 1')}<h2 class="centre">＜＜　発　注　リ　ス　ト　＞＞</h2>
    <p>発注先：0003　${p.recipient()}　御中<br>発注元：${p.issuer()}　調剤部<br>　　　　${p.address()}<br>　　　　TEL ${p.phone()} / FAX ${p.fax()}<br>発注№：${p.number()}</p>
    ${p.table({ NO: (_, n) => n, JAN: 'jan', 商品名称: 'description', 発注数: 'quantity', 単位: 'unit', 区分: (_, n) => (n === 4 ? '急配' : '定期') }, 'headed')}<hr>
    <p class="right">以上　9 品目</p><p>コメント：使用期限1年以上のものをお願いします。</p>`,
};

export const instrumentsPurchaseOrder = {
  type: 'purchase_order',
  english: true,
  media: fine,
  paper: 'letter',
  points: 9.5,
  lines: 5,
  rates: [8],
  print: (p, { recipient, card }) => `<div style="font-family:'Nimbus Sans'">
    ${across(`<h2>${p.issuer()}</h2>${p.address()}<br>Phone: ${p.phone()}<br>Fax: ${p.fax()}`, `<h1 style="color:#568">PURCHASE ORDER</h1>${pairs({ DATE: p.issued('american'), 'PO #': p.number() }, 'grid sums')}`)}
    ${strip({ VENDOR: `${p.recipient()}<br>${recipient.address}<br>Phone: ${recipient.phone}`, 'SHIP TO': `${p.note('ship_to', 'Receiving Dock B, 48 Mill Court, Riverton, OR 97204')}<br>Phone: (503) 555-0142` }, 'dark plain full')}
    ${strip({ REQUISITIONER: card.name, 'SHIP VIA': 'Ground', 'F.O.B.': 'Origin', TERMS: 'Net 45', 'REQUIRED BY': p.delivery('american') }, 'grid dark full centre')}
    ${p.table({ 'ITEM #': 'product_code', DESCRIPTION: 'description', QTY: 'quantity', 'UNIT PRICE': 'unit_price', TOTAL: 'amount' }, 'upright dark', { blank: 7 })}
    ${across('<p class="box">Comments or Special Instructions<br>Per your quote Q-4471. Show the PO number on all cartons.</p>', pairs({ SUBTOTAL: p.subtotal(), TAX: p.tax(), SHIPPING: '-', '<b>TOTAL</b>': `<b>$ ${p.total()}</b>` }, 'sums'))}<p>Authorized by ______________________</p></div>`,
};

export const janitorialFaxOrder = {
  type: 'purchase_order',
  english: true,
  media: standard,
  font: 'serif',
  points: 11.5,
  lines: 5,
  print: (p, { recipient, card }) => `
    <h1 class="centre">Fax Order Form</h1><p class="centre">Send to: <b>${p.recipient()}</b><br>Order fax ${recipient.fax} &nbsp;|&nbsp; Helpline ${recipient.phone}</p>
    <b>YOUR DETAILS</b><table class="ruled plain full"><tr><th>Company<td>${p.issuer()}<th>Account no.<td>HB2290<tr><th>Address<td colspan="3">${p.address()}<tr><th>Telephone<td>${p.phone()}<th>Ordered by<td>${card.name}<tr><th>Order date<td>${p.issued('abbreviated')}<th>Order no.<td>${p.number()}</table>
    ${p.table({ 'Cat. no.': 'product_code', Product: 'description', Quantity: 'quantity', Unit: 'unit' }, 'grid', { blank: 5 })}
    <p>Deliver to: <u>${p.note('ship_to', 'Main Kitchen Stores')}</u><br>Delivery date wanted: <u>${p.delivery('abbreviated')}</u></p><p>Substitutes accepted? &nbsp; [ ] Yes &nbsp; [X] No</p><small>Goods are charged at your contract prices. Our standard terms of sale apply.</small>`,
};
