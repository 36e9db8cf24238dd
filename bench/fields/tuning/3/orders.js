import { across, pairs, strip } from '../../printer.js';

export const clinicOrder = {
  type: 'purchase_order',
  points: 12,
  font: 'gothic',
  lines: 5,
  print: (p, { recipient, card }) => `
    <h2 class="centre">▲ FAX ${recipient.fax} ▲</h2>
    ${across('<h1>消耗品 ご注文用紙</h1>', `${p.recipient()} 宛`)}
    ${p.table({ お申込番号: 'product_code', 商品名・サイズ: 'description', 注文数量: 'quantity' }, 'grid shaded', { blank: 3 })}
    <b>お客様情報</b>
    <table class="grid full"><tr><th>ご注文日<td>${p.issued()}<th>配達希望日<td>${p.delivery('yearless')}
    <tr><th>法人名<td colspan="3">${p.issuer()}<tr><th>ご住所<td colspan="3">${p.address()}
    <tr><th>お電話<td>${p.phone()}<th>ＦＡＸ<td>${p.fax()}<tr><th>ご担当者名<td colspan="3">${card.name}</table>`,
};

export const wholesaleOrder = {
  type: 'purchase_order',
  paper: 'landscape',
  lines: 10,
  print: (p) => `
    ${across(`<h2>${p.recipient()}　御中</h2>`, '<h1>商品発注書</h1>', `${p.issuer()}<br>Tel ${p.phone()} / Fax ${p.fax()}`)}
    <p>発注No：${p.number()}　／　発注日：${p.issued('dot')}　／　店着日：${p.delivery('dot')}</p>
    ${p.table({ メーカー: () => '見本化学', 商品名称: 'description', 'JAN CODE': 'jan', 貴社品番: 'product_code', 入数: () => 20, 発注バラ数: 'quantity', 摘要: (_, n) => (n === 2 ? '特売分' : '') }, 'grid')}`,
};

export const subcontractOrder = {
  type: 'purchase_order',
  paper: 'a5',
  font: 'serif',
  points: 10,
  lines: 3,
  print: (p) => `
    ${across(`<u>${p.recipient()} 殿</u>`, '<h2>注　文　書</h2>', `注番 ${p.number()}<br>${p.issued('era')}`)}
    ${p.table(
      {
        図番: 'product_code',
        品名: 'description',
        員数: 'quantity',
        単価: 'unit_price',
        金額: 'amount',
      },
      'grid',
      {
        foot: `<tr><td colspan="4" class="right">合計（税別）<td class="right">${p.subtotal()}`,
      },
    )}
    ${across(strip({ 納期: p.delivery('initial'), 納入先: p.note('ship_to', '第三工場') }, 'grid centre'), `<br>${p.issuer()}<br>${p.address()}<br>電話 ${p.phone()}`)}`,
};

export const carrierDeliveryNote = {
  type: 'delivery_note',
  points: 10,
  print: (p, { recipient }) => `
    <div class="box">${across('<b>お買上げ明細書（納品書）</b>', `発行 ${p.issued('slash')}`, `No ${p.number()}`)}</div><br>
    ${across(`【ご注文主】<br>${p.recipient()} 様<br>${recipient.address}`, `【販売元】<br>${p.issuer()}<br>${p.address()}<br>TEL：${p.phone()}`)}
    <p>このたびはお買い上げいただきありがとうございます。</p>
    ${p.table({ '商品名／商品番号': (cell) => `${cell('description')}<br><small>${cell('product_code')}</small>`, 単価: 'unit_price', 数量: 'quantity', 小計: 'amount' }, 'ruled')}
    ${pairs({ 商品合計: `${p.subtotal()}円`, 消費税: `${p.tax()}円`, 総合計: `${p.total()}円` }, 'ruled sums')}`,
};
