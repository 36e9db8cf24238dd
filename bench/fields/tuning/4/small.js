import { across } from '../../printer.js';

export const bookshopTill = {
  type: 'receipt',
  paper: 'roll',
  font: 'gothic',
  points: 9,
  small: true,
  lines: 3,
  print: (p) => `
    <h1 class="centre" style="font-size: 1.6em">${p.shop()}</h1><div class="centre">${p.phone()}<br>登録番号${p.registration()}</div>
    <p>営業時間 10:00〜21:00<br>${p.issued()} 15時24分 #0412</p>
    ${p.each((cell) => across(cell('description'), `¥${cell('amount')}外`))}
    ${across('小　計　3点', `¥${p.subtotal()}`)}${across('外税額 10%', `¥${p.tax()}`)}
    <h2>${across('現　計', `¥${p.total()}`)}</h2>${across('お預', '¥10,000')}${across('おつり', `¥${p.money(10000 - p.sums.total)}`)}
    <p>返品は7日以内にレシートをお持ちください。</p>`,
};

export const bandCard = {
  type: 'business_card',
  paper: 'card',
  font: 'serif',
  points: 7,
  print: (p, { issuer }) => `
    <div style="background: #234; color: white; padding: 0.3em 0.6em"><big>${p.issuer('company')}</big></div>
    <p>${p.card('department')}<br>${p.card('title')}　　<span style="font-size: 15pt">${p.card('name')}</span></p>
    <div class="right">〒${p.note('postal_code', issuer.postal)} ${p.address('address')}<br>電話（直通）${p.phone('phone')}<br>携帯電話 ${p.card('mobile')}<br>e-mail ${p.card('email')}</div>`,
};
