import { across, pairs } from '../../printer.js';

const receipt = { type: 'receipt', media: ['pdf', 'scan'] };
const till = { ...receipt, paper: 'roll', small: true };
const tight = '<style>body { line-height: 1.3 }</style>';
const dashes = '<hr style="border: 0; border-top: 1px dashed">';
const roundUp = (amount, step) => Math.ceil((amount + 1) / step) * step;

export const supermarketTill = {
  ...till,
  font: 'mono',
  points: 8.5,
  lines: 5,
  rates: [8, 10],
  print: (p) => {
    const paid = roundUp(p.sums.total, 1000);
    return `${tight}<div class="centre"><h2>${p.shop()}</h2>TEL ${p.phone()}<br>登録番号 ${p.registration()}<br>毎週火曜はポイント3倍デー！<br>＜領 収 証＞</div>
    ${p.issued()} 18:24　ﾚｼﾞ0003<br>責No.0127　ﾚｼｰﾄNo.${p.number()}<br><br>
    ${p.each((cell, n) => across(`${cell('tax_rate') === '8%' ? '※' : '　'}${cell('description')}`, `¥${cell('amount')}`) + (p.facts.lines[n - 1].quantity > 1 ? `<div>　　(${cell('quantity')}個 × @${cell('unit_price')})</div>` : ''))}${dashes}
    ${across('小　計', `¥${p.subtotal()}`)}${p.rates((rate, base, tax) => across(`　外税${rate}%対象額`, `¥${base}`) + across(`　外税${rate}%`, `¥${tax}`))}
    <b style="font-size: 1.4em">${across('合　計', `¥${p.total()}`)}</b>${across('お預り', `¥${p.money(paid)}`)}${across('お釣り', `¥${p.money(paid - p.sums.total)}`)}
    ※印は軽減税率(8%)対象商品です${dashes}${across('会員番号', '********4410')}${across('累計ポイント', '1,284P')}`;
  },
};

export const convenienceTill = {
  ...till,
  font: 'gothic',
  points: 9,
  lines: 4,
  rates: [10, 8],
  included: true,
  print: (p) => `
    <h2 class="centre" style="background: black; color: white">${p.shop()}</h2>${p.address()}<br>${across(`電話：${p.phone()}`, 'レジ#2')}事業者登録番号${p.registration()}
    ${across(`${p.issued()} 07:48`, '責014')}<h2 class="spaced">領収書</h2>
    ${p.each((cell) => across(cell('description'), `¥${cell('amount')}${cell('tax_rate') === '8%' ? '軽' : '　'}`))}${dashes}
    <big>${across('合　計', `¥${p.total()}`)}</big>
    ${p.rates((rate, base, tax) => across(`（${rate}%対象`, `¥${base}）`) + across('（　内消費税等', `¥${tax}）`))}
    ${across('電子マネー支払', `¥${p.total()}`)}<p>「軽」は軽減税率対象商品です。</p>${across('カード番号', '**** **** 7031')}${across('支払後残高', '¥3,418')}${across('伝票番号', p.number())}`,
};

export const taxiTill = {
  ...till,
  font: 'mono',
  points: 10,
  lines: 2,
  included: true,
  print: (p) => `
    <h1 class="centre">領　収　書</h1>No.${p.number()}${across('日付', p.issued())}${across('車番', '001274')}${dashes}
    ${across('メーター運賃', `¥${p.total()}円`)}${across('通行料他', '¥0円')}<b style="font-size: 1.4em">${across('合計', `¥${p.total()}円`)}</b>${across('内消費税等', `¥${p.tax()}円`)}${across('消費税率', '10%')}${across('現金支払', `¥${p.total()}円`)}${dashes}
    <p>上記の通り領収致しました。<br>毎度ご乗車ありがとうございます。</p><div class="centre"><b>${p.issuer()}</b><br><small>${p.address()}</small><br>お忘れ物・ご用命は<br>TEL ${p.phone()}<br>登録番号:${p.registration()}</div>`,
};

export const restaurantTill = {
  ...till,
  points: 9,
  lines: 6,
  included: true,
  print: (p) => `
    <h1 class="spaced" style="font-weight: normal">領収証</h1><div class="right">${p.issued('slash')} 20:41<br>一連No. ${p.number()}</div>
    <p style="border-bottom: 1px solid; font-size: 1.15em" class="right">${p.recipient()}　様</p>
    <div class="box centre" style="font-size: 2em; padding: 0.1em">¥${p.total()}-</div>
    ${p.rates((rate, base, tax) => across(`（${rate}%対象 ¥${base}`, `内税 ¥${tax}）`))}
    <p>但し、ご飲食代として<br>上記正に領収いたしました（クレジット）</p><p>テーブル 12　3名様　担当：ササキ</p>
    <p><b style="font-size: 1.3em">${p.shop()}</b><br>${p.address()}<br>☎ ${p.phone()}<br>登録番号 ${p.registration()}</p><small>感熱紙のため、印字面を内側に折って保管してください。</small>`,
};

export const receiptBookSlip = {
  ...receipt,
  paper: 'a5',
  font: 'serif',
  points: 11,
  lines: 2,
  print: (p, { issuer }) => `
    <div class="box" style="border: 3px double #465; padding: 1em 1.5em">${across('<h1 style="margin: 0">領　収　証</h1>', `<u>No. ${p.number()}</u><br>${p.issued('era')}`)}
    <h2 style="border-bottom: 1px solid; width: 62%">${across(p.recipient(), '様')}</h2>
    <div class="centre" style="background: #e2ebe0; font-size: 2.1em; margin: 0.4em 1.5em; letter-spacing: 0.1em">★ ￥${p.total()}※</div>
    <div class="centre">但　資材代として<br>上記正に領収いたしました</div>
    ${across(`<p class="centre" style="border: 1px dotted; padding: 1.3em 0.8em">収入<br>印紙</p>`, pairs({ '内　訳': '税率 10％', 税抜金額: `¥${p.subtotal()}`, 消費税額等: `¥${p.tax()}` }, 'ruled plain', 'font-size: 0.9em'), `<p>〒${issuer.postal} ${p.address()}<br><big><b>${p.issuer()}</b></big>　㊞<br>TEL ${p.phone()}<br>登録番号 ${p.registration()}</p>`)}</div>`,
};

export const downloadedReceipt = {
  ...receipt,
  points: 10,
  lines: 3,
  small: true,
  included: true,
  print: (p, { issuer }) => `
    ${across('<h1>領収書</h1>', `<p class="right">領収書番号：${p.number()}<br>領収日：${p.issued()}</p>`)}
    <h2>${p.recipient()} 御中</h2><p>下記の金額を領収いたしました。</p>
    ${pairs({ 領収金額: `<b style="font-size: 1.7em">${p.total()}円</b>（税込）`, 但し書き: '消耗品代として', お支払い方法: 'クレジットカード（下4桁 2208）', ご注文番号: 'W503-7741920' }, 'grid shaded plain', 'width: 75%')}
    <p><b>ご利用明細</b></p>${p.table({ 商品: 'description', 税率: 'tax_rate', 税込単価: 'unit_price', 数量: 'quantity', 税込金額: 'amount' }, 'headed ruled')}
    <p class="right">合計　${p.total()}円<br>${p.rates((rate, base, tax) => `${rate}%対象 ${base}円（うち消費税 ${tax}円）`)}</p>
    <p style="margin: 3em 0 2em 55%">発行者<br><b>${p.issuer()}</b><br>〒${issuer.postal}<br>${p.address()}<br>電話：${p.phone()}<br>登録番号：${p.registration()}</p>
    <hr><small>本書は電子的に発行された領収書のため、収入印紙は不要です。</small>`,
};

export const counterTill = {
  ...till,
  english: true,
  points: 8.5,
  lines: 5,
  print: (p) => `
    <div style="font-family: 'DejaVu Sans Mono'"><div class="centre"><h2>${p.shop()}</h2>${p.address().replace(', ', ',<br>')}<br>${p.phone()}</div><br>
    ${across(p.issued('american'), '2:17 PM')}${across(`Receipt: ${p.number()}`, 'Reg 2')}Cashier: Lena${dashes}
    ${p.each((cell) => across(`${cell('quantity')} ${cell('description')}`, `${cell('amount')} T`))}${dashes}
    ${across('SUBTOTAL', p.subtotal())}${across('SALES TAX 10.000%', p.tax())}<b>${across('TOTAL', `$${p.total()}`)}</b>${across('DEBIT TEND', p.total())}${across('CHANGE DUE', '0.00')}
    <p>CARD ************5106<br>AUTH CODE 048213 CHIP READ</p><p class="centre">Returns accepted within 30 days<br>THANK YOU FOR SHOPPING WITH US<br>CUSTOMER COPY</p></div>`,
};
