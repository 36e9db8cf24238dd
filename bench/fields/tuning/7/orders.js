import { across, pairs, strip, wide } from '../../printer.js';

const order = (...media) => ({ type: 'purchase_order', media });
const faxHeader = (...parts) =>
  `<div style="font: 9pt 'Noto Sans Mono CJK JP'; margin-bottom: 1.2em">${across(...parts)}</div>`;

// Without prices.

export const wholesalerOrderSheet = {
  ...order('fine-fax', 'standard-fax'),
  font: 'gothic',
  points: 12,
  lines: 6,
  print: (p, { issuer, recipient, card }) => `
    ${faxHeader(`${p.issued('slash')} 08:51`, p.fax(), p.issuer(), 'P.01')}
    <div class="centre">▲ ▲ ▲　送信方向　▲ ▲ ▲</div><h1 class="centre">ＦＡＸご注文書</h1>
    ${across(`<big>${p.recipient()}　受注センター 行</big>`, `<b>FAX ${recipient.fax}</b>`)}
    <table class="grid shaded full"><tr><th>ご注文日<td>${p.issued()}<th>お客様コード<td>118-2046
    <tr><th>貴社名<td>${p.issuer()}<th>ご担当者名<td>${card.name} 様
    <tr><th>ご住所<td colspan="3">〒${issuer.postal}　${p.address()}
    <tr><th>電話番号<td>${p.phone()}<th>FAX番号<td>${p.fax()}
    <tr><th>配達希望日<td>${p.delivery('yearless')}<th>時間帯<td>■午前　□午後</table>
    ${p.table({ '': (_, n) => n, 商品番号: 'product_code', 商品名: 'description', 数量: 'quantity', 単位: 'unit' }, 'grid shaded', { blank: 4 })}
    <div class="box" style="height: 3.5em">通信欄</div>
    <p><small>正午までのご注文は翌営業日にお届けします。番号のおかけ間違いにご注意ください。<br>お問い合わせ　TEL ${recipient.phone}（月〜金 9:00〜17:00）</small></p>`,
};

export const preprintedGoodsList = {
  ...order('pdf', 'fine-fax'),
  points: 11,
  lines: 5,
  print: (p, { recipient, card }) => `
    ${across('<h1>定番品 注文表</h1>', `<p class="right">送信先　${p.recipient()}<br>FAX：${recipient.fax}</p>`)}
    ${across(pairs({ 得意先名: p.issuer(), 発注担当: card.name, ご連絡先: p.phone() }), pairs({ 発注日: p.issued('slash'), 納品日: p.delivery('slash'), 配送コース: 'B-3' }))}
    <p>必要な商品の数量欄にご記入ください。</p>
    <table class="grid shaded full"><tr><th>コード<th>商品名<th>単位<th>数量<th>備考
    ${p.each((cell, n) => `<tr><td>${cell('product_code')}<td>${cell('description')}<td class="centre">${cell('unit')}<td class="right"><b>${cell('quantity')}</b><td>${n % 2 ? '' : `<tr><td>${cell('product_code').slice(0, -3)}0${n}7<td>${n === 2 ? 'ポリ袋 45L' : 'ペーパータオル'}<td class="centre">箱<td><td>`}`)}
    ${'<tr><td>&nbsp;<td><td><td><td>'.repeat(5)}</table>
    <p>※表にない商品は空欄にご記入ください。<br>※前日15時締切。日曜・祝日の配送はお休みです。</p>
    ${strip({ 弊社使用欄: '<br><br>', 受付: '', 入力: '', 照合: '' }, 'grid sums')}`,
};

export const coverSheetOrder = {
  ...order('fine-fax', 'standard-fax'),
  font: 'serif',
  points: 13,
  lines: 3,
  print: (p, { recipient, card }) => `
    ${faxHeader(`${p.issued('short')}-13:07`, `発信元:${p.issuer()}`, '1/1')}
    <h1 style="border-bottom: 4px solid; font-size: 1.7em">FAX送信状 兼 注文書</h1>
    ${across(`送信先：<br>${p.recipient()}<br>営業部　松井 様<br>FAX ${recipient.fax}`, `発信者：<br>${p.issuer()}<br>${card.name}<br>TEL ${p.phone()}<br>FAX ${p.fax()}`)}<hr>
    送信日：${p.issued('era')}　　枚数：本紙のみ1枚<br>☑至急　□ご確認ください　☑ご返信ください<hr>
    <p>いつも大変お世話になっております。<br>以下の商品の手配をお願いいたします。</p>
    <table style="margin-left: 1em">${p.each((cell, n) => `<tr><td>${wide(String(n))}．<td>${cell('description')}<td>（品番 ${cell('product_code')}）<td class="right">${cell('quantity')} ${cell('unit')}`)}</table>
    <p>希望納期：${p.delivery('yearless')}<br>送り先：${p.note('ship_to', '本社 資材置場')}</p><p>欠品の場合はお電話ください。よろしくお願いいたします。</p>`,
};

export const siteMaterialsRequest = {
  ...order('pdf', 'standard-fax'),
  font: 'gothic',
  points: 12,
  lines: 5,
  print: (p, { card }) => `
    ${across('<h1>資材注文書</h1>', `<p>注文№ ${p.number()}<br>注文日 ${p.issued('initial')}</p>`)}
    <h2><u>${p.recipient()}　御中</u></h2>
    <table class="grid full"><tr><th>工事名<td colspan="3">緑ヶ丘集会所 内装工事<tr><th>搬入場所<td colspan="3">${p.note('ship_to', '緑ヶ丘作業所')}
    <tr><th>搬入日<td>${p.delivery('initial')}<th>時間<td>朝一（8:00）<tr><th>荷受人<td>${card.name}　${card.mobile}<th>車両<td>2t車まで</table>
    ${p.table({ '品　　名': 'description', '型　番': 'product_code', 単位: 'unit', '数　量': 'quantity', 置場: (_, n) => (n < 3 ? '1階' : '2階') }, 'grid', { blank: 6 })}
    ${across('<p>単価は取決めによる。<br>到着30分前に荷受人へ連絡のこと。</p>', `<div class="box"><b>${p.issuer()}</b>　工事部<br>${p.address()}<br>TEL ${p.phone()}<br>FAX ${p.fax()}</div>`)}`,
};

export const handheldTerminalOrder = {
  ...order('fine-fax', 'standard-fax'),
  paper: 'landscape',
  font: 'mono',
  points: 11.5,
  lines: 9,
  print: (p) => `
    ${faxHeader(`${p.issued('iso')} 05:30 自動送信`, 'JOB 88213', '001/001')}
    ${across(`取引先 7204　${p.recipient()} 様`, '<b style="font-size: 1.4em">＜ 発 注 リ ス ト ＞</b>', `${p.issuer()}<br>TEL ${p.phone()} FAX ${p.fax()}`)}
    <p>発注番号：${p.number()}　　発注日：${p.issued('short')}　　納品予定日：${p.delivery('short')}　　便：1<br>納品店舗：${p.note('ship_to', '桜台駅前店')}</p>
    ${p.table({ NO: (_, n) => `0${n}`, ＪＡＮ: 'jan', 商品ｺｰﾄﾞ: 'product_code', '商　品　名': 'description', 部門: (_, n) => 21 + (n % 2), 発注数: 'quantity', 欠品連絡: () => '[　　　]' }, 'headed')}<hr>
    ${across('欠品・終売は当日10時までにご連絡ください。', '明細 9 件　＊＊ 以上 ＊＊')}`,
};

export const partsOrderWithReply = {
  ...order('pdf', 'fine-fax'),
  points: 10.5,
  lines: 4,
  print: (p, { recipient, card }) => `
    <h1 class="centre">部品発注書 兼 納期回答書</h1>
    ${across(`<big>${p.recipient()}　御中</big><br>部品課 ご担当者様<br>FAX ${recipient.fax}`, `発行日：${p.issued()}<br>手配No.：${p.number()}<p><b>${p.issuer()}</b><br>生産管理課　${card.name}<br>TEL ${p.phone()} / FAX ${p.fax()}</p>`)}
    <p>下記部品を発注します。太枠内に納期をご記入のうえ、本日中にご返信ください。</p>
    <style>.lines td:last-child { border: 3px solid; width: 6em }</style>
    ${p.table({ 製番: (_, n) => `M25-${118 + (n >> 1)}`, '部品番号<br>部品名称': (cell) => `${cell('product_code')}<br>${cell('description')}`, 手配数: 'quantity', 要求納期: () => p.delivery('slash'), 回答納期: () => '　　／' }, 'grid', { blank: 3 })}
    ${pairs({ 納入先: p.note('ship_to', '第一工場 受入検査場'), 特記事項: '現品票を添付してください。分納の場合は事前連絡のこと。' }, 'grid full')}
    <p style="border-top: 1px dashed; padding-top: 1em">【貴社記入欄】　上記の注文を承りました。</p>${strip({ 回答日: '　　年　　月　　日', ご担当者: '　　　　　　　', 印: '　　' })}
    <p class="right"><small>様式 購-07（第3版）</small></p>`,
};

export const distributorFaxForm = {
  ...order('fine-fax', 'standard-fax'),
  english: true,
  paper: 'letter',
  points: 12,
  lines: 5,
  print: (p, { recipient, card }) => `
    ${faxHeader(`${p.issued('american')} 10:14 AM`, `FAX ${p.fax()}`, 'PAGE 01/01')}<div style="font-family: 'Nimbus Sans'">
    ${across('<h1>Fax Order Form</h1>', `<p class="right">Send to: <b>${p.recipient()}</b><br>Order desk fax ${recipient.fax}</p>`)}
    <b>CUSTOMER INFORMATION</b>
    <table class="ruled plain full"><tr><th>Company:<td>${p.issuer()}<th>Account #:<td>30-7741<tr><th>Address:<td colspan="3">${p.address()}
    <tr><th>Phone:<td>${p.phone()}<th>Fax:<td>${p.fax()}<tr><th>Ordered by:<td>${card.name}<th>Order date:<td>${p.issued('american')}
    <tr><th>Your PO #:<td>${p.number()}<th>Date needed:<td>${p.delivery('american')}<tr><th>Deliver to:<td colspan="3">${p.note('ship_to', 'Maintenance Shop')}</table>
    ${p.table({ 'Catalog No.': 'product_code', Qty: 'quantity', Unit: 'unit', 'Item Description': 'description' }, 'grid', { blank: 4 })}
    <p>Shipping: [X] Ground &nbsp; [ ] 2nd Day &nbsp; [ ] Will Call</p><p><small>Orders received by 2 PM ship the same day. Contract pricing applies.</small></p></div>`,
};

// With prices.

export const chainStoreOrderSlip = {
  ...order('pdf', 'fine-fax'),
  paper: 'landscape',
  font: 'mono',
  points: 10.5,
  lines: 6,
  print: (p, { lines }) => `
    ${across('<h2 class="spaced">発注伝票</h2>', '定番　EOS', `TEL ${p.phone()}`)}
    ${across(pairs({ 社名: p.issuer(), 納品先: p.note('ship_to', '東部物流センター') }), strip({ '社・店コード': '0012-045', 分類: '310', 伝票区分: '11', 伝票番号: p.number(), 取引先コード: '058812' }, 'grid centre'))}
    ${across(pairs({ 取引先名: `${p.recipient()} 様` }), strip({ 発注日: p.issued('short'), 納品日: p.delivery('short'), 便: '2' }, 'grid centre'))}
    ${p.table({ '品名・規格': 'description', JANコード: 'jan', 単位: 'unit', 数量: 'quantity', 訂正後数量: () => '', 原単価: 'unit_price', 原価金額: 'amount', 売単価: (_, n) => `<div class="right">${p.money(lines[n - 1].unit_price * 2)}</div>`, 売価金額: (_, n) => `<div class="right">${p.money(lines[n - 1].amount * 2)}</div>` }, 'grid', { blank: 3 })}
    ${across(strip({ 検収印: '<br><br>', 担当印: '' }), '<p>金額は税抜です。</p>', strip({ 原価金額合計: p.subtotal(), 売価金額合計: p.money(p.sums.subtotal * 2) }, 'grid right'))}`,
};

export const subcontractOrder = {
  ...order('pdf', 'fine-fax'),
  font: 'serif',
  points: 10,
  lines: 4,
  print: (p, { issuer, recipient }) => `
    ${across('取引先控', '<h1 class="spaced">注文書</h1>', `注文番号　${p.number()}<br>注文年月日　${p.issued('slash')}`)}
    ${across(`〒${recipient.postal}　${recipient.address}<h2>${p.recipient()}　殿</h2>取引先コード　V20931`, `<b>${p.issuer()}</b><br>調達本部 資材部<br>〒${issuer.postal}　${p.address()}<br>TEL ${p.phone()}　FAX ${p.fax()}${strip({ 決裁: '<br><br>', 検討: '', 担当: '' }, 'grid sums')}`)}
    <p>取引基本契約に基づき、下記のとおり注文いたします。</p>
    <table class="grid shaded full"><tr><th>納入期日<td>${p.delivery('slash')}<th>納入場所<td>${p.note('ship_to', '相模原事業所 B棟')}<tr><th>検査完了期日<td>納入後7日以内<th>貴見積番号<td>Q-250771<tr><th>支払条件<td>毎月末日締 翌月25日払<th>支払方法<td>全額現金（銀行振込）</table>
    ${p.table({ 項番: (_, n) => `00${n}0`, 品目コード: 'product_code', 品目名称: 'description', 注文数量: 'quantity', 単位: 'unit', 注文単価: 'unit_price', 注文金額: 'amount' }, 'grid shaded', { blank: 5 })}
    ${pairs({ 本体価格計: p.subtotal(), 消費税等: p.tax(), 注文総額: p.total() }, 'grid shaded sums')}
    <small>1. 本書受領後3日以内にお申し出がない場合は、承諾されたものとみなします。<br>2. 納品書・請求書には必ず注文番号を記載してください。<br>3. 支給材：無</small>`,
};

export const catalogueOrderForm = {
  ...order('pdf', 'standard-fax'),
  points: 11.5,
  lines: 4,
  included: true,
  print: (p, { issuer, recipient, card }) => `
    <div class="box" style="border-width: 3px">${across('<b style="font-size: 1.7em">FAXオーダーシート</b><br>コピーしてお使いください', `${p.recipient()} 宛<br><b style="font-size: 1.3em">FAX ${recipient.fax}</b>`)}</div>
    <p class="right">お申込日　${p.issued('spaced')}</p><b>１ ご注文商品</b>
    ${p.table({ お申込番号: 'product_code', 商品名: 'description', '価格(税込)': 'unit_price', 個数: 'quantity', '小計(税込)': 'amount' }, 'grid', { blank: 2, foot: `<tr><td colspan="2" rowspan="2"><small>法人のお客様は送料無料です。</small><th colspan="2">送料<td class="right">無料<tr><th colspan="2">お支払合計<td class="right">${p.total()}円` })}
    <b>２ ご依頼主</b>
    <table class="grid plain full"><tr><th>会社名<td colspan="3">${p.issuer()}<tr><th>部署・お名前<td colspan="3">${card.department}　${card.name}<tr><th>ご住所<td colspan="3">〒${issuer.postal}　${p.address()}<tr><th>お電話<td>${p.phone()}<th>FAX<td>${p.fax()}</table>
    <b>３ お届け・お支払い</b>
    ${pairs({ お届け希望日: p.delivery('yearless'), お支払方法: '☑請求書払い　□代金引換　□銀行振込（前払い）' }, 'grid plain full')}
    <small>ご記入いただいた個人情報は、商品の発送にのみ使用します。　カタログ Vol.38</small>`,
};

export const spreadsheetOrder = {
  ...order('fine-fax', 'standard-fax'),
  font: 'gothic',
  points: 11.5,
  lines: 5,
  print: (p, { issuer, card }) => `
    ${faxHeader(`${p.issued()} 11時26分`, p.issuer(), 'NO.4471　P. 1')}
    <h1 class="centre">発　注　書</h1>
    ${across(`<h2><u>${p.recipient()}　御中</u></h2>下記の通り発注いたします。${pairs({ 件名: '定期補充分', 納期: p.delivery('slash'), 納品場所: p.note('ship_to', '弊社第二倉庫'), 支払条件: '月末締翌月末払' }, 'grid')}`, `No.　${p.number()}<br>発注日　${p.issued('slash')}<p>${p.issuer()}<br>〒${issuer.postal}<br>${p.address()}<br>TEL：${p.phone()}<br>FAX：${p.fax()}<br>担当：${card.name}</p>`)}
    <h2 style="border-bottom: 3px double; width: 60%">発注金額　${p.total()} 円（税込）</h2>
    ${p.table({ 型式: 'product_code', 内容: 'description', 数量: (cell) => `<div class="right">${cell('quantity')} ${cell('unit')}</div>`, '単価(税抜)': 'unit_price', '金額(税抜)': 'amount' }, 'grid', { blank: 3 })}
    ${pairs({ 小計: p.subtotal(), 消費税: p.tax(), 合計: p.total() }, 'grid sums', 'width: 38%')}`,
};

export const stationeryOrderSlip = {
  ...order('pdf', 'fine-fax'),
  paper: 'a5',
  font: 'serif',
  points: 9.5,
  lines: 4,
  print: (p) => `
    <div style="line-height: 1.35">${across('<h2 style="border-bottom: 3px double">注　文　書</h2>', p.issued('era'), `No. <u>${p.number()}</u>`)}
    ${across(`<p><big><u>${p.recipient()}　様</u></big></p>下記のとおり注文申し上げます`, `<div class="centre" style="font-family: IPAexGothic">${p.address()}<br><big>${p.issuer()}</big><br>TEL ${p.phone()}　FAX ${p.fax()}</div>`)}
    ${p.table({ '品　番': 'product_code', '品　　名': 'description', 数量: 'quantity', 単価: 'unit_price', '金額（税抜）': 'amount', 摘要: (_, n) => (n === 1 ? '急ぎ' : '') }, 'grid', { blank: 2, foot: `<tr><th colspan="4">合　計（税抜）<td class="right">¥${p.subtotal()}<td>` })}
    ${strip({ 納入期限: p.delivery('yearless'), 受渡場所: p.note('ship_to', '当社店舗'), 運送方法: '貴社便', 支払条件: '20日締' }, 'grid full centre')}</div>`,
};

export const procurementPortalOrder = {
  ...order('pdf', 'fine-fax'),
  points: 10,
  lines: 6,
  rates: [8, 10],
  print: (p, { card }) => `
    ${across('<small>Web受発注サービス　FAX配信</small>', '<small>1 / 1 ページ</small>')}<h2 style="border-left: 8px solid; padding-left: 0.5em">発注書（新規）</h2>
    <p><big>${p.recipient()} 御中</big><br>以下の内容で発注がありました。ご確認ください。</p>
    ${across(pairs({ 取引ID: '90417726', '発注No.': p.number(), 発注日時: `${p.issued('slash')} 22:18`, 納品希望日: p.delivery('slash'), 納品場所: p.note('ship_to', 'セントラルキッチン') }, 'ruled shaded plain'), pairs({ 発注元: p.issuer(), 住所: p.address(), TEL: p.phone(), FAX: p.fax(), 発注担当者: card.name }, 'ruled shaded plain'))}
    ${p.table({ '商品コード／商品名': (cell) => `[${cell('product_code')}] ${cell('description')}`, 単価: 'unit_price', 数量: 'quantity', 単位: 'unit', 金額: 'amount', 税率: 'tax_rate' }, 'ruled shaded')}
    ${across(`<p>${p.rates((rate, base, tax) => `${rate}%対象 ${base}円（消費税 ${tax}円）<br>`)}</p>`, pairs({ 商品合計: `${p.subtotal()}円`, 消費税: `${p.tax()}円`, 総合計: `${p.total()}円` }, 'grid sums'))}
    <p class="box">メッセージ：裏口の搬入口からお願いします。</p><small>このFAXは送信専用です。お問い合わせは発注元へ直接お願いします。</small>`,
};

export const templatePurchaseOrder = {
  ...order('pdf', 'fine-fax'),
  english: true,
  paper: 'letter',
  points: 10,
  lines: 5,
  print: (p, { recipient, card }) => `
    <div style="font-family: 'URW Gothic'">
    ${across(`<h2>${p.issuer()}</h2>${p.address()}<br>Phone: ${p.phone()}<br>Fax: ${p.fax()}`, `<h1 style="color: #458; margin: 0">PURCHASE ORDER</h1>${pairs({ DATE: p.issued('american'), 'PO #': p.number() }, 'grid sums')}`)}
    ${across(strip({ VENDOR: `${p.recipient()}<br>Sales Department<br>${recipient.address}<br>Phone: ${recipient.phone}` }, 'dark plain'), strip({ 'SHIP TO': p.note('ship_to', 'North Distribution Center 48 Depot Way, Riverton, OR 97214').replace(' 48 Depot Way', '<br>48 Depot Way') }, 'dark plain'))}
    ${strip({ REQUISITIONER: card.name, 'SHIP VIA': 'Ground', 'F.O.B.': 'Destination', 'REQUIRED BY': p.delivery('american') }, 'grid dark full centre')}
    ${p.table({ 'ITEM #': 'product_code', DESCRIPTION: 'description', QTY: 'quantity', 'UNIT PRICE': 'unit_price', TOTAL: 'amount' }, 'upright dark', { blank: 5 })}
    ${across(strip({ 'Comments or Special Instructions': 'Show our PO number on all cartons.<br>Receiving hours are 7:00 to 3:30.' }, 'grid shaded plain'), pairs({ SUBTOTAL: p.subtotal(), TAX: p.tax(), SHIPPING: '-', '<b>TOTAL</b>': `<b>$ ${p.total()}</b>` }, 'ruled sums'))}
    <p class="centre">If you have any questions about this purchase order, please contact<br>${card.name}, ${card.email}</p></div>`,
};
