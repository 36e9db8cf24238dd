import { across, pairs, strip } from '../../printer.js';

const media = ['pdf', 'scan'];

export const interiorWorksEstimate = {
  type: 'quote',
  media,
  paper: 'landscape',
  font: 'serif',
  points: 9.5,
  lines: 5,
  discount: true,
  print: (p, { issuer }) => `<div style="border:3px double;padding:3mm 8mm">
    ${across(`第 ${p.number()} 号`, '<u style="font-size:2.2em">御　見　積　書</u>', p.issued('era'))}
    ${across(`<h2><u>${p.recipient()}　殿</u></h2><h2 class="box">御見積金額　￥${p.total()}.－（消費税込）</h2>${pairs({ 工事名称: '本社2階 会議室内装改修工事', 工事場所: '貴社ご指定場所', 支払条件: '完成引渡後 翌月末現金', 見積有効期限: p.due('era') }, 'ruled plain')}`, `<br>建設業許可 知事（般-4）第20817号<h2>${p.issuer()}</h2>〒${issuer.postal} ${p.address()}<br>TEL ${p.phone()}／FAX ${issuer.fax}${strip({ 社長: '<br><br>', 部長: '', 積算: '' }, 'grid sums')}`)}
    ${p.table({ '名　称': 'description', '仕　様': (_, n) => ['', '支給外', '', '同等品可', '', '', ''][n], 数量: 'quantity', 単位: 'unit', '単　価': 'unit_price', '金　額': 'amount', '備　考': () => '' }, 'grid', { foot: `<tr><th colspan="5">工事費計<td class="right">${p.subtotal()}<td><tr><th colspan="5">消費税相当額<td class="right">${p.tax()}<td>` })}</div>`,
};

export const officeDealerQuote = {
  type: 'quote',
  media,
  font: 'gothic',
  points: 9.5,
  lines: 6,
  print: (p, f) => `
    <div class="right">見積番号：${p.number()}<br>見積日：${p.issued('slash')}<br>案件ID：OP-004471</div><h1 class="centre">お見積書</h1>
    ${across(`<h2>${p.recipient()} 御中</h2>総務部　藤本 様<p>貴ご照会の件、下記の通りお見積り申し上げます。</p>${pairs({ 納期: '：ご発注後 約2週間', 受渡場所: '：貴社1階 車上渡し', お取引条件: '：従来通り', 有効期限: `：${p.due('slash')}` }, 'plain')}`, `<br><b style="font-size:1.2em">${p.issuer()}</b><br>${f.card.department}　${f.card.name}<br>${p.address()}<br>TEL:${p.phone()}<br>E-mail:${f.card.email}`)}
    ${strip({ 税抜金額: `¥${p.subtotal()}`, 消費税額: `¥${p.tax()}`, 御見積総額: `<b>¥${p.total()}</b>` }, 'grid dark centre', 'font-size:1.25em;width:70%')}
    ${p.table({ 項: (_, n) => n, 商品名: 'description', 数量: 'quantity', 標準価格: (_, n) => `<div class="right">${n % 3 ? p.money(Math.ceil(f.lines[n - 1].unit_price * 0.013) * 100) : 'オープン'}</div>`, ご提供単価: 'unit_price', ご提供金額: 'amount' }, 'grid shaded', { blank: 8 })}
    <div class="box">特記事項<br>・設置および設定作業は含まれておりません。<br>・ご注文の際は見積番号をお知らせください。</div>`,
};

export const cateringCloudQuote = {
  type: 'quote',
  media,
  points: 10,
  lines: 4,
  rates: [8, 10],
  print: (p, { issuer }) => `
    <p class="right">${p.issued()}<br>見積番号: ${p.number()}</p><h1 class="centre">見積書</h1>
    ${across(`<u style="font-size:1.25em">${p.recipient()} 様</u><p>件名 : 創立記念懇親会 ご用意品</p>下記のとおりお見積申し上げます。<h2 style="border-bottom:2px solid">お見積金額　　¥ ${p.total()} -</h2>`, `${p.issuer()}<p>〒${issuer.postal}<br>${p.address()}</p>TEL: ${p.phone()}<br>登録番号: ${p.registration()}`)}
    ${p.table({ '品番・品名': 'description', 軽減: (c) => (c('tax_rate') === '8%' ? '※' : ''), 数量: (c) => `<div class="right">${c('quantity')} ${c('unit')}</div>`, 単価: 'unit_price', 金額: 'amount' }, 'grid shaded', { blank: 5 })}
    ${across(`<small>※は軽減税率対象<br>${p.rates((r, a, t) => `${r}%対象 ${a}　消費税 ${t}<br>`)}</small>`, pairs({ 小計: p.subtotal(), 消費税: p.tax(), 合計: p.total() }, 'grid sums', 'width:65mm'))}
    <p>本見積は${p.due()}まで有効です。<br>人数の変更は開催の3日前までにご連絡ください。</p>`,
};

export const machineShopFaxQuote = {
  type: 'quote',
  media: ['pdf', 'fine-fax'],
  font: 'mono',
  points: 11,
  lines: 3,
  print: (p, { issuer, recipient, card }) => `
    <small>${across(`${p.issued('short')} 14:08`, `FROM ${issuer.fax}`, 'P.01/01')}</small><h1 style="font-size:1.6em">見積回答書</h1>
    <table class="ruled plain full"><tr><th>送信先<td>${p.recipient()} 資材課 岡部様<td>FAX ${recipient.fax}<tr><th>発信元<td>${p.issuer()} ${card.name}<td>TEL ${p.phone()}<tr><th>回答日<td>${p.issued()}<td>当社見積No. ${p.number()}<tr><th>貴依頼No.<td>RQ-55120<td>全1枚</table>
    <p>毎々お引立て頂き有難うございます。下記の通り回答致します。</p>
    ${p.table({ 品名: 'description', 数量: 'quantity', 単価: (c) => `<div class="right">@${c('unit_price')}</div>`, 金額: 'amount', 納期: (_, n) => ['在庫有', '実働7日', '実働10日'][n - 1] }, 'headed')}
    <p class="right">合計（税別）　${p.subtotal()}円</p><p>＊消費税は別途申し受けます。<br>＊運賃：元払い<br>＊数量変更の際は再見積となります。<br>＊見積有効期間：発行後30日</p>`,
};

export const facilitiesEstimate = {
  type: 'quote',
  english: true,
  media,
  paper: 'letter',
  points: 10,
  lines: 5,
  rates: [6],
  print: (p, { recipient, card }) => `<div style="font-family:'DejaVu Sans';font-size:0.92em">
    <b>${p.issuer()}</b><br>${p.address()}<br>${p.phone()}<h1 style="color:#379;font-weight:normal;margin-top:8mm">Estimate</h1>
    ${across(`<b>ADDRESS</b><br>${p.recipient()}<br>${recipient.address}`, pairs({ '<b>ESTIMATE #</b>': p.number(), '<b>DATE</b>': p.issued('american'), '<b>EXPIRATION DATE</b>': p.due('american') }, 'plain'))}<hr>
    ${strip({ '<b>JOB</b>': 'Warehouse refit', '<b>SALES REP</b>': card.name }, 'plain')}
    ${p.table({ ACTIVITY: 'description', QTY: 'quantity', RATE: 'unit_price', AMOUNT: 'amount' }, 'shaded')}<hr style="border-top:1px dashed">
    ${across('A 30% deposit is required to schedule the work.', pairs({ SUBTOTAL: p.subtotal(), 'TAX (6%)': p.tax(), TOTAL: `<b style="font-size:1.5em">$${p.total()}</b>` }, 'sums'))}
    <div style="margin-top:20mm;width:70%">${across('Accepted By', 'Accepted Date')}</div></div>`,
};
