import { across, pairs, wide } from '../../printer.js';

const media = ['pdf', 'scan'];
const rule = '<div style="border-top:1px dashed;margin:1.5mm 0"></div>';
const tendered = (p, step) => Math.ceil((p.sums.total + 1) / step) * step;

export const neighbourhoodTillRoll = {
  type: 'receipt',
  media,
  paper: 'roll',
  font: 'mono',
  points: 8,
  lines: 6,
  rates: [8, 10],
  small: true,
  print: (p) => `
    <div class="centre"><b style="font-size:1.7em">${p.shop()}</b><br>TEL ${p.phone()}<br>登録番号 ${p.registration()}<br>毎週火曜はポイント3倍デー！<br>＜ 領 収 証 ＞</div>
    ${p.issued()} 12:47　ﾚｼﾞ0002<br>責No.0318 ﾀﾅｶ${rule}
    ${p.each((c, n) => across(`${c('tax_rate') === '8%' ? '*' : '&nbsp;'}${c('description')}`, `¥${c('amount')}`) + (p.facts.lines[n - 1].quantity > 1 ? `　　(${c('quantity')}個 x @${c('unit_price')})` : ''))}${rule}
    ${across('小計', `¥${p.subtotal()}`)}${p.rates((r, a, t) => across(`外税${r}% (対象 ¥${a})`, `¥${t}`))}
    <b style="font-size:1.4em">${across('合計', `¥${p.total()}`)}</b>${across('お預り', `¥${p.money(tendered(p, 1000))}`)}${across('お釣り', `¥${p.money(tendered(p, 1000) - p.sums.total)}`)}
    *印は軽減税率(8%)適用商品<br>ﾚｼｰﾄNo.${p.number()}`,
};

export const tabletTillReceipt = {
  type: 'receipt',
  media,
  paper: 'roll',
  points: 8,
  lines: 3,
  small: true,
  included: true,
  print: (p) => `
    <h2 class="centre">${p.shop()}</h2>${p.address()}<br>${p.phone()}<p>${p.issued('slash')} 15:03:41<br>端末: 01　担当: スタッフ2<br>取引ID: ${p.number()}</p><hr>
    ${p.each((c) => `${c('description')}${across(`　¥${c('unit_price')}`, `${c('quantity')}点`, `¥${c('amount')}`)}`)}<hr>
    <b style="font-size:1.3em">${across('合計', `¥${p.total()}`)}</b>${p.rates((r, a, t) => across(`(${r}%対象`, `¥${a})`) + across('(内消費税等', `¥${t})`))}
    ${across('クレジット', `¥${p.total()}`)}<p>カード番号 ************4471<br>承認番号 0082615　一括</p>登録番号：${p.registration()}<p class="centre">上記正に領収いたしました<br>またのご来店をお待ちしております</p>`,
};

export const tillFormalReceipt = {
  type: 'receipt',
  media,
  paper: 'roll',
  font: 'gothic',
  points: 9,
  lines: 4,
  small: true,
  print: (p) => `
    <h1 class="spaced">領収書</h1><div class="right">No.${p.number()}<br>${p.issued()}</div>
    <p style="border-bottom:1px solid;font-size:1.15em">${p.recipient()} 様</p><p class="centre box" style="font-size:1.9em">￥${p.total()}－</p>
    ${across('税抜金額', `￥${p.subtotal()}`)}${across('消費税等(10%)', `￥${p.tax()}`)}<p>但し、お品代として<br>上記正に領収いたしました。（現金）</p>${rule}
    <b>${p.shop()}</b><br>${p.address()}<br>電話 ${p.phone()}<br>登録番号 ${p.registration()}<p class="right">扱者　　　　印</p><small>0001-4826　POS 02<br>印字面を内側に折って保管してください。</small>`,
};

export const stationeryReceiptSlip = {
  type: 'receipt',
  media,
  paper: 'a5',
  font: 'serif',
  points: 11,
  lines: 2,
  print: (p, { issuer }) => `<div style="border:2px solid #579;padding:4mm 8mm">
    ${across('<b style="font-size:2em;color:#357">領　収　証</b>', `<u style="font-size:1.3em"><br>${p.recipient()}　様</u>`, `<u>No. ${p.number()}</u>`)}
    <p class="centre" style="background:#dde8f2;font:2.1em IPAexGothic;padding:2mm">★ ¥${p.total()}※</p>
    <div style="margin-left:18mm">但　車両整備代として<br>${p.issued('era')}　上記正に領収いたしました</div>
    ${across('<div style="border:1px dotted;padding:5mm 4mm;margin-top:6mm">収入<br>印紙</div>', `<small>${pairs({ 内訳: '', 税率: '10%', '金額(税抜)': p.subtotal(), 消費税額等: p.tax() }, 'ruled sums')}</small>`, `<p>〒${issuer.postal} ${p.address()}<br><b style="font-size:1.3em">${p.issuer()}</b>　㊞<br>TEL ${p.phone()}<br>登録番号 ${p.registration()}</p>`)}</div>`,
};

export const webIssuedReceipt = {
  type: 'receipt',
  media,
  points: 10,
  lines: 3,
  included: true,
  print: (p, { issuer }) => `
    ${across('<h1>領収書</h1>', `<p>領収書番号：${p.number()}<br>領収日：${p.issued('slash')}</p>`)}<hr>
    <h2>${p.recipient()} 御中</h2><p>下記の金額を正に領収いたしました。</p>
    ${pairs({ 領収金額: `<b style="font-size:1.7em">${p.total()}円</b>（税込）`, 但し書き: '備品代として', お支払方法: 'クレジットカード', 注文番号: 'W-2048-77130' }, 'grid shaded plain', 'width:70%')}
    <p>ご利用明細</p>${p.table({ 品名: 'description', 数量: 'quantity', '金額（税込）': 'amount' }, 'ruled')}
    <p class="right">${p.rates((r, a, t) => `${r}%対象 ${a}円（うち消費税 ${t}円）`)}</p>
    <div style="margin:12mm 0 0 55%"><b>${p.issuer()}</b><br>〒${issuer.postal}<br>${p.address()}<br>登録番号 ${p.registration()}</div><p><small>本書は電子的に発行されたものであり、収入印紙の貼付は不要です。</small></p>`,
};

export const trainingFeeReceipt = {
  type: 'receipt',
  media: ['pdf', 'fine-fax'],
  paper: 'a5',
  font: 'gothic',
  points: 11,
  lines: 1,
  included: true,
  print: (p) => `
    <p class="right">${wide(p.issued())}</p><h1 class="centre">領　収　書</h1><u style="font-size:1.3em">${p.recipient()}　様</u>
    <p class="centre" style="font-size:1.8em"><u>　金　${wide(p.total())}　円也　</u></p>
    <p class="centre">ただし、安全衛生講習 受講料として（受付番号 Ｂ－１４）<br>（消費税率10％　内消費税額 ${p.tax()}円）</p>
    <div style="margin-left:52%">${p.address()}<br>${p.issuer()}　研修センター　印<br>電話　${p.phone()}<br>登録番号　${p.registration()}</div>`,
};

export const travelTillReceipt = {
  type: 'receipt',
  english: true,
  media,
  paper: 'roll',
  points: 8,
  lines: 4,
  rates: [8],
  small: true,
  print: (p) => `<div style="font-family:'DejaVu Sans Mono'">
    <p class="centre"><b style="font-size:1.4em">${p.shop()}</b><br>${p.address()}<br>${p.phone()}</p>
    ${across(p.issued('american'), '8:19 AM')}${across(`Receipt #${p.number()}`, 'Reg 3')}Cashier: Joy${rule}
    ${p.each((c) => across(`${c('quantity')} ${c('description')}`, `${c('amount')} T`))}${rule}
    ${across('SUBTOTAL', p.subtotal())}${across('TAX 8.000%', p.tax())}<b>${across('TOTAL', `$${p.total()}`)}</b><br>${across('CREDIT CARD', p.total())}${across('CHANGE DUE', '0.00')}
    <p>ACCT XXXXXXXXXXXX2087<br>AUTH CODE 05531B<br>CHIP READ - APPROVED</p><p class="centre">Returns within 30 days with receipt<br>THANK YOU!<br>*** CUSTOMER COPY ***</p></div>`,
};
