import { across, pairs, strip } from '../../printer.js';

const type = 'quote';
const media = ['pdf', 'scan'];

export const electricalWorksQuote = {
  type,
  media,
  paper: 'landscape',
  font: 'serif',
  points: 9.5,
  lines: 5,
  discount: true,
  print: (p, { issuer }) => `
    ${across(`第 ${p.number()} 号`, '<h1 class="spaced" style="border-bottom: 3px double; margin: 0">御見積書</h1>', p.issued('era'))}
    ${across(`<h2><u>${p.recipient()}　御中</u></h2><h2 class="box">御見積金額　¥${p.total()}－（税込）</h2>${pairs({ 工事名称: '第二倉庫 照明更新工事', 工事場所: '貴社構内', 支払条件: '完了後 翌月末現金', 見積有効期限: p.due('era') }, 'ruled plain')}`, `<p>建設業許可 知事（般-4）第20817号<br><b style="font-size: 1.3em">${p.issuer()}</b><br>〒${issuer.postal} ${p.address()}<br>TEL ${p.phone()}　FAX ${issuer.fax}</p>${strip({ 承認: '<br><br>', 審査: '', 担当: '' }, 'grid', 'margin-left: auto')}`)}
    ${p.table({ '名　　称': 'description', '仕　様': (_, n) => (n === 2 ? '既設同等品' : ''), 数量: 'quantity', 単位: 'unit', '単　価': 'unit_price', '金　額': 'amount', '備　考': () => '' }, 'grid', { foot: `<tr><th>工事費計<td colspan="4"><td class="right">${p.subtotal()}<td><tr><th>消費税 10%<td colspan="4"><td class="right">${p.tax()}<td>` })}`,
};

export const printShopFaxQuote = {
  type,
  media: ['pdf', 'fine-fax'],
  font: 'gothic',
  points: 11,
  lines: 3,
  print: (p, { issuer, recipient, card }) => `
    <small>${across(`${p.issued('slash')} 14:08`, issuer.fax, 'P.01/01')}</small>
    <h1 class="centre box">お見積り回答書</h1>
    ${across(`<h2>${p.recipient()}</h2>販促課　岡本 様<br>FAX ${recipient.fax}`, `回答日 ${p.issued()}<br>見積No. ${p.number()}`)}
    <p>いつもお世話になっております。お問い合わせの件、下記のとおりお見積りいたします。</p>
    ${p.table({ 品名: 'description', 数量: 'quantity', 単価: 'unit_price', 金額: 'amount' }, 'headed')}
    <p class="right">小計 ${p.subtotal()}円　＋　消費税 ${p.tax()}円<br><b style="font-size: 1.3em">お見積り合計　${p.total()}円</b></p>
    <p>・納期：校了後5営業日<br>・送料：1か所納品は無料<br>・本見積は ${p.due()} まで有効です。<br>・用紙価格の改定により、再見積となる場合がございます。</p>
    <div class="box">□ この内容で注文します　　ご署名＿＿＿＿＿＿＿＿＿＿</div>
    <p class="right"><b>${p.issuer()}</b>　担当 ${card.name}<br>${p.address()}<br>TEL ${p.phone()} / FAX ${issuer.fax}</p>`,
};

export const networkDealerQuote = {
  type,
  media,
  points: 8.5,
  lines: 7,
  print: (p, { issuer, card, lines }) => `
    <h1 style="border-left: 10px solid #248; padding-left: 0.5em">見積書</h1>
    ${across(`<h2>${p.recipient()}　御中</h2>貴ご照会（RFQ-7713）の件、下記のとおりお見積申し上げます。${pairs({ 件名: '支店ネットワーク更改', 受渡期日: 'ご発注後 約3週間', 受渡場所: '貴社ご指定場所', 取引条件: '月末締 翌月末払', 有効期限: p.due('slash') }, 'ruled plain', 'width: 100%')}`, `${pairs({ 見積番号: p.number(), 作成日: p.issued('slash'), 案件ID: 'OP-003318' }, 'grid shaded')}<b>${p.issuer()}</b><br>${card.department}　${card.name}<br>〒${issuer.postal}<br>${p.address()}<br>TEL: ${p.phone()}<br>登録番号: ${p.registration()}`)}
    ${strip({ '御見積額（税抜）': `¥${p.subtotal()}`, 消費税額: `¥${p.tax()}`, '御見積総額（税込）': `<b>¥${p.total()}</b>` }, 'grid dark centre', 'font-size: 1.25em')}
    ${p.table({ 項番: (_, n) => `1-${n}`, 製品名: 'description', 数量: 'quantity', 標準価格: (_, n) => `<div class="right">${n % 3 ? p.money(Math.ceil(lines[n - 1].unit_price / 80) * 100) : 'オープン'}</div>`, ご提供単価: 'unit_price', ご提供金額: 'amount' }, 'grid dark', { blank: 6 })}
    <div class="box">特記事項<br>1. 設置・設定作業費は含まれておりません。<br>2. ご発注後のキャンセルはお受けできません。<br>3. ご注文書には見積番号をご記載ください。</div>`,
};

export const farmMachineryQuote = {
  type,
  media,
  paper: 'a5',
  font: 'gothic',
  points: 9,
  lines: 4,
  included: true,
  print: (p) => `
    ${across(`<h2><u>${p.recipient()} 様</u></h2>下記のとおり御見積申し上げます。`, '<h2 class="spaced">見積書</h2>', `No.${p.number()}<br>${p.issued('initial')}`)}
    ${across(pairs({ 機種: '管理機 KR-70（修理部品）', 有効期間: '発行日より1ヶ月', 合計金額: `<b>¥${p.total()}</b>（税込）` }, 'ruled plain'), `<p>農機具販売・整備<br><b>${p.issuer()}</b><br>${p.address()}<br>☎ ${p.phone()}</p>`)}
    ${p.table({ '部品・作業内容': 'description', 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', '金額（税込）': 'amount' }, 'grid', { blank: 2 })}
    ${across('分解後に追加部品が必要な場合はご連絡します。', `（内消費税10%　¥${p.tax()}）`)}`,
};

export const contractorEstimate = {
  type,
  media,
  english: true,
  paper: 'letter',
  points: 9.5,
  lines: 5,
  print: (
    p,
    { recipient, card },
  ) => `<div style="font-family: 'DejaVu Sans'"><style>.lines th { background: #dcebf5; color: #27a }</style>
    <b>${p.issuer()}</b><br>${p.address()}<br>${p.phone()}<br>${card.email}<h1 style="color: #27a; font-weight: normal; margin-top: 1em">Estimate</h1>
    ${across(`<b>ADDRESS</b><br>${p.recipient()}<br>${recipient.address}`, pairs({ '<b>ESTIMATE #</b>': p.number(), '<b>DATE</b>': p.issued('american'), '<b>EXPIRATION DATE</b>': p.due('american') }, 'plain'))}<hr>
    ${strip({ '<b>JOB</b>': 'Dock 4 refit', '<b>SALES REP</b>': card.name }, 'plain')}
    ${p.table({ ACTIVITY: 'description', QTY: 'quantity', RATE: 'unit_price', AMOUNT: 'amount' }, 'plain')}<hr style="border-style: dashed">
    ${across('<p>A 30% deposit is required to schedule work.</p>', pairs({ SUBTOTAL: p.subtotal(), TAX: p.tax(), TOTAL: `<b style="font-size: 1.5em">$${p.total()}</b>` }, 'sums'))}
    <br><br>${across('Accepted By', 'Accepted Date', '')}</div>`,
};
