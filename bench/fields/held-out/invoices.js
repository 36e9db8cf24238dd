import { before, seal, stock } from '../parts.js';
import { across, pairs, strip, wide } from '../printer.js';

// IT, cloud invoicing service.
export const webStudioInvoice = {
  type: 'invoice',
  points: 9.5,
  lines: 4,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, recipient, card },
  ) => `${stock(p, 'サーバー保守（月額）,式|バナー制作,点|メールアカウント追加,件|ページ更新作業,時間')}
    <h1 class="centre" style="font-weight: 400; margin-bottom: 10mm">請求書</h1>
    ${across(
      `<span style="font-size: 1.4em">${p.recipient()} 御中</span><br>${recipient.postal}<br>${recipient.address}<br>情報システム室 田村様`,
      `<div style="width: 72mm; position: relative">${across('請求日<br>請求書番号<br>登録番号', `<div class="right">${p.issued('iso')}<br>${p.number()}<br>${p.registration()}</div>`)}<br>${p.issuer()}<br>${card.name}<br>${p.address()}<br>${p.phone()}${seal(issuer.name, 'right: 0; top: 19mm')}</div>`,
    )}
    <p>下記の通りご請求申し上げます。</p><p><b>件名　　コーポレートサイト運用支援</b></p>
    ${strip({ 小計: `${p.subtotal()}円`, 消費税: `${p.tax()}円`, 請求金額: `<b style="font-size: 1.7em">${p.total()}円</b>` }, 'grid shaded centre', 'width: 62%')}
    ${strip({ 入金期日: p.due('iso'), 振込先: `若草銀行 本店営業部 普通 4051827<br>口座名義は請求元と同じです` }, 'grid shaded', 'width: 62%')}
    <style>.lines tbody tr:nth-child(even) { background: #f3f3f3 }</style>
    ${p.table({ 取引日: (_, n) => before(p, 22 - n * 4).join('-'), 摘要: 'description', 数量: (c) => `<div class="right">${c('quantity')} ${c('unit')}</div>`, 単価: 'unit_price', 明細金額: 'amount' }, 'upright shaded', { blank: 5 })}
    <div class="box" style="margin-left: 55%">${p.rates((rate, base, tax) => across(`内訳　${rate}%対象(税抜)<br><small>　　　 ${rate}%消費税</small>`, `<div class="right">${base}円<br><small>${tax}円</small></div>`))}</div>
    <p class="box" style="height: 20mm">備考<br>恐れ入りますが、振込手数料は貴社にてご負担ください。</p><p class="centre">1 / 1</p>`,
};

// Food wholesale, sales package with a monthly closing.
export const wholesaleClosingInvoice = {
  type: 'invoice',
  font: 'serif',
  points: 9,
  lines: 9,
  rates: [8, 10],
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, recipient },
  ) => `${stock(p, '薄力粉 25kg,袋|ラップ 45cm×50m,本|上白糖 1kg,袋|割箸 元禄 100膳,袋|サラダ油 16.5kg,缶|ポリ手袋 M,箱|トマトホール 1号缶,缶|紙ナプキン 六折,箱|冷凍むきえび,袋')}
    <style>.grid th, .grid td, .upright, .upright th, .upright td { border-color: #286 } th { background: #dfeee5 }</style>
    ${across(
      `<div style="margin: 8mm 0 0 8mm">〒${recipient.postal}<br>${recipient.address}<br><br><span style="font-size: 1.25em">${p.recipient()}　御中</span><br><br><small>お客様コードNo. 0021406</small></div>`,
      `<div class="spaced" style="font-size: 1.8em; background: #286; color: white; padding: 0 1em">請求明細書</div>${across(`${p.issued('kanji')}　締切・発行`, `No. ${p.number()}`)}<br><b style="font-size: 1.25em">${p.issuer()}</b><br>〒${issuer.postal} ${p.address()}<br>TEL:${p.phone()}　FAX:${issuer.fax}<br>登録番号：${p.registration()}<br>振込先：東雲信用金庫 市場支店 当座 0014482`,
    )}
    <p>毎度ありがとうございます。下記の通り御請求申し上げます。</p>
    ${strip({ 前回御請求額: '184,302', 御入金額: '184,302', 繰越金額: '0', 今回御買上額: p.subtotal(), 消費税額: p.tax(), 今回御請求額: `<b>${p.total()}</b>` }, 'grid full centre')}
    ${p.table(
      {
        伝票日付: (_, n) =>
          before(p, 28 - Math.ceil(n / 2) * 5)
            .join('/')
            .slice(2),
        '伝票No.': (_, n) => 30418 + Math.ceil(n / 2) * 53,
        '商　品　名': 'description',
        数量: 'quantity',
        単位: 'unit',
        単価: 'unit_price',
        御買上額: 'amount',
        税率: 'tax_rate',
      },
      'upright',
      { blank: 9 },
    )}
    ${across(
      `8%は軽減税率対象です。<br>お支払期限　${p.due('kanji')}`,
      p.rates(
        (rate, base, tax) => `<div class="right">【${rate}%対象　${base}　消費税　${tax}】</div>`,
      ),
    )}`,
};

// Building, Excel template.
export const plumberInvoice = {
  type: 'invoice',
  font: 'gothic',
  points: 10.5,
  lines: 6,
  discount: true,
  media: ['pdf', 'fine-fax'],
  print: (
    p,
    { issuer, card },
  ) => `${stock(p, '給水管 HIVP20,m|排水管 VU75,m|継手類,個|保温材,本|支持金物,個|残材処分費,袋')}
    <div class="right">請求No.　${p.number()}<br>${p.issued('era')}</div>
    <h1 class="spaced" style="border-bottom: 4px double; width: 50%; margin: 0 auto 0.7em">御請求書</h1>
    ${across(
      `<h2 style="border-bottom: 1px solid">${p.recipient()}　殿</h2>${pairs({ 工事名称: '栄町アパート 給排水改修工事', 工事場所: '2号棟 1階', 注文書番号: 'K-7-0412', お支払期日: p.due('era') }, 'ruled plain')}`,
      `<br><b>${p.issuer()}</b><br>代表　${card.name}<br>〒${issuer.postal}<br>${p.address()}<br>電話　${p.phone()}<br><small>登録番号　${p.registration()}<br>建設業許可（般-4）第28314号</small>`,
    )}
    <table class="grid" style="border: 2.5px solid; font-size: 1.3em"><tr><th>税込御請求金額<td style="padding: 0.2em 2em"><b>￥${p.total()}－</b></table>
    ${p.table({ '': (_, n) => n, '名　称・仕　様': 'description', '数　量': 'quantity', 単位: 'unit', '単　価': 'unit_price', '金　額': 'amount', '備　考': (_, n) => (n === 3 ? '追加分' : '') }, 'grid', { blank: 5, foot: `<tr><td colspan="3" rowspan="3">【お振込先】<br>白鷺銀行　駅前支店<br>普通預金　2093315<th colspan="2">工事価格計<td class="right">${p.subtotal()}<td><tr><th colspan="2">消費税(10%)<td class="right">${p.tax()}<td><tr><th colspan="2">合　　計<td class="right">${p.total()}<td>` })}`,
};

// Transport, freight billing system.
export const haulageInvoice = {
  type: 'invoice',
  paper: 'landscape',
  font: 'mono',
  points: 9,
  lines: 8,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, recipient },
  ) => `${stock(p, '路線便運賃,個|パレット輸送,枚|時間指定料,件|附帯作業料,回|保管料,坪|入出庫料,個|待機時間料,回|燃料サーチャージ,件')}
    ${across('荷主コード 5108-00', '<span style="font-size: 1.8em">＊＊　運　賃　請　求　書　＊＊</span>', `発行日 ${p.issued('slash')}　頁 1<br>請求番号 ${p.number()}`)}<br>
    ${across(`〒${recipient.postal}<br>${recipient.address}<br><u style="font-size: 1.3em">${p.recipient()}　様</u><br><br>請求期間 ${before(p, 33).join('/')} ～ ${before(p, 3).join('/')}`, `取引銀行<br>　高嶺銀行 流通団地支店 (当)118204<br>　若草銀行 港支店 (普)6620371<br>支払期日 ${p.due('slash')}`, `${p.issuer()}<br>〒${issuer.postal} ${p.address()}<br>TEL ${p.phone()} FAX ${issuer.fax}<br>事業者登録番号 ${p.registration()}`)}
    ${strip({ '課税運賃計(10%)': p.subtotal(), '非課税(立替)': 0, 消費税等: p.tax(), 当月請求額: `<b>${p.total()}</b>` }, 'grid right', 'width: 60%')}
    ${p.table(
      {
        月日: (_, n) =>
          before(p, 32 - n * 3)
            .slice(1)
            .join('/'),
        車番: (_, n) => [1208, 3315, 772][n % 3],
        発地: () => '本社倉庫',
        着地: (_, n) => ['厚木', '小牧', '鳥栖', '郡山'][n % 4],
        内容: 'description',
        数量: 'quantity',
        単価: 'unit_price',
        金額: 'amount',
        送り状No: (_, n) => `4471-02${10 + n * 7}`,
      },
      'headed',
    )}
    <hr>ご不明な点は10日以内に経理係までお申し出ください。`,
};

// School, Word letter.
export const courseFeeLetter = {
  type: 'invoice',
  font: 'serif',
  points: 10.5,
  lines: 3,
  included: true,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, card },
  ) => `${stock(p, '安全衛生講習 受講料,名|テキスト代,冊|修了証発行手数料,通')}
    <div style="padding: 0 9mm"><p class="right">第${p.number()}号<br>${wide(p.issued('era'))}</p><p>${p.recipient()}<br>人事ご担当者　様</p>
    <p class="right">${p.address()}<br>${p.issuer()}<br>研修センター長　${card.name}<br>（登録番号　${p.registration()}）</p>
    <h2 class="centre" style="margin: 1em">受講料請求書</h2>
    <p>拝啓　時下ますますご清栄のこととお慶び申し上げます。<br>　さて、${before(p, 9).slice(1).map(Number).join('月')}日に実施いたしました講習の費用を下記のとおりご請求いたしますので、期限までにお振り込みくださいますようお願い申し上げます。</p><p class="right">敬具</p><p class="centre">記</p>
    <p>１　請求金額　　<u>金${wide(p.total())}円</u>（うち消費税10％　${p.tax()}円）</p>２　内　　訳
    <div style="margin-left: 2em">${p.table({ 項目: 'description', '単価（税込）': (c) => `<div class="right">${c('unit_price')}円</div>`, 員数: (c) => `<div class="right">${c('quantity')}${c('unit')}</div>`, 計: (c) => `<div class="right">${c('amount')}円</div>` })}</div>
    <p>３　納入期限　　${wide(p.due('era'))}</p><p>４　振 込 先　　東雲信用金庫　学園前支店　普通　０３８１１４５</p><p class="right">以上</p>
    <div class="box" style="margin-left: 52%; font-size: 0.9em">問合せ先　事務室　会計係<br>電話 ${p.phone()}／FAX ${issuer.fax}</div></div>`,
};

// Farming, stationery slip.
export const growerSlipInvoice = {
  type: 'invoice',
  paper: 'a5',
  font: 'serif',
  points: 9,
  lines: 4,
  rates: [8],
  media: ['pdf', 'scan'],
  print: (p) => `${stock(p, 'こしひかり 玄米,袋|長ねぎ 2L,箱|里芋,kg|小松菜,束')}
    <style>body { color: #25508f } i { font: 1.1em IPAexGothic; color: #111 } .lines td { color: #111; font-family: IPAexGothic } .grid td { border-color: #25508f }</style>
    ${across('<b style="font-size: 1.8em; letter-spacing: 0.6em">請求書</b>', `<i>${p.issued('spaced')}</i>`, `<u>No.　<i>${p.number()}</i>　</u>`)}
    ${across(`<p style="border-bottom: 1px solid; width: 85mm; font-size: 1.2em"><i>${p.recipient()}</i><span style="float: right">様</span></p>下記のとおり御請求申し上げます`, `<div style="color: #335; line-height: 1.35">${p.address()}<br><b style="font-size: 1.35em">${p.issuer()}</b><br>ＴＥＬ ${p.phone()}</div>登録番号 <i>${p.registration()}</i>`)}
    <table class="grid full"><tr><th>税込合計金額<td style="width: 35%"><i style="font-size: 1.5em">¥${p.total()}</i><th>税率<td><i>8</i> %<th>消費税額等<td><i>¥${p.tax()}</i></table>
    ${p.table(
      {
        月日: (_, n) =>
          before(p, 20 - n * 4)
            .slice(1)
            .map(Number)
            .join('/'),
        '品　　　名': 'description',
        '数 量': 'quantity',
        '単 価': 'unit_price',
        '金額（税抜）': 'amount',
        '摘 要': () => '軽減',
      },
      'grid',
      {
        blank: 2,
        foot: `<tr><th colspan="4">合　　　計（税抜）<td class="right">${p.subtotal()}<td>`,
      },
    )}<small>ウ-318</small>`,
};

// Office equipment, ERP bill for a window envelope.
export const copierServiceBill = {
  type: 'invoice',
  points: 9,
  lines: 4,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, recipient },
  ) => `${stock(p, '複合機 保守基本料金,台|ステープル針,箱|再生紙 A3,箱|文書保管サービス,ID')}
    ${across(`<div style="border: 1px solid #999; border-radius: 4mm; padding: 5mm; width: 80mm">${wide(recipient.postal)}<br>${recipient.address}<br>${p.recipient()}<br>総務部　経理ご担当者　様<br><br><div class="right"><small>0004127#　B02-118-0031</small></div></div>`, `<b style="font-size: 1.3em">${p.issuer()}</b><br>適格請求書発行事業者登録番号<br>${p.registration()}<br><br>お問い合わせ先　料金センター<br>☎ ${p.phone()}（平日9:00～17:30）<br>〒${issuer.postal} ${p.address()}`)}
    <h2 style="background: #234; color: white; padding: 0.2em 1em; margin-top: 8mm">ご請求書（兼 口座振替のご案内）</h2>
    <p>平素は格別のお引き立てを賜り厚く御礼申し上げます。今月のご請求額は次のとおりです。</p>
    ${across(pairs({ お客さま番号: '7702-4418-09', ご契約番号: 'M0931552', ご請求番号: p.number(), 請求書作成日: p.issued('kanji') }, 'grid shaded plain'), pairs({ 'ご請求金額（税込）': `<b style="font-size: 1.8em">${p.total()}</b> 円`, 'お支払期限（振替日）': p.due('kanji'), ご指定口座: '高嶺銀行 中央支店 普通 ****218' }, 'grid shaded plain'))}
    <p><b>■ ご利用料金の内訳</b></p>
    ${p.table({ 料金項目: 'description', 機番: (_, n) => (n < 3 ? '614-20877' : '－'), ご利用数: 'quantity', '単価(円)': 'unit_price', '金額(円)': 'amount' }, 'ruled shaded')}
    ${pairs({ '10%対象 税抜額': p.subtotal(), 消費税等相当額: p.tax(), ご請求合計: p.total() }, 'ruled sums', 'width: 42%')}
    <div class="box"><b>お知らせ</b><br>・振替日の前営業日までにご入金をお願いいたします。<br>・前月分 42,185円は ${before(p, 6).map(Number).join('/')} に領収いたしました。<br>・請求書はWebでもご確認いただけます。</div>`,
};

// Printing, online invoicing with a letterhead at the foot.
export const printShopInvoice = {
  type: 'invoice',
  points: 10,
  lines: 5,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, card },
  ) => `${stock(p, '会社案内 A4 8P 中綴じ,部|名刺 両面カラー,箱|長3封筒 1色刷,束|ポスター B2,枚|データ修正費,点')}
    <div style="border-left: 3mm solid #c63; padding-left: 5mm">${across('<span style="font-size: 2.4em; letter-spacing: 0.15em">INVOICE</span><br>ご請求書', `<div class="right"><br>No. ${p.number()}<br>Date ${p.issued('dot')}</div>`)}</div>
    <p style="font-size: 1.4em; margin: 10mm 0 5mm">${p.recipient()}　<small>広報室　西村 様</small></p>
    <div style="background: #f6efe9; padding: 4mm 6mm">${across(`<small>ご請求金額</small><br><b style="font-size: 2em">¥ ${p.total()}</b>`, `<small>お振込期限</small><br><b>${p.due('dot')}</b>`, '<small>お見積番号</small><br>E-20871')}</div><br>
    ${p.table({ 品目: 'description', 仕様: (_, n) => (n === 1 ? '<small>マットコート110kg</small>' : ''), 単価: 'unit_price', 数量: 'quantity', 価格: 'amount' }, 'ruled')}
    <style>.lines td { padding: 0.6em; border-color: #bbb } .lines th { text-align: right } .lines th:first-child { text-align: left }</style>
    ${pairs({ 小計: `¥${p.subtotal()}`, '消費税（10%）': `¥${p.tax()}`, '<b>合計</b>': `<b>¥${p.total()}</b>` }, 'sums', 'width: 38%')}
    <div style="position: fixed; bottom: 0; width: 100%; border-top: 2px solid #c63; padding-top: 3mm; font-size: 0.9em">${across(`<b style="font-size: 1.25em">${p.issuer()}</b><br>${issuer.postal} ${p.address()}<br>tel ${p.phone()}　担当 ${card.name}<br>インボイス登録番号 ${p.registration()}`, 'お振込先<br>若草銀行（0987）本町支店（204）<br>普通 1187340')}</div>`,
};

// Medical supplies, accounting package.
export const clinicSupplyInvoice = {
  type: 'invoice',
  font: 'gothic',
  points: 9.5,
  lines: 6,
  rates: [10, 8],
  media: ['pdf', 'fine-fax'],
  print: (
    p,
    { issuer, recipient, card },
  ) => `${stock(p, '滅菌ガーゼ 30枚入,箱|経口補水液 500mL,本|サージカルマスク,箱|とろみ調整食品,袋|手指消毒剤 1L,本|栄養補助ゼリー,個')}
    ${across('(得意先 3307)', '<div style="border: 2px solid; border-radius: 2mm; font-size: 1.7em; padding: 0 1.4em">納品書兼請求書</div>', `伝票番号：${p.number()}<br>請求年月日：${p.issued('initial')}`)}<br>
    ${across(`〒${recipient.postal}<br>${recipient.address}<h2>${p.recipient()} 御中</h2>TEL ${recipient.phone}`, `${p.issuer()}　医療材料部<br>${p.address()}<br>TEL ${p.phone()}　FAX ${issuer.fax}<br>登録No. ${p.registration()}<br>営業担当：${card.name}${strip({ 承認: '<br><br>', 経理: '', 担当: '' }, 'grid', 'margin-left: auto')}`)}
    ${p.table({ 行: (_, n) => n, '品名／規格': 'description', 軽減: (_, n) => (n % 2 ? '' : '※'), 数量: 'quantity', 単位: 'unit', 納入単価: 'unit_price', 納入金額: 'amount' }, 'grid', { blank: 4 })}
    ${across(`<table class="grid right"><tr><th>税率区分<th>対象金額<th>消費税${p.rates((rate, base, tax) => `<tr><td>${rate}%${rate === 8 ? '（※軽減）' : ''}<td>${base}<td>${tax}`)}</table>`, pairs({ 税抜金額合計: p.subtotal(), 消費税合計: p.tax(), 差引御請求額: `<b style="font-size: 1.3em">¥${p.total()}</b>` }, 'grid sums'))}
    <p>お支払条件：20日締　銀行振込<br>${p.due('kanji')}までに下記口座へお振込みください。<br>　白鷺銀行　病院通支店　普通　5570912</p>`,
};

// Software services, English invoicing tool.
export const hostedServiceInvoice = {
  type: 'invoice',
  english: true,
  paper: 'letter',
  points: 9.5,
  lines: 3,
  rates: [8],
  media: ['pdf', 'scan'],
  print: (
    p,
    { recipient },
  ) => `${stock(p, 'Team plan seats,ea|Extra storage (100 GB),ea|Priority support hours,hr')}
    <style>html { font-family: 'Nimbus Sans' } .lines th { text-align: right; border-bottom: 1px solid; font-size: 0.85em } .lines th:first-child { text-align: left } td, th { padding-left: 0 } .lines td { padding-block: 0.6em }</style>
    <h1>Invoice</h1>${pairs({ 'Invoice number': p.number(), 'Date of issue': p.issued('long'), 'Date due': p.due('long'), 'Customer ID': 'C-90412' }, 'plain')}<br>
    <div style="width: 85%">${across(`<b>${p.issuer()}</b><br>${p.address()}<br>United States<br>${p.phone()}<br>billing@mail.example.com`, `<b>Bill to</b><br>${p.recipient()}<br>${recipient.address}<br>ap@buyer.example.com`)}</div>
    <h2 style="margin-top: 10mm">$${p.total()} USD due ${p.due('long')}</h2><u style="color: #55d">Pay online</u><br><br>
    ${p.table({ Description: 'description', Qty: 'quantity', 'Unit price': (c) => `<div class="right">$${c('unit_price')}</div>`, Amount: (c) => `<div class="right">$${c('amount')}</div>` }, '')}
    ${pairs({ Subtotal: `$${p.subtotal()}`, 'Total excluding tax': `$${p.subtotal()}`, [`Sales tax (8% on $${p.subtotal()})`]: `$${p.tax()}`, Total: `$${p.total()}`, '<b>Amount due</b>': `<b>$${p.total()} USD</b>` }, 'ruled sums', 'width: 50%')}
    <p><b>Pay by bank transfer</b><br>Account number 4400 1827 3<br>Reference C-90412</p>
    <div style="position: fixed; bottom: 0; width: 100%; border-top: 1px solid #ccc" class="right">Page 1 of 1</div>`,
};

// Machine parts, English desktop accounting.
export const partsExporterInvoice = {
  type: 'invoice',
  english: true,
  points: 10,
  lines: 6,
  rates: [5],
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, recipient },
  ) => `${stock(p, 'Ball bearing 6204,pcs|Drive belt B-52,pcs|Shaft seal kit,set|Grease cartridge,ea|Coupling insert,pcs|Filter element,ea')}
    <style>html { font-family: 'Nimbus Roman' }</style>
    ${across(`<b style="font-size: 1.7em">${p.issuer()}</b><br>${p.address()}<br>Ph ${p.phone()} &nbsp; Fx ${issuer.fax}`, `<h1 class="right" style="margin: 0">TAX INVOICE</h1>${strip({ Date: p.issued('abbreviated'), 'Inv. #': p.number() }, 'grid centre', 'margin-left: auto')}`)}
    ${strip({ 'Sold To': `${p.recipient()}<br>Attn: Accounts Payable<br>${recipient.address}`, 'Forwarded Via': 'Air freight, collect<br>Waybill 618-2204 7731<br>2 cartons, 31.5 kg' }, 'grid shaded full plain')}
    ${strip({ 'Your Order': '45002918', 'Our S.O.': '88123', Rep: 'ME', Shipped: before(p, 2).join('-'), Terms: 'T/T', 'Pay By': p.due('abbreviated') }, 'grid shaded full centre')}
    ${p.table({ Quantity: 'quantity', 'U/M': 'unit', Particulars: 'description', 'Price Each': 'unit_price', 'Extended (USD)': 'amount' }, 'upright', { blank: 12 })}
    ${across('<p>Remit to: Redstone Savings Bank, A/C 0071-558203<br>Overdue accounts bear interest at 1.5% per month.<br>E. &amp; O. E.</p>', pairs({ 'Net Amount': p.subtotal(), 'Tax @ 5%': p.tax(), 'Invoice Total': p.total(), 'Payments/Credits': '0.00', '<b>Balance Due</b>': `<b>US$ ${p.total()}</b>` }, 'grid sums'))}`,
};
