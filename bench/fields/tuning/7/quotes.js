import { across, pairs, strip } from '../../printer.js';

const quote = { type: 'quote', media: ['pdf', 'scan'] };

export const tradingHouseQuote = {
  ...quote,
  font: 'serif',
  points: 10,
  lines: 5,
  print: (p, { issuer, card }) => `
    <div class="right">見積No. ${p.number()}<br>${p.issued('era')}</div><h1 class="spaced">御見積書</h1>
    ${across(`<h2><u>${p.recipient()}　殿</u></h2>貴照会 第R-2291号に対し、<br>下記の通り御見積申し上げます。${pairs({ '受渡期日：': '御下命後 約3週間', '受渡場所：': '貴社工場車上渡し', '取引方法：': '従来通り', '有効期限：': p.due('era') }, 'ruled plain')}`, `<br><h2>${p.issuer()}</h2>〒${issuer.postal}<br>${p.address()}<br>電話 ${p.phone()}（代）<br>FAX ${issuer.fax}<br>${card.department}　${card.name}${strip({ 承認: '<br><br>', 審査: '', 作成: '' }, 'grid sums')}`)}
    <h2 class="box" style="width: 55%">御見積金額　￥${p.total()}.-</h2>
    ${p.table({ 項: (_, n) => n, 品名及び仕様: 'description', 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount' }, 'grid', { foot: `<tr><td><td class="centre">― 以下余白 ―<td><td><td><td>${'<tr><td>&nbsp;<td><td><td><td><td>'.repeat(4)}<tr><th colspan="5">小　計<td class="right">${p.subtotal()}<tr><th colspan="5">消費税（10％）<td class="right">${p.tax()}<tr><th colspan="5">総　計<td class="right">${p.total()}` })}
    <p>備考：数量に変更がある場合は再度お見積りいたします。</p>`,
};

export const cloudGreenQuote = {
  ...quote,
  points: 9.5,
  lines: 4,
  discount: true,
  print: (p, { issuer, card }) => `
    <style>.lines th { background: #2b7a5b; color: white } .lines tbody tr:nth-child(even) { background: #edf5f1 }</style>
    <p class="right">${p.issued()}<br>見積番号: ${p.number()}</p><h1 class="centre">見積書</h1>
    ${across(`<h2>${p.recipient()} 様</h2><p>件名: 新事務所 開設準備品</p><p>下記のとおりお見積申し上げます。</p><p style="border-bottom: 2px solid #2b7a5b; font-size: 1.4em">お見積金額　　　¥ ${p.total()} -</p>有効期限: ${p.due()}`, `<b>${p.issuer()}</b><p>〒${issuer.postal}<br>${p.address()}</p>TEL: ${p.phone()}<br>${card.email}<br>登録番号: ${p.registration()}`)}<br>
    ${p.table({ '品番・品名': 'description', 数量: (cell) => `<div class="right">${cell('quantity')} ${cell('unit')}</div>`, 単価: 'unit_price', 金額: 'amount' }, '', { blank: 5 })}
    ${pairs({ 小計: p.subtotal(), '消費税 (10%)': p.tax(), '<b>合計</b>': `<b>${p.total()}</b>` }, 'ruled sums', 'width: 38%')}
    <p>ご不明な点がございましたら、お気軽にお問い合わせください。</p>`,
};

export const dealerLandscapeQuote = {
  ...quote,
  paper: 'landscape',
  font: 'gothic',
  points: 10,
  lines: 6,
  print: (p, { card }) => `
    <h1 class="centre" style="margin: 0">お　見　積　書</h1>
    ${across(`<h2>${p.recipient()}　御中</h2>${pairs({ 物件名: '北棟 設備更新', 御見積合計: `<big>¥${p.total()}</big>（消費税込）`, お支払条件: '月末締 翌月末現金振込', 本見積有効期限: p.due('slash') }, 'grid shaded plain')}`, `${strip({ 見積書番号: p.number(), 作成日: p.issued('slash'), 頁: '1/1' }, 'grid centre')}<b>${p.issuer()}</b>　法人営業課<br>${p.address()}<br>TEL ${p.phone()}　担当 ${card.name}`)}
    ${p.table({ No: (_, n) => n, 商品名: 'description', 数量: 'quantity', 単位: 'unit', 標準価格: () => '<div class="centre">オープン</div>', ご提供単価: 'unit_price', ご提供金額: 'amount', 納期: (_, n) => (n % 3 ? '在庫品' : '約10日') }, 'grid shaded', { blank: 2 })}
    ${across('<p>・搬入設置費は含まれておりません。<br>・ご注文の際は見積書番号をお知らせください。</p>', strip({ 税抜合計: p.subtotal(), 消費税額: p.tax(), 税込合計: p.total() }, 'grid shaded right'))}`,
};

export const faxedPriceReply = {
  ...quote,
  media: ['pdf', 'fine-fax'],
  font: 'mono',
  points: 11,
  lines: 3,
  print: (p, { issuer, recipient, card }) => `
    <small>${across(`${p.issued('short')} 16:42`, `FROM ${issuer.fax}`, 'P.001/001')}</small>
    <h1 class="centre box" style="font-size: 1.6em">見 積 回 答 書</h1>
    ${across(`${p.recipient()}　御中<br>購買課　岡本 様<br>FAX ${recipient.fax}`, `回答日　 ${p.issued()}<br>見積番号 ${p.number()}`)}
    <p>毎度お引き合いをいただきありがとうございます。<br>お問い合わせの件、次の通りお見積りいたします。</p>
    ${p.table({ '品　名': 'description', '数　量': (cell) => `${cell('quantity')}${cell('unit')}`, 仕切単価: 'unit_price', '金　額': 'amount', '備　考': (_, n) => (n === 2 ? 'メーカー直送' : '') }, 'headed')}<hr>
    <p class="right">合計（税別）　${p.subtotal()}円</p>
    <p>＊消費税は別途申し受けます。<br>＊運賃：元払い<br>＊本見積は ${p.due()} まで有効です。</p>
    <div class="box" style="margin: 2em 0 0 42%">${p.issuer()}<br>${p.address()}<br>TEL ${p.phone()}<br>担当：${card.name}</div>`,
};

export const bookkeepingEstimate = {
  ...quote,
  english: true,
  paper: 'letter',
  points: 10,
  lines: 4,
  print: (p, { recipient, card }) => `
    <style>.lines th { background: #dce9f2; color: #357 }</style><div style="font-family: 'Nimbus Sans'">
    <p><b>${p.issuer()}</b><br>${p.address()}<br>${p.phone()}<br>${card.url}</p><h1 style="color: #47a; font-weight: normal">Estimate</h1>
    ${across(`<b>ADDRESS</b><br>${card.name}<br>${p.recipient()}<br>${recipient.address}`, pairs({ '<b>ESTIMATE #</b>': p.number(), '<b>DATE</b>': p.issued('american'), '<b>EXPIRATION DATE</b>': p.due('american') }, 'plain'))}<hr>
    <p><b>SALES REP</b><br>JT</p>
    ${p.table({ ACTIVITY: 'description', QTY: 'quantity', RATE: 'unit_price', AMOUNT: 'amount' }, '')}<hr style="border: 0; border-top: 1px dashed">
    ${across('<p>A 30% deposit is required to schedule the work.</p>', pairs({ SUBTOTAL: p.subtotal(), TAX: p.tax(), TOTAL: `<big><b>$${p.total()}</b></big>` }, 'plain sums', 'width: 18em'))}
    <p style="margin-top: 4em">Accepted By<span style="margin-left: 45%">Accepted Date</span></p></div>`,
};
