import { across, pairs, strip, wide } from '../../printer.js';

export const schoolKitchenOrder = {
  type: 'purchase_order',
  font: 'serif',
  points: 12,
  lines: 6,
  print: (p, { card }) => `
    <p class="right">給食第 ${p.number()} 号<br>${p.issued('era')}</p><h1 class="centre">給食物資発注書</h1>
    ${across(`納入業者<br><u>${p.recipient()}　殿</u>`, `${p.issuer()}<br>栄養士　${card.name}<br>電話　${p.phone()}<br>ＦＡＸ　${p.fax()}`)}
    <p>次の物資を、指定の日時に納めてください。</p>
    ${strip({ 使用日: '別紙献立表による', 納入日時: `${p.delivery('yearless')} 8:30`, 検収場所: p.note('ship_to', '第二調理場') }, 'grid full centre')}
    ${p.table({ 物資番号: 'product_code', 食品名: 'description', 規格等: (_, n) => (n % 2 ? '国産' : ''), 使用量: 'quantity', 単位: 'unit', 検収印: () => '' }, 'grid', { blank: 3 })}`,
};

export const garagePartsOrder = {
  type: 'purchase_order',
  paper: 'landscape',
  font: 'gothic',
  points: 12,
  lines: 5,
  print: (p) => `
    ${across('<h1>部品オーダー票</h1>', pairs({ 送信日: p.issued('dot'), 整理番号: p.number() }))}
    ${across(`<h2>${p.recipient()} 部品課 行</h2>いつもお世話になります。下記の部品を注文します。`, `<div class="box">${p.issuer()}<br>${p.address()}<br>TEL ${p.phone()} / FAX ${p.fax()}</div>`)}
    ${p.table({ '': (_, n) => n, 純正品番: 'product_code', 部品名称: 'description', 個数: 'quantity', 区分: (_, n) => (n === 1 ? '至急' : '通常'), 回答欄: () => '' }, 'grid', { blank: 2 })}
    <p>希望納期：${p.delivery('brief')} 午前便　　欠品の場合はお電話ください。</p>`,
};

export const catalogueOrderForm = {
  type: 'purchase_order',
  points: 11,
  lines: 4,
  print: (p, { issuer, recipient, card }) => `
    <div class="centre"><h1>ＦＡＸご注文用紙</h1><h2>▲ 送信先 FAX ${recipient.fax} ▲</h2>${p.recipient()} 受注センター 行</div>
    <p class="right">ご記入日　${p.issued('spaced')}</p>
    ${pairs({ 'お名前（法人名）': p.issuer(), ご担当者: card.name, ご住所: `〒${issuer.postal}　${p.address()}`, お電話番号: p.phone(), FAX番号: p.fax() }, 'grid full')}
    ${p.table({ 掲載頁: (_, n) => 30 + 17 * n, お申込番号: 'product_code', 商品名: 'description', '販売価格<br>（税抜）': 'unit_price', ご注文数: 'quantity' }, 'grid shaded', { blank: 4 })}
    <p>配達ご希望日　${p.delivery('yearless')}　（土日祝を除く）</p><p>お支払方法　□代金引換　■請求書払い</p>`,
};

export const plantCallOff = {
  type: 'purchase_order',
  font: 'mono',
  points: 10.5,
  lines: 6,
  media: ['pdf', 'fine-fax'],
  print: (p) => `
    ${across(`作成 ${p.issued('slash')}`, '<h2>＊＊　注　文　書　＊＊</h2>', 'PAGE 1')}
    ${across(`取引先 ${p.recipient()} 御中`, `${p.issuer()} 資材部<br>TEL ${p.phone()}`)}
    <p>手配No ${wide(p.number())}　　受入場所 ${p.note('ship_to', '本社工場 資材受付')}</p>
    ${p.table({ 行: (_, n) => `0${n}`, 部番: 'product_code', 品名: 'description', 指示数: 'quantity', 単価: 'unit_price', 注文金額: 'amount', 納入指示日: () => p.delivery('short') }, 'headed')}
    <p class="right">注文金額計（税抜）　${p.subtotal()}</p><p>支払条件は現行の「支払方法等について」によります。</p>`,
};

export const universityOrder = {
  type: 'purchase_order',
  english: true,
  paper: 'letter',
  lines: 4,
  media: ['pdf', 'fine-fax'],
  print: (p, { recipient }) => `
    ${across(`<h2>${p.issuer()}</h2>Procurement Office<br>${p.address()}<br>Ph ${p.phone()}`, `<h1>PURCHASE ORDER</h1>${pairs({ 'Order ref.': p.number(), Raised: p.issued('abbreviated'), 'Wanted on site': p.delivery('abbreviated') }, 'plain')}`)}
    ${across(`<b>SUPPLIER</b><br>${p.recipient()}<br>${recipient.address}`, `<b>SEND GOODS TO</b><br>${p.note('ship_to', 'Central Stores')}`)}
    ${p.table({ Ln: (_, n) => n, 'Supplier ref': 'product_code', 'Goods or services': 'description', Qty: 'quantity', 'Cost each': 'unit_price', 'Line value': 'amount' }, 'upright')}
    ${pairs({ 'Order value': p.subtotal(), 'Est. tax': p.tax(), 'Total commitment (USD)': p.total() }, 'plain sums')}
    <p>Quote the order reference on all invoices.</p>`,
};

export const timberDeliveryNote = {
  type: 'delivery_note',
  paper: 'a5',
  points: 8.5,
  lines: 3,
  media: ['pdf', 'scan'],
  print: (p) => `
    ${across('<h2>納　品　書（お客様控）</h2>', strip({ 売上日: p.issued('slash'), 売上No: p.number(), 担当: '12' }, 'grid centre'))}
    ${across(`<br><u>${p.recipient()}　様</u><br>毎度ありがとうございます。`, `${p.issuer()}<br>${p.address()}<br>TEL(代) ${p.phone()}　登録番号 ${p.registration()}`)}
    ${p.table({ 'コード / 商品名': (cell) => `${cell('product_code')}　${cell('description')}`, 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount' }, 'upright')}
    ${strip({ 税抜額: p.subtotal(), '消費税額(10%)': p.tax(), 伝票計: p.total() }, 'grid sums')}`,
};
