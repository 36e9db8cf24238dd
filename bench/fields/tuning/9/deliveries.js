import { across, pairs, strip } from '../../printer.js';

const media = ['pdf', 'scan'];

export const salesPackageDeliverySlip = {
  type: 'delivery_note',
  media,
  paper: 'a5',
  font: 'serif',
  points: 8.5,
  lines: 5,
  print: (
    p,
    { recipient },
  ) => `<style>th{background:#dbe8f5}th,td{border-color:#358!important}</style>
    ${across(`〒${recipient.postal}<br>${recipient.address}<h2>${p.recipient()} 御中</h2>お客様コード 100274`, '<b style="font-size:1.8em;color:#358">納　品　書</b>', `売上日 ${p.issued()}　伝票No. ${p.number()}<br><b style="font-size:1.2em">${p.issuer()}</b><br>${p.address()}<br>TEL ${p.phone()}　FAX ${p.fax()}<br>登録番号 ${p.registration()}`)}
    毎度ありがとうございます。下記の通り納品致しましたのでご査収下さい。
    ${p.table({ コード: 'product_code', 商品名: 'description', 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount', 備考: () => '' }, 'grid', { blank: 1 })}
    ${across('<p>摘要：注文No. 77102 分　担当 07</p>', strip({ '税抜額(10%)': p.subtotal(), 消費税額: p.tax(), 合計: p.total() }, 'grid right'))}`,
};

export const chilledFoodDeliveryNote = {
  type: 'delivery_note',
  media: ['pdf', 'fine-fax'],
  font: 'gothic',
  points: 10,
  lines: 7,
  rates: [8, 10],
  print: (p, { issuer }) => `
    ${across('コース 12-04　1便', '<h1 class="spaced">納品書</h1>', `No.${p.number()}`)}
    ${across(`<h2>${p.recipient()} 様</h2>${pairs({ 得意先CD: '44-0918', 納品先: p.note('ship_to', '社員食堂 厨房'), 発行日: p.issued('slash'), 納品日: p.delivery('slash') }, 'grid')}`, `<p><b>${p.issuer()}</b><br>〒${issuer.postal}<br>${p.address()}<br>電話 ${p.phone()}<br>受注FAX ${p.fax()}<br>登録番号 ${p.registration()}</p>`)}
    ${p.table({ 商品CD: 'product_code', '品名／規格': 'description', 温度帯: (_, n) => (n % 3 ? '常温' : '冷蔵'), 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 金額: 'amount', 税: 'tax_rate' }, 'upright shaded', { blank: 4 })}
    ${across(`<table class="grid right"><tr><th>区分<th>税抜金額<th>消費税${p.rates((r, a, t) => `<tr><td>${r}%対象<td>${a}<td>${t}`)}</table>`, pairs({ 小計: p.subtotal(), 消費税計: p.tax(), 伝票合計: p.total() }, 'grid sums'))}
    ${across('検品時刻　　：　　　品温　　　℃', strip({ 配送者: '<br><br>', 検収印: '' }))}`,
};

export const buildersMerchantDocket = {
  type: 'delivery_note',
  media,
  paper: 'a5',
  font: 'gothic',
  points: 9.5,
  lines: 3,
  print: (p) => `
    ${across('<b style="font-size:1.6em;border-bottom:3px double">納品書（現場用）</b>', `${p.issued('era')}　　第${p.number()}号`)}
    ${across(`<h2>${p.recipient()}　殿</h2>${pairs({ 納入場所: p.note('ship_to', '栄橋補修工事 資材置場'), 車番: '28-41' }, 'ruled plain')}`, `<p>${p.issuer()}<br>${p.address()}<br>TEL(代) ${p.phone()}</p>`)}
    ${p.table({ '品　名・規　格': 'description', 単位: 'unit', '数　量': 'quantity', '記　事': (_, n) => (n === 2 ? '分納 1回目' : '') }, 'grid', { blank: 2 })}
    ${across('上記の通り納品いたしました。<br>荷卸し後の返品はお受けできません。', strip({ 出荷係: '<br>', 運転者: '', 荷受サイン: '' }))}`,
};

export const mailOrderPackingNote = {
  type: 'delivery_note',
  media,
  points: 9,
  lines: 4,
  included: true,
  small: true,
  print: (p, { issuer, recipient }) => `
    ${across('<h1>納品書</h1>', `<div class="right">納品書番号 ${p.number()}<br>発行日 ${p.issued()}</div>`)}<h2>${p.recipient()} 様</h2>
    <p>この度は当店をご利用いただき誠にありがとうございます。ご注文の商品をお届けいたします。</p>
    ${strip({ お届け先: `${p.note('ship_to', `総務課 備品倉庫 ${recipient.address}`)}<br>TEL ${recipient.phone}`, ご注文情報: 'ご注文番号：381204-00917742<br>お支払方法：請求書後払い<br>配送方法：宅配便' }, 'grid shaded plain full')}
    ${p.table({ '商品名 / 商品コード': (c) => `${c('description')}<br><small>${c('product_code')}</small>`, JAN: 'jan', '単価(税込)': 'unit_price', 個数: 'quantity', '小計(税込)': 'amount' }, 'ruled')}
    ${pairs({ 送料: '0円', お買上げ合計: `<b>${p.total()}円</b>`, '（内消費税 10%）': `${p.tax()}円` }, 'ruled sums')}
    <p class="box">返品・交換は商品到着後8日以内にご連絡ください。請求書は別途郵送いたします。</p>
    <p style="margin-top:25mm">販売元：${p.issuer()}<br>〒${issuer.postal} ${p.address()}<br>TEL ${p.phone()} ／ FAX ${p.fax()}<br>登録番号 ${p.registration()}</p>`,
};

export const componentsErpDeliveryNote = {
  type: 'delivery_note',
  media: ['pdf', 'fine-fax'],
  paper: 'landscape',
  font: 'mono',
  points: 10,
  lines: 8,
  print: (p) => `
    <h2 class="centre">出 荷 案 内 書 兼 納 品 書</h2>
    ${across(pairs({ 得意先: `${p.recipient()} 御中`, 届け先: p.note('ship_to', '北関東工場 部品倉庫'), 運送便: '路線便（元払） 3個口' }, 'plain'), pairs({ 納品書NO: p.number(), 作成日: p.issued('iso'), 納入日: p.delivery('iso') }, 'plain'), `<p>${p.issuer()}<br>${p.address()}<br>TEL:${p.phone()}<br>FAX:${p.fax()}</p>`)}
    ${p.table({ 行: (_, n) => `00${n}`, 客先注番: (_, n) => `45000${3180 + n * 3}`, 品番: 'product_code', 品名: 'description', ロット: (_, n) => `5K${n}0${n + 1}`, 納入数: 'quantity', 単位: 'unit', 完分: (_, n) => (n === 5 ? '分納' : '完納') }, 'headed')}<hr>
    ${across('検査成績書 同梱　　出荷倉庫 W02', strip({ 受入: '<br><br>', 検査: '', 検収: '' }))}`,
};

export const binderyExcelDeliveryNote = {
  type: 'delivery_note',
  media,
  font: 'serif',
  points: 11,
  lines: 3,
  print: (p, { issuer, card }) => `
    ${pairs({ 'No.': p.number(), 発行日: p.issued() }, 'ruled sums')}<h1 class="spaced" style="background:#e3eed9">納品書</h1>
    ${across(`<h2><u>${p.recipient()}　御中</u></h2>広報室　川島 様<p>件名：展示会用資材<br>下記のとおり納品いたします。</p>`, `<br>${p.issuer()}　㊞<br>〒${issuer.postal}<br>${p.address()}<br>☎ ${p.phone()}<br>担当：${card.name}`)}
    ${pairs({ '合計金額（税込）': `<b>￥${p.total()}</b>` }, 'grid shaded', 'font-size:1.3em')}
    ${p.table({ '内　容': 'description', 数量: 'quantity', 単位: 'unit', 単価: (c) => `<div class="right">¥${c('unit_price')}</div>`, 金額: (c) => `<div class="right">¥${c('amount')}</div>` }, 'grid', { blank: 7 })}
    ${pairs({ '小　計': `¥${p.subtotal()}`, 消費税: `¥${p.tax()}`, '合　計': `¥${p.total()}` }, 'grid sums')}<p>備考：お預かりした見本は同梱にて返却いたします。</p>`,
};

export const warehousePackingSlip = {
  type: 'delivery_note',
  english: true,
  media,
  paper: 'letter',
  points: 10,
  lines: 6,
  print: (p, { recipient }) => `
    ${across(`<h2>${p.issuer()}</h2>${p.address()}<br>Ph ${p.phone()} · Fx ${p.fax()}`, `<h1>Packing Slip</h1>${strip({ Date: p.issued('american'), 'Slip No.': p.number() }, 'grid centre')}`)}
    ${across(strip({ Customer: `${p.recipient()}<br>${recipient.address}` }, 'grid plain'), strip({ 'Ship To': p.note('ship_to', 'Plant 2 Stockroom') }, 'grid plain', 'width:70mm;height:22mm'))}
    ${strip({ 'Customer P.O.': '4500118', 'Sales Order': 'SO-66031', Carrier: 'Own truck', Cartons: '4', 'Delivery Date': p.delivery('american') }, 'grid full centre')}
    ${p.table({ 'Item Code': 'product_code', Description: 'description', Ordered: (c) => `<div class="right">${c('quantity')}</div>`, Shipped: 'quantity', 'B/O': () => 0, 'U/M': 'unit' }, 'upright', { blank: 8 })}
    <p>Report shortages or damage within 5 days. This is not an invoice.</p><p>Received by __________________ &nbsp; Date __________</p>`,
};
