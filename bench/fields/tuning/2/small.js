import { across } from '../../printer.js';

export const restaurantTill = {
  type: 'receipt',
  paper: 'roll',
  points: 8.5,
  small: true,
  included: true,
  lines: 3,
  print: (p) => `
    <h1 class="centre">領収書</h1>${across('', `${p.issued('era')}`)}<p class="right">様</p>
    ${p.each((cell) => across(`${cell('description')} ×${cell('quantity')}`, `¥${cell('amount')}`))}<hr>
    ${across('お会計', `<big>¥${p.total()}</big>`)}
    ${p.rates((rate, base, tax) => across(`(${rate}%内税対象`, `¥${base})`) + across(`(${rate}%内税額`, `¥${tax})`))}
    ${across('電子マネー', `¥${p.total()}`)}${across('残高', '¥3,210')}
    <p>上記正に領収いたしました</p><b>${p.shop()}</b><br>${p.address()}<br>TEL:${p.phone()}<br>登録番号:${p.registration()}<br>伝票No.${p.number()}`,
};

export const britishTill = {
  type: 'receipt',
  english: true,
  paper: 'roll',
  points: 8.5,
  small: true,
  included: true,
  rates: [20],
  print: (p) => `
    <div class="centre">Welcome to<h2>${p.shop()}</h2>Tel ${p.phone()}<br>VAT No 220 4302 31</div>
    ${across(`Till 3`, p.issued('british'), '17:05')}<hr>
    ${p.each((cell) => across(`${cell('quantity')} x ${cell('description')}`, `£${cell('amount')}`))}<hr>
    <b>${across('BALANCE DUE', `£${p.total()}`)}</b>${across('CASH', '£200.00')}${across('CHANGE', `£${p.money(20000 - p.sums.total)}`)}
    <p>${across('VAT included @ 20%', `£${p.tax()}`)}</p><p class="centre">Please keep your receipt</p>`,
};

export const twoColumnCard = {
  type: 'business_card',
  paper: 'card',
  font: 'gothic',
  points: 6.5,
  print: (p, { issuer }) => `
    <p class="right">暮らしを支える、確かな技術。</p>
    ${across(
      `<br>${p.card('department')}<br>${p.card('title')}<h1 style="white-space: nowrap">${p.card('name')}</h1>`,
      `<br><b style="font-size: 1.3em">${p.issuer('company')}</b><br>〒${p.note('postal_code', issuer.postal)}<br>${p.address('address')}<br>
      電　話：${p.phone('phone')}<br>ＦＡＸ：${p.fax('fax')}<br>Mobile：${p.card('mobile')}<br>Mail：${p.card('email')}`,
    )}`,
};

export const minutes = {
  type: 'unknown',
  media: ['pdf', 'scan'],
  print: (p, { issuer, card }) => `
    <h1 class="centre">購買会議 議事録</h1>
    <p>日時　2026年2月3日 10:00〜11:30<br>場所　${issuer.name} 第1会議室<br>出席　${card.name} ほか4名</p>
    <p>1. 見積書の比較<br>3社の見積金額を比較し、納期の短いA社に発注することとした。</p>
    <p>2. 請求書の処理<br>支払期限を過ぎた請求書が2件あった。合計 84,000円。</p>`,
};
