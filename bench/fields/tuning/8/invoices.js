import { across, pairs, strip, wide } from '../../printer.js';

const type = 'invoice';
const media = ['pdf', 'scan'];
const seal = `<span style="display: inline-block; border: 2px solid #c33; color: #c33; border-radius: 4px; padding: 5px; margin-left: -6px; font: 11pt/1.1 IPAexMincho; opacity: 0.7; vertical-align: middle">之会<br>印社</span>`;
/** The day so many days before the issue, as [year, month, day]. */
const before = ({ dates }, days) =>
  new Date(Date.parse(dates.issue_date) - days * 86_400_000).toISOString().slice(0, 10).split('-');

export const softwareCloudInvoice = {
  type,
  media,
  points: 9,
  lines: 4,
  print: (p, facts) => `
    <h1 class="centre" style="font-weight: normal">請求書</h1>
    ${across(`<h2>${p.recipient()} 御中</h2>${facts.recipient.postal}<br>${facts.recipient.address}<br>情報システム課`, `<table><tr><td>請求日<td class="right">${p.issued('iso')}<tr><td>請求書番号<td class="right">${p.number()}<tr><td>登録番号<td class="right">${p.registration()}</table><b>${p.issuer()}</b>${seal}<br>${facts.issuer.postal}<br>${p.address()}`)}
    <p>下記の通りご請求申し上げます。</p><p><b>件名　オフィス移転に伴う機器・備品</b></p>
    ${strip({ 小計: `${p.subtotal()}円`, 消費税: `${p.tax()}円`, 請求金額: `<b style="font-size: 1.7em">${p.total()}円</b>` }, 'grid shaded centre', 'width: 58%')}
    ${strip({ 入金期日: p.due('iso'), 振込先: 'ひばり銀行 第一営業支店（251）<br>普通 7041852' }, 'grid shaded', 'width: 58%')}
    ${p.table({ 取引日: (_, n) => before(facts, 20 - n * 3).join('-'), 摘要: 'description', 数量: (c) => `<div class="right">${c('quantity')} ${c('unit')}</div>`, 単価: 'unit_price', 明細金額: 'amount' }, 'upright shaded', { blank: 5 })}
    <table class="sums box">${p.rates((rate, base, tax) => `<tr><th>内訳　${rate}%対象(税抜)<td>${base}円<tr><th>　　　<small>${rate}%消費税</small><td><small>${tax}円</small>`)}</table>
    <div class="box" style="height: 5em">備考<br>恐れ入りますが振込手数料は貴社にてご負担ください。</div><p class="centre">1 / 1</p>`,
};

export const lumberClosingInvoice = {
  type,
  media,
  font: 'serif',
  points: 9,
  lines: 9,
  print: (p, facts) => `
    ${across(`〒${facts.recipient.postal}<br>${facts.recipient.address}<h2>${p.recipient()}　様</h2>お客様コードNo.　020418`, `<h2 class="spaced dark" style="background: #264; color: white; padding-left: 1em">請求明細書</h2>${p.issued()}　締切分　　No. ${p.number()}<p><b>${p.issuer()}</b><br>〒${facts.issuer.postal} ${p.address()}<br>TEL ${p.phone()}　FAX ${facts.issuer.fax}<br>登録番号：${p.registration()}</p>`)}
    毎度ありがとうございます。下記の通り御請求申し上げます。
    ${strip({ 前回御請求額: '284,900', 御入金額: '284,900', 繰越金額: '0', 今回御買上額: p.subtotal(), 消費税: p.tax(), 今回御請求額: `<b>¥${p.total()}</b>` }, 'grid shaded full centre')}
    ${p.table(
      {
        伝票日付: (_, n) =>
          before(facts, 29 - n * 3)
            .join('/')
            .slice(2),
        '伝票No.': (_, n) => 40810 + n * 17,
        '品　　　名': 'description',
        数量: 'quantity',
        単位: 'unit',
        単価: 'unit_price',
        御買上額: 'amount',
        現場: (_, n) => (n < 5 ? '緑町新築' : '西校舎'),
      },
      'upright shaded',
      { blank: 10 },
    )}
    ${p.rates((rate, base, tax) => `【${rate}%課税対象額　${base}　　消費税額　${tax}】`)}
    <p>お支払予定日：${p.due()}<br>振込先：つばめ信用金庫 本店 当座 0031472 ／ 山彦銀行 駅前支店 普通 1188203</p>`,
};

export const produceWholesaleInvoice = {
  type,
  media: ['pdf', 'fine-fax'],
  font: 'gothic',
  points: 10.5,
  lines: 7,
  rates: [8, 10],
  print: (p, { issuer, card, lines }) => `
    <h1 class="spaced">御請求書</h1>
    ${across(`<h2><u>${p.recipient()}　御中</u></h2>ご担当：仕入ご担当者 様<p>件名：給食室向け食材ほか<br>下記のとおり、ご請求申し上げます。</p>`, `請求No.　${p.number()}<br>請求日　${p.issued()}<p>${p.issuer()}<br>〒${issuer.postal}<br>${p.address()}<br>TEL：${p.phone()}<br>担当：${card.name}<br>登録番号：${p.registration()}</p>`)}
    ${across(`<div style="border-bottom: 3px double; font-size: 1.4em">合計金額　　¥${p.total()}　<small>（税込）</small></div>`, `お支払期限：　${p.due()}`)}
    ${p.table({ 'No.': (_, n) => n, 品目: 'description', 軽減: (_, n) => (lines[n - 1].tax_rate === 8 ? '※' : ''), 数量: 'quantity', 単位: 'unit', '単価(税抜)': 'unit_price', '金額(税抜)': 'amount' }, 'grid shaded', { blank: 3 })}
    ${across(`※は軽減税率対象<table class="grid right"><tr><th>税率別内訳<th>税抜金額<th>消費税額${p.rates((rate, base, tax) => `<tr><th>${rate}%対象<td>${base}<td>${tax}`)}</table>`, pairs({ 小計: `¥${p.subtotal()}`, 消費税: `¥${p.tax()}`, 合計: `¥${p.total()}` }, 'grid shaded sums'))}
    ${pairs({ お振込先: 'みのり農業協同組合　中央支所　普通　0054128' }, 'grid full')}`,
};

export const haulageLandscapeInvoice = {
  type,
  media,
  paper: 'landscape',
  font: 'mono',
  points: 9,
  lines: 6,
  print: (p, facts) => `
    ${across('帳票ID: SK2010', '<h2>＊＊　運賃・資材請求書　＊＊</h2>', `PAGE 1<br>発行日 ${p.issued('slash')}`)}
    ${across(`荷主コード 7731-01<br>${facts.recipient.address}<h2>${p.recipient()}　殿</h2>`, pairs({ 請求番号: p.number(), 締日: before(facts, 3).join('/'), 支払期日: p.due('slash') }, 'ruled'), `${p.issuer()}<br>${p.address()}<br>電話 ${p.phone()}<br>事業者登録番号 ${p.registration()}`)}
    ${p.table(
      {
        月日: (_, n) =>
          before(facts, 28 - n * 4)
            .slice(1)
            .join('/'),
        送り状番号: (_, n) => `3810-22${n}7-0${n}41`,
        着地: (_, n) => ['仙台', '浜松', '岡山'][n % 3],
        請求内容: 'description',
        個数: 'quantity',
        単価: 'unit_price',
        金額: 'amount',
        税区分: () => '課税',
      },
      'headed',
      { blank: 3 },
    )}<hr>
    ${across('<p>振込銀行　汐見銀行　港支店　当座　204417<br>本書と行き違いにお支払済の節はご容赦下さい。</p>', strip({ '課税計(10%)': p.subtotal(), 消費税等: p.tax(), 非課税計: '0', 御請求合計: p.total() }, 'grid right'))}`,
};

export const clinicServiceLetterInvoice = {
  type,
  media,
  font: 'serif',
  points: 11,
  lines: 3,
  print: (p, { card }) => `
    <p class="right">${p.issued('era')}</p><p>${p.recipient()}<br>事務長　様</p>
    <p style="margin-left: 54%">${p.address()}<br>${p.issuer()}<br>代表　${card.name}　㊞<br>（登録番号 ${p.registration()}）</p>
    <h2 class="centre">院内設備整備費のご請求について</h2>
    <p>拝啓　時下ますますご清栄のこととお慶び申し上げます。<br>　さて、標記の費用につきまして、下記のとおりご請求いたしますので、ご査収のうえお振込みくださいますようお願い申し上げます。</p><p class="right">敬具</p><p class="centre">記</p>
    <p>１　ご請求金額　　金 ${wide(p.total())} 円（うち消費税10％　${p.tax()}円）</p>２　内訳（税抜）
    <div style="margin: 0 3em">${p.table({ 項目: 'description', 単価: 'unit_price', 数量: 'quantity', 金額: 'amount' })}</div>
    <p>３　お振込期限　　${p.due('era')}<br>４　お振込口座　　あけぼの銀行　中町支店　普通預金　３３０２１４８<br>５　お問合せ先　　経理担当（電話 ${p.phone()}）</p><p class="right">以上</p>`,
};

export const ironworksSlipInvoice = {
  type,
  media,
  paper: 'a5',
  font: 'serif',
  points: 8.5,
  lines: 4,
  print: (p) => `<style>.grid th, .grid td { border-color: #36a } th, h2 { color: #36a }</style>
    ${across('<h2 class="spaced"><u>請求書</u></h2>', p.issued('spaced'), `No. <u>${p.number()}</u>`)}
    ${across(`<p style="font-size: 1.4em"><u>　${p.recipient()}　様</u></p>下記のとおり御請求申し上げます`, `<div style="color: #225">${p.address()}<br><b style="font-size: 1.3em">${p.issuer()}</b><br>電話 ${p.phone()}<br>登録番号 ${p.registration()}</div>`)}
    <table class="grid full"><tr><th>税込合計金額<td style="font-size: 1.4em">¥${p.total()}－<th>税率<td>10 %<th>消費税額等<td>${p.tax()}</table>
    ${p.table({ 月日: () => '', '品　　名': 'description', '数 量': 'quantity', '単 価': 'unit_price', '金額（税抜）': 'amount', '摘 要': () => '' }, 'grid', { blank: 2, foot: `<tr><th colspan="4">合　　計（税抜）<td class="right">${p.subtotal()}<td>` })}
    <small>ウ-312　　振込先　川辺信用組合 本店 普通 118420</small>`,
};

export const designStudioInvoice = {
  type,
  media,
  points: 9.5,
  lines: 4,
  discount: true,
  print: (
    p,
    { issuer, card },
  ) => `<style>.ruled th, .ruled td { border-color: #bbb; padding: 0.7em }</style>
    <div style="background: #1d5c63; color: white; padding: 1em 1.5em">${across('<span style="font-size: 2.2em">INVOICE</span>　請求書', `# ${p.number()}<br>発行 ${p.issued('dot')}`)}</div><br>
    ${across(`<small>ご請求先</small><h2>${p.recipient()} 様</h2>案件：展示会ブース制作（見積 Q-0412）`, `<div class="right"><small>ご請求額（税込）</small><br><b style="font-size: 2.2em">¥ ${p.total()}</b><br>お支払い期日 ${p.due('dot')}</div>`)}<br>
    ${p.table({ 内容: 'description', 単価: 'unit_price', 数量: 'quantity', 税率: 'tax_rate', 価格: 'amount' }, 'ruled')}
    ${pairs({ 税抜金額: p.subtotal(), '消費税（10%）': p.tax(), 総額: `<b>${p.total()}</b>` }, 'ruled sums', 'width: 40%')}
    <div style="margin-top: 10em; border-top: 2px solid #1d5c63; padding-top: 1em">${across(`<b>${p.issuer()}</b><br>〒${issuer.postal} ${p.address()}<br>tel. ${p.phone()}<br>${card.email}<br>適格請求書発行事業者 ${p.registration()}`, '<b>振込先</b><br>そよかぜネット銀行<br>すみれ支店（店番 108）<br>普通 5520931')}</div>`,
};

export const officeSupplyDebitInvoice = {
  type,
  media,
  font: 'gothic',
  points: 9,
  lines: 8,
  included: true,
  small: true,
  print: (p, facts) => `
    ${across(`<div class="box" style="width: 78mm; border-radius: 8px; padding: 1.2em">${facts.recipient.postal}<br>${facts.recipient.address}<br><br>${p.recipient()}<br>総務部　経理ご担当者　様<br><small>0004182-001#</small></div>`, `発行日　${p.issued()}<h2>${p.issuer()}</h2>${p.address()}<br>登録番号　${p.registration()}<br>お問い合わせ　${p.phone()}<br>（受付 9:00～18:00 日祝を除く）`)}
    <h2 class="centre" style="border-block: 1px solid; margin: 1.5em 0">ご請求書（口座振替のお知らせ）</h2>
    ${across(pairs({ お客様番号: '5820-4471-06', 請求書番号: p.number(), ご利用期間: `${before(facts, 33).join('/')}～${before(facts, 4).join('/')}` }, 'grid shaded'), pairs({ 当月ご請求額: `<b style="font-size: 1.5em">${p.total()}円</b>`, うち消費税等: `${p.tax()}円`, 振替日: p.due(), 振替口座: 'こだま銀行 本店 普通 ****218' }, 'grid dark'))}
    <p>振替日の前営業日までに、ご指定の口座へご入金ください。</p>■ ご利用明細
    ${p.table(
      {
        ご注文日: (_, n) =>
          before(facts, 32 - n * 3)
            .slice(1)
            .join('/'),
        商品名: 'description',
        数量: 'quantity',
        税込単価: 'unit_price',
        税込金額: 'amount',
        税率: 'tax_rate',
      },
      'ruled shaded',
    )}
    <div class="box">【お知らせ】紙の請求書の発行手数料を来年度より改定いたします。Web明細への切替をご検討ください。</div>`,
};

export const schoolSupplierInvoice = {
  type,
  media: ['pdf', 'fine-fax'],
  points: 11,
  lines: 4,
  print: (p, { issuer, card }) => `<div style="font-family: IPAexMincho">
    ${across('様式第７号', strip({ 校長: '<br><br>', 教頭: '', 事務: '', 検収: '' }))}
    <h1 class="spaced">請求書</h1>
    <table class="grid" style="margin: auto; font-size: 1.4em"><tr><th>請求金額<td>￥${wide(p.total())}－</table>
    <p class="centre">ただし、実習棟消耗品代として</p>
    ${p.table({ '品名・規格': 'description', 数量: 'quantity', 呼称: 'unit', '単価（円）': 'unit_price', '金額（円）': 'amount' }, 'grid', { blank: 1, foot: `<tr><th colspan="4">計（10％対象）<td class="right">${p.subtotal()}<tr><th colspan="4">消費税及び地方消費税<td class="right">${p.tax()}` })}
    <p>上記の金額を請求します。<br>　　${p.issued('era')}</p><p>（あて先）${p.recipient()}　様</p>
    ${pairs({ '住　　所': `〒${issuer.postal} ${p.address()}`, 商号又は名称: p.issuer(), 代表者氏名: `${card.name}　印`, 電話番号: p.phone(), 登録番号: p.registration() }, 'plain', 'margin-left: auto')}
    ${strip({ 金融機関名: '若鮎銀行 東支店', 預金種別: '普通', 口座番号: '0417735', 債権者番号: '00912' }, 'grid full centre')}</div>`,
};

export const hostingBillingInvoice = {
  type,
  media,
  english: true,
  paper: 'letter',
  points: 9.5,
  lines: 3,
  print: (
    p,
    { recipient, card },
  ) => `<div style="font-family: 'Nimbus Sans'"><style>th { text-align: left } td, th { padding-left: 0 } .lines th + th { text-align: right }</style>
    <h1>Invoice</h1>${pairs({ 'Invoice number': p.number(), 'Date of issue': p.issued('long'), 'Date due': p.due('long'), 'Account ID': 'ac_48K2M7' }, 'plain')}
    <div style="display: grid; grid-template-columns: 1fr 1fr"><p><b>${p.issuer()}</b><br>${p.address()}<br>United States<br>${p.phone()}<p><b>Bill to</b><br>${p.recipient()}<br>${recipient.address}<br>${card.email}</div>
    <h2>$${p.total()} USD due ${p.due('long')}</h2><p style="color: #54d"><u>Pay online</u></p><br>
    ${p.table({ Description: 'description', Qty: 'quantity', 'Unit price': (c) => `<div class="right">$${c('unit_price')}</div>`, Amount: (c) => `<div class="right">$${c('amount')}</div>` }, 'ruled')}
    ${pairs({ Subtotal: `$${p.subtotal()}`, 'Tax (10%)': `$${p.tax()}`, Total: `$${p.total()}`, '<b>Amount due</b>': `<b>$${p.total()} USD</b>` }, 'ruled sums', 'width: 48%')}
    <p style="margin-top: 6em">Pay with ACH or wire transfer<br>Bank name: Riverton Trust<br>Routing number: 000418227<br>Account number: 7720014583</p><hr><p class="right">Page 1 of 1</p></div>`,
};

export const exporterCommercialInvoice = {
  type,
  media,
  english: true,
  points: 10.5,
  lines: 5,
  print: (p, { issuer, recipient, card }) => `<div style="font-family: 'Nimbus Roman'">
    <div class="centre"><b style="font-size: 1.8em">${p.issuer()}</b><br>${p.address()}<br>Tel: ${p.phone()} &nbsp; Fax: ${issuer.fax}<hr><h2><u>COMMERCIAL INVOICE</u></h2></div>
    <table class="grid full"><tr><td rowspan="3" style="vertical-align: top; width: 50%">SOLD TO:<br><b>${p.recipient()}</b><br>${recipient.address}<td>INVOICE NO.<br>${p.number()}<td>DATE<br>${p.issued('abbreviated')}
    <tr><td>YOUR ORDER NO.<br>JP-60418<td>CONTRACT NO.<br>SC-2291<tr><td>TERMS<br>T/T remittance<td>PAYMENT DUE<br>${p.due('abbreviated')}
    <tr><td>SHIPPED PER: Air freight<td colspan="2">AWB NO. 000-4418 2073</table>
    ${p.table({ 'Marks &amp; Nos.': (_, n) => `C/No. ${n}`, 'Description of Goods': 'description', Quantity: (c) => `${c('quantity')} ${c('unit')}`, 'Unit Price (US$)': 'unit_price', 'Amount (US$)': 'amount' }, 'upright', { blank: 4 })}
    ${across('<p>Country of origin: U.S.A.<br>Packed in 5 cartons, G.W. 84.0 kg</p>', pairs({ 'Goods value': p.subtotal(), 'Tax 10%': p.tax(), TOTAL: `US$ ${p.total()}` }, 'ruled sums'))}
    <p>Bankers: Cascade Mercantile Bank, A/C No. 2210-44871</p><p class="right"><br>______________________<br>${card.name}, Export Dept.</p>E. &amp; O. E.</div>`,
};
