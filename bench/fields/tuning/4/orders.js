import { across, pairs, strip } from '../../printer.js';

export const buildersOrder = {
  type: 'purchase_order',
  points: 12,
  lines: 5,
  print: (p, { card }) => `
    ${across(`TO：${p.recipient()} 御中`, `${p.issued('slash')}`)}<h1 class="box centre">資 材 注 文 書</h1>
    ${pairs({ 現場名: '駅前ビル新築工事', 搬入場所: p.note('ship_to', '北側ゲート前'), 搬入希望日: `${p.delivery('yearless')} AM` }, 'grid full')}
    ${p.table({ 材料名: 'description', メーカー品番: 'product_code', 数量: 'quantity', 単位: 'unit', 備考: () => '' }, 'grid', { blank: 4 })}
    <p style="margin-left: 45%">発注者　${p.issuer()}<br>担当　${card.name}<br>TEL ${p.phone()}<br>FAX ${p.fax()}</p>`,
};

export const pharmacyOrder = {
  type: 'purchase_order',
  font: 'mono',
  points: 11,
  lines: 7,
  print: (p) => `
    <h2 class="centre">【 発 注 書 】</h2>
    ${across(`${p.recipient()}　様`, `発注日時 ${p.issued('slash')} 16:20<br>伝票番号 ${p.number()}`)}
    <p>${p.issuer()}<br>${p.address()}<br>TEL:${p.phone()}　FAX:${p.fax()}</p><hr>
    ${p.table({ 'No.': (_, n) => n, JANｺｰﾄﾞ: 'jan', 品名: 'description', 発注量: (cell) => `${cell('quantity')} ${cell('unit')}` }, 'plain')}<hr>
    <p>以上 7 品目　　納品予定日 ${p.delivery('slash')}</p>`,
};

export const acceptanceNote = {
  type: 'delivery_note',
  paper: 'a5',
  font: 'serif',
  points: 9,
  lines: 4,
  media: ['pdf', 'scan'],
  print: (p) => `
    <h2 class="spaced">納品書</h2>
    ${across(`${p.recipient()} 御中${strip({ 納品年月日: p.delivery('era'), 納品No: p.number() }, 'grid centre')}`, `発行日 ${p.issued('era')}<br>${p.issuer()}<br>${p.address()}<br>☎${p.phone()}`)}
    ${p.table({ 製品コード: 'product_code', 製品名称: 'description', ロットNo: (_, n) => `L250${n}`, 納入数: 'quantity', 単位: 'unit' }, 'grid')}`,
};
