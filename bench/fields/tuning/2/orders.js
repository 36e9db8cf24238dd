import { across, pairs, strip } from '../../printer.js';

export const restaurantOrder = {
  type: 'purchase_order',
  points: 13,
  lines: 6,
  print: (p, { recipient, card }) => `
    <div class="box centre">送信先 FAX ${recipient.fax}（24時間受付）</div>
    <h1>${p.recipient()} 御中　<small>食材発注書</small></h1>
    <table class="grid full">
      <tr><th>発注日<td>${p.issued('slash')}<th>お届け日<td>${p.delivery('brief')}（金）
      <tr><th>お客様名<td>${p.issuer()}<th>ご担当<td>${card.name}
      <tr><th>TEL<td>${p.phone()}<th>FAX<td>${p.fax()}
    </table>
    ${p.table({ 品名: 'description', コード: 'product_code', ご注文数: 'quantity', 単位: 'unit' }, 'grid', { blank: 2 })}
    <div class="box">通信欄<br>裏口からお願いします</div>`,
};

export const systemPrintedOrder = {
  type: 'purchase_order',
  font: 'mono',
  paper: 'landscape',
  lines: 8,
  print: (p) => `
    ${across(`仕入先 0031 ${p.recipient()} 殿`, '＊＊＊　注　文　書　＊＊＊', `${p.issued('slash')}　PAGE 1`)}
    <p>注文NO ${p.number()}　　納入先 ${p.note('ship_to', '中央配送センター')}　　納入指定日 ${p.delivery('slash')}</p>
    ${p.table({ SEQ: (_, n) => `00${n}`, 自社品番: 'product_code', ＪＡＮ: 'jan', 品名規格: 'description', 発注数量: 'quantity', 原単価: 'unit_price', 原価金額: 'amount' }, 'headed plain')}
    <p class="right">＊ 税抜合計　${p.subtotal()}</p>
    <p class="right">${p.issuer()}　商品部<br>TEL ${p.phone()}　FAX ${p.fax()}</p>`,
};

export const coverAndOrder = {
  type: 'purchase_order',
  font: 'serif',
  points: 11.5,
  lines: 4,
  print: (p, { card }) => `
    <h1 class="centre">部品注文書（至急）</h1>
    ${across(
      pairs(
        { 宛先: `${p.recipient()} 様`, 件名: '補修部品の件', 日付: p.issued('era') },
        'ruled plain',
      ),
      pairs(
        { 発信元: p.issuer(), 担当: card.name, 'Ｔ Ｅ Ｌ': p.phone(), 'Ｆ Ａ Ｘ': p.fax() },
        'ruled plain',
      ),
    )}
    <p>いつもお世話になっております。下記をお願いします。</p>
    ${p.table({ '': (_, n) => `(${n})`, 部品名: 'description', 部品番号: 'product_code', 必要数: (cell) => `${cell('quantity')}${cell('unit')}` }, 'ruled')}
    <p>■希望納期　${p.delivery('yearless')}まで<br>■送り先　${p.note('ship_to', '北工場 保全課')}</p>`,
};

export const chainSlip = {
  type: 'delivery_note',
  paper: 'landscape',
  font: 'gothic',
  lines: 5,
  print: (p) => `
    <h1 class="centre">納品書（控）</h1>
    ${strip({ 得意先名: p.recipient(), 伝票番号: p.number(), 伝票日付: p.issued('short'), 納品日: p.delivery('short') }, 'grid full centre')}
    ${p.table({ '品名・規格': 'description', 商品コード: 'product_code', ケース: () => 1, 数量: 'quantity', 単価: 'unit_price', 金額: 'amount' }, 'grid', { blank: 1 })}
    ${across(`${p.issuer()}<br>${p.address()}<br>電話 ${p.phone()} ／ FAX ${p.fax()}`, strip({ 受領印: '<br><br>' }), pairs({ 本体計: p.subtotal(), 税: p.tax(), 合計: p.total() }, 'grid sums'))}`,
};

export const packingSlip = {
  type: 'delivery_note',
  english: true,
  paper: 'letter',
  print: (p, { recipient }) => `
    ${across('<h1>Packing Slip</h1>', `<b>${p.issuer()}</b><br>${p.address()}<br>T: ${p.phone()}`)}
    ${across(`<u>Customer</u><br>${p.recipient()}<br>${recipient.address}`, pairs({ 'Slip No.': p.number(), Date: p.issued('iso'), 'Your PO': '77120' }, 'plain'))}
    ${p.table({ SKU: 'product_code', Item: 'description', Ordered: () => 200, Shipped: 'quantity' }, 'grid dark')}
    <p>Received by: ____________________</p>`,
};
