import { before, stock } from '../parts.js';
import { across, pairs, strip } from '../printer.js';

/** Prints the place to deliver to, a part a line, and notes all of it. */
function shipTo(p, ...parts) {
  p.note('ship_to', parts.join(' '));
  return parts.join('<br>');
}

// Hardware wholesale, sales package on a printed slip.
export const toolDealerSlip = {
  type: 'delivery_note',
  paper: 'a5',
  font: 'gothic',
  points: 8.5,
  lines: 5,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, recipient, card },
  ) => `${stock(p, '切断砥石 105mm,枚|ドリル刃 6.5mm,本|マスキングテープ,巻|防錆スプレー,本|軍手 12双組,組')}
    <style>th { background: #dbe7f5; color: #247 } .grid th, .grid td { border-color: #47a }</style>
    ${across(`<small>お客様コード　001852</small><br>〒${recipient.postal}<br>${recipient.address}<h2>${p.recipient()}　御中</h2>TEL ${recipient.phone}`, '<b style="font-size: 1.9em; color: #247; letter-spacing: 0.5em">納品書</b>', `${across(p.issued('spaced'), `伝票No. ${p.number()}`)}<b style="font-size: 1.25em">${p.issuer()}</b><br>〒${issuer.postal} ${p.address()}<br>TEL.${p.phone()} FAX.${p.fax()}<br>登録番号 ${p.registration()}<br>担当：${card.name}`)}
    毎度ありがとうございます。下記の通り納品致しましたのでご査収下さい。
    ${p.table({ 'コード・商品名': (c) => `<small>${c('product_code')}</small><br>${c('description')}`, 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount', 備考: (_, n) => (n === 1 ? '注番 7730' : '') }, 'grid')}<style>.lines td { line-height: 1.2 }</style>
    <table class="grid full"><tr><td style="width: 30%">摘要：<th>税抜額<td class="right">${p.subtotal()}<th>消費税額 10%<td class="right">${p.tax()}<th>合計<td class="right"><b>${p.total()}</b></table>`,
};

// Online retail, warehouse system.
export const mailOrderEnclosure = {
  type: 'delivery_note',
  points: 9.5,
  lines: 4,
  included: true,
  small: true,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, recipient, card },
  ) => `${stock(p, 'クリアホルダー A4 10枚|油性マーカー 黒|ふせん 75×25mm|卓上カレンダー')}
    ${across('<h1 style="margin: 0">納品書</h1>お買い上げ明細', `<div style="height: 9mm; width: 52mm; background: repeating-linear-gradient(90deg, #000 0 1px, #fff 1px 3px, #000 3px 6px, #fff 6px 7px, #000 7px 9px, #fff 9px 13px)"></div>納品書番号 ${p.number()}<br>発行日 ${p.issued('slash')}`)}<hr>
    <h2>${p.recipient()} 様</h2><p>このたびは当店をご利用いただき、誠にありがとうございます。</p>
    ${across(`<b>お届け先</b><br>${shipTo(p, '本社2階 総務課', `〒${recipient.postal}`, recipient.address)}`, pairs({ ご注文番号: '381204-0092117', ご注文日: before(p, 1).join('/'), お支払方法: 'クレジットカード', お届け予定日: p.delivery('slash') }, 'plain'))}
    ${p.table({ 商品番号: 'product_code', 商品名: 'description', '単価(税込)': 'unit_price', 個数: 'quantity', '小計(税込)': 'amount' }, 'ruled dark')}
    ${pairs({ 商品合計: `${p.subtotal()}円`, 送料: '0円', '<b>お支払い金額</b>': `<b>${p.total()}円</b>`, '（内消費税 10%）': `${p.tax()}円` }, 'ruled sums')}
    <div class="box" style="margin-top: 12mm">返品・交換について<br>商品到着後8日以内にご連絡ください。開封済みの商品はお受けできません。</div>
    <p style="margin-top: 10mm"><b>${p.issuer()}</b>　オンラインストア<br>〒${issuer.postal} ${p.address()}<br>お客様窓口 ${p.phone()}　${card.url}<br>登録番号 ${p.registration()}</p>`,
};

// Food, dot-matrix route slip.
export const dairyRouteSlip = {
  type: 'delivery_note',
  paper: 'a5',
  font: 'mono',
  points: 9,
  lines: 6,
  rates: [8],
  media: ['pdf', 'scan'],
  print: (
    p,
  ) => `${stock(p, '業務用牛乳 1L,本|生ｸﾘｰﾑ 35%,本|無塩ﾊﾞﾀｰ 450g,個|ﾌﾟﾚｰﾝﾖｰｸﾞﾙﾄ,個|ｼｭﾚｯﾄﾞﾁｰｽﾞ 1kg,袋|液卵 1kg,本')}
    ${across('<span style="font-size: 1.7em">納　品　伝　票</span>', strip({ 伝票日付: p.issued('short'), 納品日: p.delivery('short'), ｺｰｽ: '12-04', 伝票番号: p.number() }, 'grid centre', 'margin: 0'))}
    ${across(`<br>(60917)<br><span style="font-size: 1.3em">${p.recipient()}　様</span>`, `<br>${p.issuer()}　配送ｾﾝﾀｰ<br>${p.address()}<br>TEL ${p.phone()}　${p.registration()}`)}
    ${p.table(
      {
        商品ｺｰﾄﾞ: 'product_code',
        '品　　名': 'description',
        温度帯: () => '冷蔵',
        賞味期限: (_, n) =>
          before(p, -16 - n * 3)
            .slice(1)
            .join('.'),
        数量: 'quantity',
        単価: 'unit_price',
        金額: 'amount',
      },
      'upright',
    )}
    ${across('全品 軽減税率(8%)対象<br>空ｹｰｽ回収にご協力下さい', strip({ 本体計: p.subtotal(), 消費税: p.tax(), 伝票合計: p.total(), 検品印: '' }, 'grid right', 'margin: 0'))}`,
};

// Building materials, note and receipt on one sheet.
export const steelYardNote = {
  type: 'delivery_note',
  font: 'serif',
  points: 10,
  lines: 4,
  media: ['pdf', 'fine-fax'],
  print: (
    p,
    { card },
  ) => `${stock(p, '異形棒鋼 D13 5.5m,本|等辺山形鋼 4×50,本|溶接金網 6×150,枚|結束線 #21,箱')}
    <h1 class="spaced" style="margin: 0">納品書</h1>
    ${across(`<h2><u>${p.recipient()}　殿</u></h2>${pairs({ 納入先: p.note('ship_to', '市民体育館 改修工事現場'), 納入日: p.delivery('era'), 貴注番: '4-2261' }, 'ruled plain')}`, `<div class="right">第 ${p.number()} 号<br>発行　${p.issued('era')}</div><p><b>${p.issuer()}</b><br>${p.address()}<br>電話 ${p.phone()}<br>ＦＡＸ ${p.fax()}</p>`)}
    ${p.table({ '品名・寸法': 'description', 規格: (_, n) => ['SWM-F', 'SD295', 'SS400', 'SWM-P'][n % 4], 員数: 'quantity', 単位: 'unit', 記事: (_, n) => (n < 3 ? 'ミルシート後送' : '') }, 'grid', { blank: 4 })}
    ${across('上記の通り納入いたしました。', `車番 47-18　出庫係 ${card.name}`)}
    <p class="centre" style="border-top: 1px dashed; margin-top: 18mm"><small>切り取り線</small></p>
    <h2>受領票（運転手へお渡しください）</h2>${across(`<p>第 ${p.number()} 号の品 4点を確かに受領しました。</p><p>　　年　　月　　日</p>`, strip({ 受領印またはサイン: '<br><br><br>' }))}`,
};

// Medical devices, ERP print-out.
export const deviceDistributorNote = {
  type: 'delivery_note',
  paper: 'landscape',
  points: 9,
  lines: 7,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, recipient, card },
  ) => `${stock(p, 'シリンジ 10mL,箱|留置針 22G,箱|輸液セット,箱|吸引カテーテル 12Fr,箱|心電図電極,袋|弾性包帯 7.5cm,箱|検尿カップ,箱')}
    <div style="border-bottom: 2px solid">${across('<b style="font-size: 1.9em">納 品 書</b>', `<br>出力日時 ${p.issued('iso')} 08:12　　1/1ページ`)}</div>
    ${across(`<p>${recipient.address}<br><b style="font-size: 1.4em">${p.recipient()} 御中</b></p>`, pairs({ 納品番号: p.number(), 受注番号: 'SO-7718203', 納品日: p.delivery('iso'), 納品場所: p.note('ship_to', '中央材料室') }, 'grid shaded plain'), `<p><b>${p.issuer()}</b><br>〒${issuer.postal} ${p.address()}<br>Tel ${p.phone()} / Fax ${p.fax()}<br>高度管理医療機器等販売業 第20418号<br>担当者 ${card.name}</p>`)}
    ${p.table({ No: (_, n) => n, JAN: 'jan', 製品番号: 'product_code', 販売名: 'description', ロット: (_, n) => `25${'ACFHKMP'[n - 1]}${100 + n * 13}`, 滅菌期限: (_, n) => `2029-0${n}`, 納品数: 'quantity', 単位: 'unit', 納入価: 'unit_price', 金額: 'amount' }, 'ruled shaded', { blank: 3 })}
    ${across('<p>消費税は月次請求書にて一括計算いたします。</p>', pairs({ '納品金額計（税別）': `¥${p.subtotal()}` }, 'grid shaded'), strip({ 検収者: '<br><br>', 配送者: '' }))}`,
};

// Printing, Excel template.
export const binderyNote = {
  type: 'delivery_note',
  font: 'gothic',
  points: 11,
  lines: 3,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer },
  ) => `${stock(p, '研究紀要 第42号 無線綴じ,冊|学校案内パンフレット,部|賞状用紙 名入れ,枚')}
    <div class="spaced" style="background: #555; color: white; font-size: 1.9em">納品書</div>
    ${across(`<h2 style="margin-top: 1.2em; border-bottom: 3px double">${p.recipient()}　御中</h2>ご担当：　教務課　松井　様<p>下記のとおり、納品いたします。</p>`, `${pairs({ No: p.number(), 納品日: p.delivery('slash') }, 'sums')}${p.issuer()}<br>〒${issuer.postal}<br>${p.address()}<br>TEL：${p.phone()}<br>FAX：${p.fax()}`)}
    ${pairs({ 合計金額: `<b>${p.total()} 円</b>（税込）` }, 'grid shaded', 'font-size: 1.3em')}
    ${p.table({ 'No.': (_, n) => n, 摘要: 'description', 数量: (c) => `<div class="right">${c('quantity')}　${c('unit')}</div>`, 単価: (c) => `<div class="right">¥${c('unit_price')}</div>`, 金額: (c) => `<div class="right">¥${c('amount')}</div>` }, 'grid shaded', { blank: 8 })}
    ${pairs({ 小計: `¥${p.subtotal()}`, '税額（10%）': `¥${p.tax()}`, 合計: `¥${p.total()}` }, 'grid shaded sums', 'margin-top: -0.7em; width: 40%')}
    ${pairs({ 備考: '見本各2部を別包みにしております。<br>請求書は月末にお送りします。' }, 'grid shaded full')}`,
};

// Distribution, English warehouse system.
export const warehousePackingSlip = {
  type: 'delivery_note',
  english: true,
  paper: 'letter',
  points: 10,
  lines: 6,
  media: ['pdf', 'scan'],
  print: (
    p,
    { recipient },
  ) => `${stock(p, 'Stretch wrap 18 in,roll|Corner protectors,bdl|Safety vest L,ea|Box cutter,ea|Thermal labels 4x6,roll|Pallet strap,coil')}
    <style>html { font-family: 'Nimbus Sans Narrow'; font-size: 11.5pt }</style>
    ${across(`<h1 style="margin: 0">PACKING SLIP</h1>${pairs({ 'Slip No.': p.number(), Date: p.issued('american'), 'Customer PO': '77-30412', 'Est. Delivery': p.delivery('american') }, 'plain')}`, `<div class="right"><h2>${p.issuer()}</h2>${p.address()}<br>T: ${p.phone()}<br>F: ${p.fax()}</div>`)}
    ${strip({ CUSTOMER: `${p.recipient()}<br>${recipient.address}`, 'SHIP TO': `${p.note('ship_to', 'North Distribution Center')}<br>Receiving hours 7 am – 3 pm` }, 'dark full plain')}
    ${p.table({ BIN: (_, n) => `A-${n * 3}-0${n}`, SKU: 'product_code', 'ITEM DESCRIPTION': 'description', UOM: 'unit', ORDERED: (c) => `<div class="right">${c('quantity')}</div>`, SHIPPED: 'quantity', 'B/O': () => '<div class="right">0</div>' }, 'ruled dark')}
    <p>Cartons: 7 &nbsp; Weight: 164 lb &nbsp; Tracking: 9041 7728 3350</p><p>Report shortages within five days. No returns without authorization.</p><br>${across('Packed by: <u>&nbsp; RT &nbsp;</u>', 'Received by: ______________________')}`,
};
