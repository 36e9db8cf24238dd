import { across, pairs, strip, wide } from '../../printer.js';

export const dentalLabOrder = {
  type: 'purchase_order',
  font: 'gothic',
  points: 12,
  lines: 5,
  print: (p, { recipient, card }) => `
    <h1 class="centre box">材料発注票（ＦＡＸ専用）</h1>
    <table class="grid full"><tr><th rowspan="2">宛<br>先<td>${p.recipient()}　御中<th rowspan="4">発<br>信<br>元<td>${p.issuer()}
    <tr><td>FAX ${recipient.fax}<td>${p.address()}
    <tr><th>日付<td>${p.issued('initial')}<td>TEL ${p.phone()}
    <tr><th>担当<td>${card.name}<td>FAX ${p.fax()}</table>
    ${p.table({ メーカー: (_, n) => ['松葉', '東和', 'KDS'][n % 3], 'カタログNo.': 'product_code', 製品名: 'description', 発注数: 'quantity', 包装: 'unit' }, 'grid', { blank: 5 })}
    <p>${p.delivery('yearless')}までに納品をお願いします。木曜午後は休診です。</p>`,
};

export const hotelPurchasingOrder = {
  type: 'purchase_order',
  paper: 'landscape',
  points: 11,
  lines: 7,
  print: (p) => `
    ${across(`<h2>${p.recipient()} 様</h2>仕入先CD 004120`, '<h1 class="spaced">発注書</h1>', strip({ 支配人: '<br><br>', 購買: '', 起票: '' }))}
    ${across(strip({ 発注伝票番号: p.number(), 発注年月日: p.issued('slash'), 納品指定日: p.delivery('slash'), 納品部署: p.note('ship_to', '宴会厨房') }, 'grid shaded centre'), `${p.issuer()}　購買課<br>${p.address()}<br>電話 ${p.phone()}　FAX ${p.fax()}`)}
    ${p.table({ 品目CD: 'product_code', '品名・規格': 'description', 入数: (_, n) => [1, 6, 12][n % 3], 発注数量: 'quantity', 単位: 'unit', 契約単価: 'unit_price', 金額: 'amount' }, 'ruled shaded')}
    ${across('納品書には発注伝票番号を記入してください。', `税抜合計　${p.subtotal()} 円`)}`,
};

export const farmSupplyOrder = {
  type: 'purchase_order',
  font: 'serif',
  points: 12,
  lines: 4,
  print: (p, { issuer }) => `
    <p>${p.recipient()}<br>　資材センター　御中</p><h1 class="centre"><u>注　文　書</u></h1>
    <p>いつもお世話になっております。下記のとおり注文いたします。</p><p class="centre">記</p>
    ${p.table({ 品名: 'description', 品番: 'product_code', 数量: (cell) => `${wide(String(cell('quantity')))} ${cell('unit')}`, 摘要: (_, n) => (n === 2 ? '前回と同じ物' : '') }, 'ruled')}
    <p>１．納期　${p.delivery('era')}<br>２．受渡場所　${p.note('ship_to', '弊社 東集荷場')}<br>３．支払　月末締め翌月末払い</p>
    <p class="right">以上</p><p>${p.issued('era')}</p>
    <p style="margin-left: 50%">〒${issuer.postal}<br>${p.address()}<br>${p.issuer()}　㊞<br>電話 ${p.phone()}</p>`,
};

export const salonReorder = {
  type: 'purchase_order',
  points: 11,
  lines: 6,
  print: (p, { recipient, card }) => `
    ${across('<h1>追加発注シート</h1>', `<div class="box">${p.recipient()} 行<br><b>FAX ${recipient.fax}</b><br>15時までのご注文は当日出荷</div>`)}
    <table class="grid full"><tr><th>ご注文日<td>${p.issued('spaced')}<th>お得意様No.<td>70315
    <tr><th>貴店名<td>${p.issuer()}<th>ご担当<td>${card.name}
    <tr><th>TEL<td>${p.phone()}<th>着日指定<td>${p.delivery('brief')}</table>
    ${p.table({ 商品名: 'description', JANコード: 'jan', 品番: 'product_code', 上代: (_, n) => `¥${(n * 700 + 800).toLocaleString('en-US')}`, ご注文数: 'quantity' }, 'grid dark', { blank: 3 })}
    <p>※ 合計15,000円（税抜）未満のご注文は送料800円を申し受けます。</p>`,
};

export const shipyardOrder = {
  type: 'purchase_order',
  font: 'mono',
  points: 10.5,
  lines: 4,
  print: (p) => `
    ${across('<h2>購買注文書 / PURCHASE ORDER</h2>', `注番 P/O No. ${p.number()}<br>発行日 Date ${p.issued('iso')}`)}<hr>
    ${across(`発注先 Supplier<br>${p.recipient()} 御中`, `発注者 Buyer<br>${p.issuer()}<br>${p.address()}<br>TEL ${p.phone()}`)}
    ${pairs({ '工事番号 Job': 'S-2218', '納入場所 Place': p.note('ship_to', '第2ドック 艤装倉庫'), '納期 Delivery': p.delivery('iso') }, 'plain')}
    ${p.table({ '項<br>Item': (_, n) => n * 10, '図番<br>Dwg No.': 'product_code', '名称<br>Name': 'description', "数量<br>Q'ty": 'quantity', '単価<br>Price': 'unit_price', '金額<br>Amount': 'amount' }, 'grid')}
    ${pairs({ '小計 Subtotal': p.subtotal(), '消費税 Tax': p.tax(), '合計 Total': `JPY ${p.total()}` }, 'ruled sums')}`,
};

export const storeReplenishment = {
  type: 'purchase_order',
  english: true,
  paper: 'letter',
  font: 'mono',
  points: 10,
  lines: 5,
  media: ['pdf', 'fine-fax'],
  print: (p, { recipient }) => `
    ${across(`${p.issuer()}<br>${p.address()}<br>VOICE ${p.phone()}`, `<b>** PURCHASE ORDER **</b><br>P/O NBR ${p.number()}<br>ENTERED ${p.issued('american')}`)}<br>
    ${across(`BUY FROM:<br>${p.recipient()}<br>${recipient.address}`, `DROP AT:<br>${p.note('ship_to', 'Eastside Branch')}`)}
    ${strip({ BUYER: 'DW', TERMS: '2% 10 NET 30', FOB: 'DEST', 'DUE IN': p.delivery('american') }, 'headed full centre')}
    ${p.table({ ORD: 'quantity', UM: 'unit', 'MFR PART': 'product_code', DESCRIPTION: 'description', COST: 'unit_price', EXTENSION: 'amount' }, 'headed')}
    ${across('5 LINES. NO BACKORDERS.', `MERCHANDISE $${p.subtotal()}`)}`,
};

export const labDeliveryNote = {
  type: 'delivery_note',
  points: 10,
  lines: 4,
  print: (p, { recipient }) => `
    ${across(`〒${recipient.postal}<br>${recipient.address}<br><b>${p.recipient()}</b><br>分析研究室　御中`, `<h1>納品明細書</h1>${pairs({ 出荷伝票: p.number(), 発行: p.issued('dot'), 貴注文番号: 'K-88012' }, 'ruled')}`)}
    <p>お届け先：${p.note('ship_to', '研究棟3階 試薬庫')}</p>
    ${p.table({ 製品コード: 'product_code', 製品名: 'description', 'Lot No.': (_, n) => `L${2400 + n * 37}`, 使用期限: (_, n) => `2028/0${n}`, 受注数: (cell) => cell('quantity'), 今回納品数: 'quantity', 残: () => 0 }, 'upright shaded')}
    <p>品違い・破損は7日以内にご連絡ください。</p><hr>
    <p class="centre">${p.issuer()}　${p.address()}<br>Tel.${p.phone()}　Fax.${p.fax()}</p>`,
};
