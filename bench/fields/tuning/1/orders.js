import { across, pairs, strip } from '../../printer.js';

const banner = ({ issuer }) =>
  `<div style="position: fixed; top: 0; font: 8pt monospace">2026/06/30 09:41　FAX ${issuer.fax}　　　P.001</div><br>`;

export const faxOrderForm = {
  type: 'purchase_order',
  font: 'gothic',
  points: 12,
  print: (p, facts) => `${banner(facts)}
    <h1 class="centre">ＦＡＸ注文書</h1>
    ${across(`<h2>${p.recipient()}　行</h2>FAX ${facts.recipient.fax}`, `注文日　${p.issued('spaced')}`)}
    ${pairs({ 貴社名: p.issuer(), ご住所: p.address(), 電話番号: p.phone(), FAX番号: p.fax(), ご担当者: facts.card.name, 納品希望日: p.delivery('yearless') }, 'grid full')}
    ${p.table({ 商品コード: 'product_code', 商品名: 'description', 数量: 'quantity', 備考: () => '' }, 'grid', { blank: 4 })}
    <p>※15時までのご注文は当日出荷いたします。</p>`,
};

export const chainStoreOrder = {
  type: 'purchase_order',
  paper: 'landscape',
  font: 'mono',
  points: 11,
  lines: 9,
  print: (p) => `
    ${across('<h1>発 注 書</h1>', strip({ 発注番号: p.number(), 発注日: p.issued('short'), 納品日: p.delivery('short') }))}
    ${across(`発注先：${p.recipient()}`, `発注元：${p.issuer()}<br>TEL ${p.phone()}　FAX ${p.fax()}`)}
    ${p.table({ 行: (_, n) => n, JANコード: 'jan', 商品名: 'description', 入数: () => 12, 発注数: 'quantity' }, 'headed plain')}`,
};

export const factoryOrder = {
  type: 'purchase_order',
  font: 'serif',
  print: (p, { issuer }) => `
    <h1 class="spaced">注文書</h1>
    ${across(
      `<h2>${p.recipient()} 御中</h2>下記の通り注文いたします。`,
      `注文番号 ${p.number()}<br>${p.issued()}<p>${p.issuer()}<br>資材部 購買課<br>〒${issuer.postal} ${p.address()}<br>TEL:${p.phone()} FAX:${p.fax()}</p>`,
    )}
    ${pairs({ 納入場所: p.note('ship_to', '第二工場 資材倉庫'), 支払条件: '月末締め翌月末振込' }, 'ruled plain')}
    ${p.table({ 品番: 'product_code', 品名: 'description', 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount', 納期: () => p.delivery('brief') })}
    ${pairs({ 小計: p.subtotal(), 消費税: p.tax(), 発注金額: p.total() }, 'grid sums')}`,
};

export const twoTierOrder = {
  type: 'purchase_order',
  points: 11.5,
  print: (p, facts) => `${banner(facts)}
    ${across('<h1>発注票</h1>', `No.${p.number()}<br>発注日：${p.issued('initial')}`)}
    <h2>${p.recipient()} 受注センター 御中</h2>
    <p>希望納期：${p.delivery('initial')}（午前中）<br>納品先：${p.note('ship_to', '港南物流センター')}</p>
    ${p.table({ 'No.': (_, n) => n, '商品コード<br>商品名': (cell) => `${cell('product_code')}<br>${cell('description')}`, 数量: 'quantity', 単位: 'unit' })}
    <div class="box" style="margin-left: 50%">${p.issuer()}<br>${p.address()}<br>TEL ${p.phone()}<br>FAX ${p.fax()}</div>`,
};

export const letterOrder = {
  type: 'purchase_order',
  points: 12,
  font: 'serif',
  lines: 3,
  print: (p) => `
    <p class="right">${p.issued('era')}</p><p>${p.recipient()}<br>営業部 御中</p>
    <p class="right">${p.issuer()}<br>電話 ${p.phone()}</p>
    <h2 class="centre">注　文　書</h2>
    <p>平素は大変お世話になっております。下記の商品を注文いたしますので、ご手配をお願いいたします。</p>
    <p class="centre">記</p>
    ${p.table({ 型番: 'product_code', 品名: 'description', 数量: (cell) => `${cell('quantity')} ${cell('unit')}` }, 'plain')}
    <p>1. 納期　${p.delivery('era')}<br>2. 納品場所　${p.note('ship_to', '弊社本社倉庫')}</p><p class="right">以上</p>`,
};

export const englishOrder = {
  type: 'purchase_order',
  english: true,
  paper: 'letter',
  print: (p, { recipient }) => `
    ${across(`<h2>${p.issuer()}</h2>${p.address()}<br>Tel ${p.phone()}<br>Fax ${p.fax()}`, `<h1>PURCHASE ORDER</h1>PO Number: ${p.number()}<br>Date: ${p.issued('long')}`)}
    <br>${across(`<b>VENDOR</b><br>${p.recipient()}<br>${recipient.address}`, `<b>SHIP TO</b><br>${p.note('ship_to', 'Receiving Dock B')}`)}
    ${strip({ 'Ship Via': 'Ground', Terms: 'Net 30', 'Delivery Date': p.delivery('long') }, 'grid full centre')}
    ${p.table({ 'Part No.': 'product_code', Description: 'description', Qty: 'quantity', 'Unit Cost': 'unit_price', 'Line Total': 'amount' }, 'upright', { blank: 3 })}
    ${pairs({ Subtotal: p.subtotal(), Tax: p.tax(), Total: p.total() }, 'sums')}`,
};

export const slipDeliveryNote = {
  type: 'delivery_note',
  paper: 'a5',
  font: 'gothic',
  points: 9.5,
  lines: 4,
  print: (p) => `
    ${across('<h2>納　品　書</h2>', p.issued('spaced'), `伝票No. ${p.number()}`)}
    ${across(`<u>${p.recipient()}　様</u><br>下記のとおり納品いたしました`, `${p.issuer()}<br>${p.address()}<br>TEL ${p.phone()}<br>登録番号 ${p.registration()}`)}
    ${p.table({ '品番・品名': (cell) => `${cell('product_code')} ${cell('description')}`, 数量: 'quantity', 単価: 'unit_price', '金額（税抜）': 'amount' }, 'grid', { blank: 1 })}
    ${strip({ 税抜金額: p.subtotal(), 消費税額: p.tax(), 合計金額: p.total() }, 'grid sums')}`,
};

export const warehouseDeliveryNote = {
  type: 'delivery_note',
  print: (p, { recipient }) => `
    <h1>納品書</h1>
    ${across(
      `${recipient.address}<h2>${p.recipient()} 御中</h2>TEL ${recipient.phone}`,
      pairs({
        納品書番号: p.number(),
        発行日: p.issued('dot'),
        納品日: p.delivery('dot'),
        ご注文番号: 'W-20981',
      }),
    )}
    ${p.table({ 品番: 'product_code', JAN: 'jan', 品名: 'description', 納品数: 'quantity' }, 'ruled shaded')}
    <p>商品に不足や破損がございましたらご連絡ください。</p><hr>
    <p class="centre">${p.issuer()}<br>${p.address()}　TEL ${p.phone()}　FAX ${p.fax()}</p>`,
};
