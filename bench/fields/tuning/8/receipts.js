import { across, pairs, strip } from '../../printer.js';

const type = 'receipt';
const media = ['pdf', 'scan'];
const dashes = '<div style="border-top: 1px dashed; margin: 0.5em 0"></div>';
/** The note handed over, and the change. */
const cash = (p, step) => {
  const paid = Math.ceil((p.sums.total + 1) / step) * step;
  return [p.money(paid), p.money(paid - p.sums.total)];
};

export const groceryTillRoll = {
  type,
  media,
  paper: 'roll',
  font: 'mono',
  points: 8.5,
  lines: 5,
  small: true,
  rates: [8, 10],
  print: (p, { lines }) => `<div style="line-height: 1.3">
    <div class="centre"><h2>${p.shop()}</h2>TEL ${p.phone()}<br>登録番号 ${p.registration()}<br>＜ 領 収 証 ＞</div>
    ${p.issued()} 12:47　ﾚｼﾞ0003<br>責:018　ﾚｼｰﾄNo.${p.number()}${dashes}
    ${p.each((c, n) => across(`${lines[n - 1].tax_rate === 8 ? '※' : '　'}${c('description')}`, `¥${c('amount')}`) + (lines[n - 1].quantity > 1 ? `　　(${c('quantity')}個 × @${c('unit_price')})` : ''))}${dashes}
    ${across('小計', `¥${p.subtotal()}`)}${p.rates((rate, base, tax) => across(`　${rate}%対象額`, `¥${base}`) + across(`　外税${rate}%`, `¥${tax}`))}
    <h2>${across('合計', `¥${p.total()}`)}</h2>${across('お預り', `¥${cash(p, 1000)[0]}`)}${across('お釣り', `¥${cash(p, 1000)[1]}`)}
    ※印は軽減税率対象商品です${dashes}会員番号 ********4417<br>累計ポイント 1,208P</div>`,
};

export const hardwareCardTillRoll = {
  type,
  media,
  paper: 'roll',
  font: 'gothic',
  points: 8.5,
  lines: 3,
  small: true,
  included: true,
  print: (p) => `
    <h2 class="centre" style="background: black; color: white">${p.shop()}</h2><div class="centre">${p.address()}<br>電話：${p.phone()}<br>営業時間 9:00～20:00</div>
    <p class="spaced">領収書</p>${across(`${p.issued('slash')} 18:05`, '担当 森')}${dashes}
    ${p.each((c) => `${c('description')}${across(`　単${c('unit_price')} × ${c('quantity')}点`, `${c('amount')}内`)}`)}${dashes}
    <h2>${across('合　計', `¥${p.total()}`)}</h2>${p.rates((rate, base, tax) => across(`(${rate}%対象`, `¥${base})`) + across('(内消費税等', `¥${tax})`))}
    ${across('クレジット', `¥${p.total()}`)}${dashes}カード番号 XXXX-XXXX-XXXX-3018<br>承認番号 0418822　一括払い${dashes}
    取引No. ${p.number()}<br>事業者番号 ${p.registration()}<p class="centre">返品の際は本紙をお持ちください</p>`,
};

export const restaurantTillRyoshusho = {
  type,
  media,
  paper: 'roll',
  points: 9,
  lines: 4,
  small: true,
  included: true,
  print: (p) => `
    <h1 class="centre">領 収 証</h1>${across(p.issued(), `No.${p.number()}`)}
    <p style="border-bottom: 1px solid; font-size: 1.15em; margin-top: 2em">${p.recipient()}　様</p>
    <h1 class="centre" style="border-bottom: 2px solid">¥${p.total()}-</h1>
    <div class="right">${p.rates((rate, base, tax) => `${rate}%対象 ¥${base}<br>（うち消費税 ¥${tax}）`)}</div>
    <p>但し、お品代として<br>上記正に領収いたしました（現金）</p>
    <p><b style="font-size: 1.2em">${p.shop()}</b><br>${p.address()}<br>TEL ${p.phone()}<br>登録番号：${p.registration()}</p>
    ${strip({ 担当者印: '<br><br>' }, 'grid', 'margin-left: auto')}<small>感熱紙のため、印字面を内側に折って保管してください。　端末01-5527</small>`,
};

export const builderStationeryReceipt = {
  type,
  media,
  paper: 'a5',
  font: 'serif',
  points: 11,
  lines: 2,
  print: (p, { issuer }) => `<div style="border: 3px double #476; padding: 0.8em 1.5em">
    ${across('<h1 class="spaced" style="margin: 0">領収証</h1>', `No. <u>${p.number()}</u>`)}
    <h2><u>　${p.recipient()}　　様</u></h2>
    <div class="centre" style="background: #e2eee6; font-size: 2.1em; margin: 0.3em 2em">★ ￥${p.total()}－</div>
    <p class="centre">但　補修材料代として<br>${p.issued('era')}　上記正に領収いたしました</p>
    ${across('<div style="border: 1px dashed; padding: 1.2em 0.8em; margin-top: 1em">収入<br>印紙</div>', pairs({ '内　訳': '', 税抜金額: p.subtotal(), '消費税額等(10%)': p.tax() }, 'ruled sums', 'font-size: 0.85em'), `〒${issuer.postal}<br>${p.address()}<br><b>${p.issuer()}</b>　㊞<br>TEL ${p.phone()}<br><small>登録番号 ${p.registration()}</small>`)}</div>`,
};

export const webDownloadedReceipt = {
  type,
  media,
  points: 10,
  lines: 3,
  print: (p, { issuer }) => `
    ${across('<h1>領収書</h1>', `<div class="right">領収書番号：${p.number()}<br>領収日：${p.issued('slash')}</div>`)}
    ${across(`<h2>${p.recipient()} 御中</h2><p>下記の金額を領収いたしました。</p>${pairs({ 領収金額: `<b style="font-size: 1.6em">${p.total()} 円</b>` }, 'grid shaded')}`, `<p><b>${p.issuer()}</b><br>〒${issuer.postal}<br>${p.address()}<br>登録番号：${p.registration()}</p>`)}
    <p>但し書き：備品代として<br>決済方法：クレジットカード（下4桁 7720）<br>ご注文ID：W-88104723</p>
    ${p.table({ 品目: 'description', 単価: 'unit_price', 数量: 'quantity', 金額: 'amount' }, 'headed')}
    ${pairs({ '小計（10%対象）': `${p.subtotal()}円`, 消費税: `${p.tax()}円`, 合計: `${p.total()}円` }, 'ruled sums')}
    <p><small>本書は電子的に発行されたため、収入印紙の貼付を省略しています。</small></p>`,
};

export const courierCollectionReceipt = {
  type,
  media: ['pdf', 'fine-fax'],
  paper: 'a5',
  font: 'gothic',
  points: 10.5,
  lines: 2,
  included: true,
  print: (p, { card }) => `
    <h1 class="centre">領　収　書</h1>
    ${across(`<h2 style="border-bottom: 1px solid">${p.recipient()}　殿</h2>得意先No. 3306`, `発行日　${p.issued('dot')}<br>整理番号　${p.number()}`)}
    <table class="grid full"><tr><th>金　額<td class="centre" style="font-size: 1.8em">金 ${p.total()} 円也<td>内消費税（10%）<br>${p.tax()} 円</table>
    但し 梱包資材代金（請求書 B-7714 分）として、上記金額を受領しました。
    ${across(`${strip({ 現金: '○', 小切手: '', 振込: '', 相殺: '' }, 'grid centre')}集金担当　${card.name}`, `<p><b>${p.issuer()}</b><br>${p.address()}<br>電話 ${p.phone()}<br>登録番号 ${p.registration()}</p>`)}
    <small>社印なきもの、金額を訂正したものは無効です。</small>`,
};

export const travelStoreTillRoll = {
  type,
  media,
  english: true,
  paper: 'roll',
  points: 8,
  lines: 4,
  small: true,
  print: (p) => `<div style="font-family: 'DejaVu Sans Mono'">
    <div class="centre"><h2>${p.shop()}</h2>${p.address()}<br>${p.phone()}</div><br>
    ${across(p.issued('american'), '3:42 PM')}${across(`Receipt # ${p.number()}`, 'Reg 2')}Cashier: Lena${dashes}
    ${p.each((c) => across(`${c('quantity')} ${c('description')}`, c('amount')))}${dashes}
    ${across('SUBTOTAL', p.subtotal())}${across('SALES TAX 10%', p.tax())}<h2>${across('TOTAL', `$${p.total()}`)}</h2>
    ${across('CREDIT CARD', p.total())}${across('CHANGE DUE', '0.00')}<p>ACCT ************5512<br>AUTH 07714C CHIP READ</p>
    <p class="centre">Returns within 30 days with receipt<br>THANK YOU - CUSTOMER COPY</p></div>`,
};
