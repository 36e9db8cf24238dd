import { across, pairs } from '../../printer.js';

export const counterReceipt = {
  type: 'receipt',
  paper: 'a5',
  font: 'serif',
  points: 11,
  media: ['pdf', 'scan'],
  print: (p) => `
    ${across('<h1>領　収　証</h1>', `${p.number()}<br>${p.issued('spaced')}`)}<h2><u>${p.recipient()}　様</u></h2>
    <h1 class="centre" style="background: #ddd">★ ￥${p.total()}※</h1><p class="centre">但　会場使用料として　上記正に領収いたしました</p>
    ${across('<div class="box">収入<br>印紙</div>', pairs({ 本体: p.subtotal(), '税 10%': p.tax() }, 'ruled'), `${p.address()}<br><b>${p.issuer()}</b><br>電話 ${p.phone()}<br>登録番号 ${p.registration()}`)}`,
};

export const stationKioskTill = {
  type: 'receipt',
  paper: 'roll',
  font: 'mono',
  points: 9,
  small: true,
  included: true,
  rates: [8, 10],
  lines: 4,
  print: (p) => `
    <p class="centre">＜ご利用明細・領収書＞</p>${across(`${p.issued('short')} 07:42`, '#02 係031')}<hr>
    ${p.each((cell) => `${cell('description')}${across(`　${cell('unit_price')}円×${cell('quantity')}`, `${cell('amount')}円`)}`)}<hr>
    ${across('<b>お買上計</b>', `<b>${p.total()}円</b>`)}
    ${p.rates((rate, taxable, tax) => across(`${rate}%対象 ${taxable}円`, `(内税 ${tax}円)`))}
    ${across('交通系IC支払', `${p.total()}円`)}${across('カード残額', '3,418円')}<hr>
    <p class="centre">${p.shop()}<br>中央改札前店 ${p.phone()}<br>登録番号${p.registration()}<br>取引通番 ${p.number()}</p>`,
};

export const nameFirstCard = {
  type: 'business_card',
  paper: 'card',
  font: 'serif',
  points: 6.5,
  print: (p, { issuer }) => `
    ${across(`<small>${p.card('name_reading')}</small><h1 style="margin: 0">${p.card('name')}</h1>${p.card('department')} ／ ${p.card('title')}`, '一級建築士<br>ISO 9001 認証取得')}
    <div class="right" style="margin-top: 2em"><h2>${p.issuer('company')}</h2>${p.note('postal_code', issuer.postal)} ${p.address('address')}<br>
    代表 ${p.phone('phone')} ｜ 携帯 ${p.card('mobile')}<br>${p.card('email')}</div>`,
};
