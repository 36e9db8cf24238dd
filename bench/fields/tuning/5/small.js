import { across } from '../../printer.js';

export const postOfficeTill = {
  type: 'receipt',
  paper: 'roll',
  font: 'mono',
  points: 8.5,
  small: true,
  included: true,
  lines: 3,
  print: (p) => `
    <h2 class="centre">領収書</h2><p>毎度ありがとうございます</p>[販売]
    ${p.each((cell) => `<div>${cell('description')}</div>${across(`　${cell('unit_price')}円　${cell('quantity')}個`, `¥${cell('amount')}`)}`)}<hr>
    ${across('課税計（10%）', `¥${p.total()}`)}${across('（内消費税等', `¥${p.tax()}）`)}${across('非課税計', '¥0')}<hr>
    ${across('<b>合計</b>', `¥${p.total()}`)}${across('お預り金額', '¥10,000')}${across('おつり', `¥${p.money(10000 - p.sums.total)}`)}
    <p>${p.issuer()}<br>${p.address()}<br>登録番号 ${p.registration()}<br>取扱日時：${p.issued()} 11:42<br>発行No.${p.number()}　端N61箱02<br>連絡先：${p.phone()}</p>`,
};

export const sundryShopTill = {
  type: 'receipt',
  english: true,
  paper: 'roll',
  font: 'mono',
  points: 8,
  small: true,
  lines: 3,
  print: (p) => `
    <div class="centre"><b>${p.shop()}</b><br>${p.address()}<br>H/P ${p.phone()}<br>SIMPLIFIED TAX INVOICE</div>
    <p>Doc# ${p.number()}<br>${p.issued('abbreviated')} 18:07　POS 2　Staff: LINA</p><hr>
    ${p.each((cell) => `<div>${cell('description')}</div>${across(`　${cell('quantity')} x ${cell('unit_price')}`, `${cell('amount')} S`)}`)}<hr>
    ${across('Sales Amt', p.subtotal())}${across('Govt Tax 10%', p.tax())}${across('<b>NETT RM</b>', p.total())}${across('E-WALLET', p.total())}
    <p class="centre">Goods sold are not returnable<br>Terima kasih</p>`,
};

export const splitCard = {
  type: 'business_card',
  paper: 'card',
  points: 6.5,
  print: (p, { issuer }) => `
    ${across(`<br>${p.card('department')}　${p.card('title')}<br><span style="font-size: 14pt">${p.card('name')}</span><br>${p.card('name_reading')}`, '確かな技術を、次の世代へ<br>ISO 9001 認証取得')}
    <p><b style="font-size: 9pt">${p.issuer('company')}</b><br>本社／${p.note('postal_code', issuer.postal)} ${p.address('address')}<br>
    tel.${p.phone('phone')}　fax.${p.fax('fax')}　HP ${p.card('mobile')}<br>${p.card('email')}</p>`,
};
