import { before, seal, stock } from '../parts.js';
import { across, pairs, strip, wide } from '../printer.js';

/** The line that the sending machine adds. */
const header = (...parts) =>
  `<div style="font: 9pt 'Noto Sans Mono CJK JP'; margin-bottom: 4mm">${across(...parts)}</div>`;

const boxed = (text) =>
  [...String(text)]
    .map(
      (each) =>
        `<span style="display: inline-block; width: 1.4em; text-align: center; border: 1px solid; margin-right: -1px">${each}</span>`,
    )
    .join('');

// Food wholesale, supplier's fax form.
export const kitchenFaxOrder = {
  type: 'purchase_order',
  points: 11.5,
  lines: 7,
  media: ['fine-fax', 'standard-fax'],
  print: (
    p,
    { recipient, card },
  ) => `${stock(p, '鶏もも肉 2kg,袋|冷凍ポテト 1kg,袋|マヨネーズ 1kg,本|パン粉 中目,袋|白絞油 一斗缶,缶|和風だし 顆粒,箱|おしぼり 平型,ケース')}
    ${header(`${p.issued('slash')} 21:47`, p.fax(), p.issuer(), 'PAGE 01/01')}
    <style>td { font-family: IPAexGothic } .lines td { height: 7mm }</style>
    <div class="centre"><b>▲　▲　送信方向　▲　▲</b><div style="font-size: 1.8em; background: black; color: white"><b>FAX ${recipient.fax}</b></div></div>
    ${across('<h1 style="margin: 0.2em 0">ＦＡＸ注文書</h1>', `<p>${p.recipient()}　受注センター 行</p>`)}
    <table class="grid full"><tr><th>発注日<td>${p.issued('kanji')}<th>納品希望日<td>${p.delivery('yearless')}　午前
    <tr><th>御社名<td>${p.issuer()}<th>ご担当者<td>${card.name}<tr><th>ご住所<td colspan="3">${p.address()}<tr><th>電話番号<td>${p.phone()}<th>FAX番号<td>${p.fax()}</table>
    ${p.table({ '': (_, n) => n, 商品コード: 'product_code', '商品名（規格）': 'description', 数量: 'quantity', 単位: 'unit', 備考: (_, n) => (n === 4 ? '代替可' : '') }, 'grid', { blank: 4 })}
    <small>●ご注文は前日23時までにお願いします。　●日曜・祝日の配送はお休みです。<br>お問い合わせ TEL ${recipient.phone}</small>`,
};

// Packaging, supplier's printed list with the quantities filled in.
export const standingListOrder = {
  type: 'purchase_order',
  font: 'gothic',
  points: 11.5,
  lines: 5,
  media: ['pdf', 'fine-fax'],
  print: (
    p,
    { recipient, card },
  ) => `${stock(p, 'レジ袋 乳白 30号,束|フードパック 中深,袋|輪ゴム No.16,箱|紙袋 茶無地 M,束|感熱ロール 58mm,箱')}
    <h2 class="centre" style="font-size: 1.7em">定番品　発注表</h2>
    ${across(`<u>${p.recipient()}　宛</u><br>FAX：${recipient.fax}<br>営業担当：村井`, `<div class="box">お客様名　${p.issuer()}<br>お客様コード　20-1163<br>ＴＥＬ　${p.phone()}<br>記入者　${card.name}</div>`)}
    <p>注文日　<u>${p.issued('spaced')}</u>　　　配達希望　<u>　${p.delivery('brief')}　</u></p><p>ご入用の商品の「注文数」欄にご記入ください。</p>
    <table class="grid full"><tr style="border-bottom: 3px double"><th>コード<th>品　名<th>入数<th>単位<th>注文数
    ${p.each((c, n) => `<tr><td>${c('product_code')}<td>${c('description')}<td class="right">${[100, 50, 500, 25, 20][n - 1]}<td class="centre">${c('unit')}<td class="centre" style="font: bold 1.25em 'Noto Serif CJK JP'">${c('quantity')}${n % 2 ? `<tr><td>${p.facts.lines[n - 1].product_code.replace(/\d$/, (last) => (Number(last) + 1) % 10)}<td>${['レジ袋 乳白 45号', '保冷剤 50g', '値札シール'][(n - 1) / 2]}<td class="right">100<td class="centre">袋<td>` : ''}`)}
    ${'<tr><td>&nbsp;<td><td><td><td>'.repeat(3)}</table>
    <div class="box" style="height: 22mm">連絡事項</div><p class="right"><small>この用紙はコピーしてお使いください。</small></p>`,
};

// Building, Excel order for a site.
export const siteMaterialsOrder = {
  type: 'purchase_order',
  font: 'gothic',
  points: 12,
  lines: 6,
  media: ['fine-fax', 'standard-fax'],
  print: (
    p,
    { card },
  ) => `${stock(p, '石膏ボード 12.5mm,枚|構造用合板 12mm,枚|コーススレッド 65,箱|透湿防水シート,巻|変成シリコン 白,本|胴縁 18×45,束')}
    ${header(`FROM ${p.issuer()}`, `${p.issued('kanji')} 7:52`, 'No.0386', 'P. 1')}
    ${across(`<h2><u>${p.recipient()}　御中</u></h2>ご担当　川島 様`, `<div class="right">${p.issued('era')}<br>送信枚数　本紙のみ1枚</div>`)}
    <h1 class="centre" style="margin: 0.3em">資 材 注 文 書</h1>
    <table class="grid full plain" style="border: 2px solid"><tr><th>工事名<td>S様邸 新築工事<th>工事No.<td>25-114<tr><th>搬入先<td>${p.note('ship_to', '緑ヶ丘分譲地 5号地')}<th>車両<td>2t車まで<tr><th>搬入日<td>${p.delivery('yearless')}　朝一<th>現場担当<td>${card.name}</table>
    ${p.table({ '品名・寸法': 'description', 数量: (c) => `<div class="right">${c('quantity')} ${c('unit')}</div>`, 荷下ろし: (_, n) => (n < 3 ? '2階上げ' : ''), 納期回答: () => '　／' }, 'grid', { blank: 4 })}
    <p>※納期を記入のうえ折り返しFAX願います。<br>※到着30分前に携帯（${card.mobile}）へ連絡ください。</p>
    <div style="margin-left: 48%"><b style="font-size: 1.2em">${p.issuer()}</b><br>${p.address()}<br>TEL ${p.phone()}<br>FAX ${p.fax()}</div>`,
};

// Medical, catalogue fax form with boxes.
export const careCatalogueOrder = {
  type: 'purchase_order',
  points: 10.5,
  lines: 5,
  media: ['pdf', 'standard-fax'],
  print: (
    p,
    { issuer, recipient, card },
  ) => `${stock(p, 'ニトリル手袋 S,箱|アルコール綿 個包装,箱|ペーパータオル,ケース|紙コップ 5オンス,袋|サージカルテープ,巻')}
    ${across('<h1 style="margin: 0">FAXオーダーシート</h1>医療・介護用品カタログ Vol.18', `<div class="right">送信先：${p.recipient()}<br><b style="font-size: 1.5em">FAX.${recipient.fax}</b><br>24時間受付</div>`)}
    <p style="border-bottom: 3px solid"><b>１　お客様情報</b>（太枠内をご記入ください）<span style="float: right">お申込日　${p.issued('kanji')}</span></p>
    <table class="grid full plain" style="border: 3px solid"><tr><th>会員番号<td colspan="3">${boxed('40917722')}<tr><th>法人名・施設名<td colspan="3" style="font-size: 1.2em">${p.issuer()}<tr><th>所在地<td colspan="3">〒${issuer.postal}<br>${p.address()}<tr><th>TEL<td>${p.phone()}<th>FAX<td>${p.fax()}<tr><th>ご注文者名<td>${card.name}　様<th>お届け希望日<td>${p.delivery('yearless')}</table>
    <p style="border-bottom: 3px solid"><b>２　ご注文商品</b></p>
    <div style="font-size: 1.1em">${p.table({ 'No.': (_, n) => n, お申込番号: (c) => boxed(c('product_code')), 掲載頁: (_, n) => `P.${n * 41 + 6}`, 商品名: 'description', 数量: 'quantity' }, 'grid', { blank: 3 })}</div>
    <p style="border-bottom: 3px solid"><b>３　お支払方法</b></p>☑ 請求書払い　　☐ 口座振替　　☐ 代金引換<p>欠品の場合：　☐ キャンセル　☑ 入荷次第お届け</p>
    <div class="box"><small>弊社使用欄　　受付　　　　　　入力　　　　　　確認</small></div>`,
};

// Retail, store system that faxes its orders.
export const drugstoreAutoFax = {
  type: 'purchase_order',
  paper: 'landscape',
  font: 'mono',
  points: 11,
  lines: 10,
  media: ['fine-fax', 'standard-fax'],
  print: (
    p,
    { recipient },
  ) => `${stock(p, '薬用ハンドソープ 250ml|衣料用洗剤 詰替|ﾎﾞｯｸｽﾃｨｯｼｭ 5P|歯ブラシ ふつう|台所用スポンジ 3P|入浴剤 森の香り|ｱﾙﾐﾎｲﾙ 8m|単3アルカリ電池 4P|ゴミ袋 45L 30枚|綿棒 200本')}
    ${header(`${p.issued('iso')} 11:03`, `宛先:${recipient.fax}`, 'FAXｻｰﾊﾞ', '001/001')}
    ${across('HAT0210', '<span style="font-size: 1.6em">【　発　注　リ　ス　ト　】</span>', `発注日：${p.issued('slash')}`)}
    ${across(`取引先：${p.recipient()}　様<br>取引先CD：771020<br>発注No：${p.number()}`, `納品先：${p.note('ship_to', '中央通り店')}<br>店CD：038　部門：14<br>納品日：${p.delivery('slash')}`, `${p.issuer()}<br>TEL:${p.phone()}<br>FAX:${p.fax()}`)}
    ${p.table({ 行: (_, n) => String(n).padStart(2, '0'), JANｺｰﾄﾞ: 'jan', 商品名称: 'description', 区分: (_, n) => (n % 4 ? '定番' : '特売'), 発注数: 'quantity', 欠品連絡: () => '[　　　]' }, 'headed')}
    ${across('欠品がある場合は当日15時までにご返信ください。', '＊＊ 以上 10 行 ＊＊')}`,
};

// Motor repair, Word fax with a list.
export const garagePartsFax = {
  type: 'purchase_order',
  font: 'serif',
  points: 12,
  lines: 4,
  media: ['pdf', 'fine-fax'],
  print: (
    p,
    { recipient, card },
  ) => `${stock(p, 'オイルフィルター,個|ブレーキパッド 前,セット|ワイパーゴム 450mm,本|スパークプラグ,本')}
    <h1 style="border-bottom: 5px solid; font-family: 'Noto Sans CJK JP'">FAX　部品注文書</h1>
    ${across(pairs({ '送付先：': `${p.recipient()} 御中`, 'FAX：': recipient.fax, '日付：': p.issued('kanji') }, 'ruled plain'), pairs({ '発信元：': p.issuer(), '担当：': card.name, 'TEL：': p.phone(), 'FAX：': p.fax() }, 'ruled plain'))}
    <p>■至急　　□ご参考まで　　■ご返信ください</p><hr>
    <p>お世話になっております。<br>下記の部品を注文しますので、手配をお願いいたします。</p>
    <table style="margin: 1em 1.5em; width: 88%">${p.each((c, n) => `<tr><td>${'①②③④'[n - 1]}<td>${c('description')}<td>品番 ${c('product_code')}<td class="right">${c('quantity')}${c('unit')}`)}</table>
    <p>希望納期：${p.delivery('yearless')}</p><p>届け先：${p.note('ship_to', '第二整備工場')}</p>
    <p>在庫がない場合は、お電話にてお知らせください。<br>よろしくお願いいたします。</p><p class="right">以上</p>`,
};

// Nursery, English supplier's fax form.
export const gardenFaxOrder = {
  type: 'purchase_order',
  english: true,
  paper: 'letter',
  points: 11,
  lines: 6,
  media: ['fine-fax', 'standard-fax'],
  print: (
    p,
    { recipient, card },
  ) => `${stock(p, 'Seed tray 72-cell,case|Potting mix 40 L,bag|Drip line 100 ft,roll|Plant labels white,box|Shade cloth 50%,roll|Pruning shears,ea')}
    ${header(`${p.issued('american')} 09:14 AM`, `FAX ${p.fax()}`, 'P.001')}
    <style>html { font-family: 'Nimbus Sans' } u, .lines td { font-family: 'Nimbus Mono PS'; font-weight: bold } u { text-decoration: none; border-bottom: 1px solid; flex: 1; padding-left: 0.5em } .row { display: flex; gap: 0.5em; margin: 0.7em 0 }</style>
    ${across('<h1 style="margin: 0">Fax Order Form</h1>Trade customers only', `<div class="box">Send to: <b>${p.recipient()}</b><br>Order fax: ${recipient.fax}<br>Questions? ${recipient.phone}</div>`)}
    <div class="row">Company name <u>${p.issuer()}</u> Acct # <u style="flex: 0.3">51877</u></div><div class="row">Address <u>${p.address()}</u></div>
    <div class="row">Ordered by <u>${card.name}</u> Phone <u>${p.phone()}</u></div><div class="row">Order date <u>${p.issued('american')}</u> Your PO # <u>${p.number()}</u></div><div class="row">Date needed <u>${p.delivery('american')}</u> Fax <u>${p.fax()}</u></div>
    ${p.table({ 'Catalog #': 'product_code', 'Qty.': 'quantity', Pack: 'unit', 'Product name': 'description' }, 'grid', { blank: 5 })}
    <p>Shipping: ☒ Ground &nbsp; ☐ 2-day &nbsp; ☐ Will call &nbsp; &nbsp; Substitutes OK? ☐ Yes ☒ No</p><small>Prices in effect on the day of shipment apply. Minimum order $75.</small>`,
};

// Manufacturing, ERP print-out with two rows a line.
export const factoryErpOrder = {
  type: 'purchase_order',
  paper: 'landscape',
  font: 'gothic',
  points: 10,
  lines: 5,
  media: ['pdf', 'fine-fax'],
  print: (
    p,
    { issuer, recipient, card },
  ) => `${stock(p, '六角穴付ボルト M6×20,個|Oリング P-22,個|圧縮ばね,個|端子台 12極,個|タイミングベルト,本')}
    ${across(`仕入先コード：S10482<br>〒${recipient.postal}　${recipient.address}<h2>${p.recipient()}　殿</h2>`, '<h1 style="border-block: 1px solid; padding: 0 1em; margin: 0">注　文　書</h1>', `注文番号：${p.number()}<br>注文年月日：${p.issued('slash')}<br><b>${p.issuer()}</b>　調達部<br>〒${issuer.postal}　${p.address()}<br>TEL ${p.phone()}　FAX ${p.fax()}`)}
    ${strip({ 納入期日: p.delivery('slash'), 納入場所: p.note('ship_to', '本社工場 受入検査場'), 検査完了期日: '納入後7日', 支払条件: '月末締 翌月25日 振込', 購買担当: card.name }, 'grid full centre')}
    <table class="grid full"><tr><th rowspan="2">項<th>品目コード<th>製番<th rowspan="2">注文数量<th rowspan="2">単位<th rowspan="2">注文単価<th rowspan="2">注文金額<tr><th>品目名称<th>要求部門
    ${p.each((c, n) => `<tr><td rowspan="2">00${n}<td style="border-bottom: hidden">${c('product_code')}<td style="border-bottom: hidden">W25${310 + n}<td rowspan="2" class="right">${c('quantity')}<td rowspan="2">${c('unit')}<td rowspan="2" class="right">${c('unit_price')}.00<td rowspan="2" class="right">${c('amount')}<tr><td>${c('description')}<td>組立${(n % 2) + 1}課`)}</table>
    ${across('<small>本注文書の単価・金額には消費税等を含みません。支払期日に法定税率による消費税額を加算して支払います。</small>', `注文金額合計（税抜）　${p.subtotal()}`)}`,
};

// School, publisher's fax form with prices including tax.
export const teachingAidsOrder = {
  type: 'purchase_order',
  font: 'sans',
  points: 11,
  lines: 5,
  included: true,
  media: ['fine-fax', 'standard-fax'],
  print: (
    p,
    { issuer, recipient, card },
  ) => `${stock(p, '計算ドリル 3年,冊|漢字練習帳,冊|理科実験セット,組|英単語カード,組|白地図ワーク,冊')}
    ${header(`${p.issued('short')} 16:20`, `送信元 ${p.fax()}`, 'P1/1')}
    <p>${p.recipient()}　教材販売課　行<span style="float: right">FAX：${recipient.fax}</span></p>
    <h1 class="centre" style="border: 2px solid; border-radius: 5mm; font-size: 1.7em">教材ご注文書</h1>
    <p class="right">ご記入日　${p.issued('era')}</p>
    ${p.table({ 注文コード: 'product_code', '書名・教材名': 'description', '定価(税込)': 'unit_price', 部数: 'quantity', 金額: 'amount' }, 'grid', { blank: 3, foot: `<tr><th colspan="4" class="right">合計金額（税込）<td class="right" style="border: 3px solid">${p.total()}円` })}
    <table class="grid full"><tr><th rowspan="5" style="width: 1em">お申込者<th>学校・団体名<td>${p.issuer()}<tr><th>ご住所<td>〒${issuer.postal}　${p.address()}<tr><th>お電話<td>${p.phone()}<tr><th>ご担当の先生<td>${card.name}<tr><th>ご希望納期<td>${p.delivery('yearless')}　必着</table>
    <p>必要書類　■納品書　■請求書　□見積書　／　解答　■付ける　□付けない</p><small>※ご記入いただいた個人情報は、商品の発送以外には使用しません。</small>`,
};

// Retail, chain-store slip.
export const chainStoreSlip = {
  type: 'purchase_order',
  paper: 'landscape',
  font: 'mono',
  points: 11,
  lines: 6,
  rates: [8],
  media: ['pdf', 'standard-fax'],
  print: (
    p,
  ) => `${stock(p, '絹ごし豆腐 300g|油揚げ 3枚入|小粒納豆 3P|板こんにゃく|ゆでうどん|白菜キムチ 200g')}
    <style>th { font-size: 0.8em } .lines td { height: 9mm }</style>
    ${across('伝票区分 11', '<b style="font-size: 1.7em; letter-spacing: 0.6em">発注伝票</b>', `連絡先 ${p.phone()}`)}
    ${across(pairs({ 社名: p.issuer(), 納品場所: p.note('ship_to', '南部チルドセンター') }), strip({ '社・店コード': '0412-07', 分類: '023', 伝票番号: p.number(), 取引先コード: '558104' }, 'grid centre'), strip({ 取引先名: `${p.recipient()} 様` }))}
    ${strip({ 発注日: p.issued('short'), 納品日: p.delivery('short'), 便: 1 }, 'grid centre', 'margin-left: auto')}
    ${p.table({ '品名・規格': 'description', '商品コード(JAN)': 'jan', 数量: 'quantity', 訂正後数量: () => '', 原単価: 'unit_price', 原価金額: 'amount', 売単価: (_, n) => `<div class="right">${p.money(Math.ceil(p.facts.lines[n - 1].unit_price / 7.5) * 10 + 8)}</div>` }, 'grid', { foot: `<tr><td colspan="3">軽減税率8%対象・税抜<th colspan="2">原価金額合計<td class="right">${p.subtotal()}<td>` })}
    ${strip({ 発注担当印: '<br><br>', '検　収　印': '' })}`,
};

// Printing, Excel order with a reply part.
export const paperMerchantOrder = {
  type: 'purchase_order',
  points: 10.5,
  lines: 4,
  media: ['fine-fax', 'standard-fax'],
  print: (
    p,
    { recipient, card },
  ) => `${stock(p, '上質紙 菊判 62.5kg,包|コート紙 A判 57.5kg,包|色上質 浅黄 中厚口,包|クラフト紙 ハトロン判,包')}
    ${header(`${p.issued('dot')}  13:35`, p.issuer(), 'NO.7741　P.1')}
    <h1 class="centre" style="margin: 0">発注書 兼 納期回答書</h1><div class="right">発注№ ${p.number()}<br>${p.issued('kanji')}</div>
    ${across(`<h2 style="border-bottom: 1px solid">${p.recipient()} 御中</h2>（FAX ${recipient.fax}）<p>下記のとおり発注いたします。</p><b style="font-size: 1.3em; border-bottom: 3px double">発注金額　¥${p.total()}（税込）</b>`, `${p.issuer()}<br>${p.address()}<br>TEL：${p.phone()}<br>FAX：${p.fax()}<br>工務課　${card.name}`)}
    ${p.table({ 銘柄コード: 'product_code', '銘柄・寸法・連量': 'description', 目: (_, n) => (n % 2 ? 'T' : 'Y'), 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount' }, 'grid', { blank: 2 })}
    ${across(pairs({ 入荷希望日: p.delivery('kanji'), 送り先: p.note('ship_to', '印刷工場 1F 紙置場'), 当社作業番号: 'J-60218' }, 'ruled plain'), pairs({ '小　計': p.subtotal(), 消費税: p.tax(), '合　計': p.total() }, 'grid sums'))}
    <div style="border-top: 1px dashed; margin-top: 6mm"><p><b>【貴社ご記入欄】</b>ご記入のうえ本紙をご返送ください。</p>${strip({ 回答日: '　月　日', 納期: '□希望どおり　□　月　日', ご担当者印: '<br><br>' }, 'grid full centre')}</div>`,
};

// IT, cloud invoicing service.
export const outsourcingOrder = {
  type: 'purchase_order',
  points: 10,
  lines: 3,
  media: ['pdf', 'fine-fax'],
  print: (
    p,
    { issuer, recipient, card },
  ) => `${stock(p, '画面テスト実施,時間|操作マニュアル作成,頁|データ移行作業,件')}
    <div class="right">${p.issued('kanji')}<br>発注書番号: ${p.number()}</div><h1 class="centre" style="font-weight: 500">発注書</h1>
    ${across(`<span style="font-size: 1.25em">${p.recipient()} 御中</span><br><small>〒${recipient.postal} ${recipient.address}</small><p>件名: 在庫管理システム 移行支援<br>貴社見積番号: Q-000412（${before(p, 6).join('/')}付）</p><div style="border-bottom: 2px solid; font-size: 1.3em">${across('ご発注金額', `¥ ${p.total()} -`)}</div>`, `<div style="position: relative; padding-right: 20mm">${p.issuer()}<br><br>〒${issuer.postal}<br>${p.address()}<br>TEL: ${p.phone()}<br>${card.email}${seal(issuer.name, 'right: 0; top: 0')}</div>`)}
    <br><style>.lines th { background: #eee } .grid td, .grid th { border-color: #777 }</style>
    ${p.table(
      { 品目: 'description', 単価: 'unit_price', 数量: 'quantity', 単位: 'unit', 価格: 'amount' },
      'grid',
      {
        blank: 6,
        foot: Object.entries({ 小計: p.subtotal(), '消費税 (10%)': p.tax(), 合計: p.total() })
          .map(
            ([label, sum]) =>
              `<tr><td colspan="2" style="border: 0"><th colspan="2">${label}<td class="right">${sum}`,
          )
          .join(''),
      },
    )}
    <p>納品期限: ${p.delivery('kanji')}<br>検収: 納品後5営業日以内<br>その他の条件は業務委託基本契約書によります。</p>`,
};

// Farming, stationery order slip sent by fax.
export const orchardOrderSlip = {
  type: 'purchase_order',
  paper: 'a5',
  font: 'serif',
  points: 10,
  lines: 4,
  media: ['pdf', 'fine-fax'],
  print: (p) => `${stock(p, '化成肥料 8-8-8,袋|果実袋 二重,束|誘引テープ,巻|出荷箱 5kg用,枚')}
    <style>.lines td, em { font: 1.05em IPAexGothic } .lines th { letter-spacing: 0.5em }</style>
    ${across(`No. <em>${p.number()}</em>`, '<b style="font-size: 1.7em; border-bottom: 3px double">注　　文　　書</b>', `<em>${p.issued('initial')}</em>`)}
    ${across(`<p style="font-size: 1.25em"><u><em>${p.recipient()}</em>　　殿</u></p>下記の通り注文致します`, `<div style="line-height: 1.3; margin-top: 2mm; font-family: 'Noto Sans CJK JP'">〒${p.facts.issuer.postal} ${p.address()}<br><b style="font-size: 1.2em">${p.issuer()}</b><br>電話 ${wide(p.phone())}</div>`)}
    <table class="grid full"><tr><th>納期<td><em>${p.delivery('yearless')}</em><th>受渡場所<td><em>${p.note('ship_to', '選果場')}</em><th>支払条件<td><em>従来通り</em></table>
    ${p.table({ 品名: 'description', 数量: (c) => `<div class="right">${c('quantity')}${c('unit')}</div>`, 単価: 'unit_price', 金額: 'amount', 摘要: () => '' }, 'grid', { blank: 2, foot: `<tr><th colspan="3">合計（税抜）<td class="right">¥${p.subtotal()}<td>` })}`,
};

// Manufacturing, English procurement system.
export const procurementSuiteOrder = {
  type: 'purchase_order',
  english: true,
  points: 9.5,
  lines: 4,
  rates: [6],
  media: ['pdf', 'fine-fax'],
  print: (
    p,
    { recipient, card },
  ) => `${stock(p, 'Proximity sensor M12,EA|Relay module 24 V,EA|Shielded cable 10 m,EA|DIN rail 1 m,PC')}
    <style>html { font-family: 'DejaVu Sans' } small { color: #333 }</style>
    ${across(`<h2>${p.issuer()}</h2>${p.address()}<br><br><br><small>Vendor no. 300718</small><br>${p.recipient()}<br>${recipient.address}`, `<div style="border: 1px solid; width: 68mm"><div style="background: #ddd; font-size: 1.5em; padding: 0 0.4em"><b>Purchase order</b></div><div style="padding: 0.5em"><small>PO number / date</small><br>${p.number()} / ${p.issued('abbreviated')}<br><small>Contact person / Telephone</small><br>${card.name} / ${p.phone()}<br><small>Our fax number</small><br>${p.fax()}<br><small>Requisition</small><br>10044871</div></div>`)}
    <br>${across(`Please deliver to:<br><b>${p.note('ship_to', 'Plant 2 Receiving Dock')}</b>`, `Delivery date: ${p.delivery('abbreviated')}`)}
    <p>Terms of delivery: DAP<br>Terms of payment: within 45 days due net<span style="float: right">Currency USD</span></p>
    ${p.table({ Item: (_, n) => `000${n}0`, Material: 'product_code', Description: 'description', 'Order qty': 'quantity', Unit: 'unit', 'Price per unit': 'unit_price', 'Net value': 'amount' }, 'headed')}<hr>
    ${pairs({ 'Total net value excl. tax': p.subtotal(), Tax: p.tax(), 'Total order value': p.total() }, 'sums')}
    <p>Please acknowledge within 48 hours. Our order number must appear on all invoices and packages.</p><p><small>This document was created electronically and is valid without a signature.</small></p>`,
};
