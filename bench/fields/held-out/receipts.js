import { seal, stock } from '../parts.js';
import { across, pairs, strip } from '../printer.js';

const TILL = '<style>body { line-height: 1.3 } hr { border: 0; border-top: 1px dashed }</style>';

// Supermarket till, tax added.
export const groceryTill = {
  type: 'receipt',
  paper: 'roll',
  font: 'mono',
  points: 8.5,
  lines: 6,
  small: true,
  rates: [8, 10],
  media: ['pdf', 'scan'],
  print: (p, { lines }) => {
    const paid = Math.ceil((p.sums.total + 1) / 1000) * 1000;
    return `${TILL}${stock(p, '緑茶 2L|紙コップ 30個|徳用せんべい|ｷｯﾁﾝﾍﾟｰﾊﾟｰ|ﾄﾞﾘｯﾌﾟｺｰﾋｰ|食器用洗剤')}
    <div class="centre"><b style="font-size: 1.7em">${p.shop()}</b><br>TEL ${p.phone()}<br>登録番号${p.registration()}<br>毎週火曜はポイント3倍!<br><span style="font-size: 1.3em">＜領 収 証＞</span></div>
    ${p.issued('kanji')} 17:42 ﾚｼﾞ0003<br>責No.0214 ﾚｼｰﾄNo.${p.number()}<br><br>
    ${p.each((c, n) => across(`${n % 2 ? '※' : '　'} ${c('description')}`, `¥${c('amount')}`) + (lines[n - 1].quantity > 1 ? `　　(${c('quantity')}個 X 単${c('unit_price')})` : ''))}<hr>
    ${across('小計', `¥${p.subtotal()}`)}${p.rates((rate, base, tax) => across(`　外税${rate}%対象額`, `¥${base}`) + across(`　外税${rate}%`, `¥${tax}`))}
    <div style="font-size: 1.5em">${across('合計', `¥${p.total()}`)}</div>${across('お預り', `¥${p.money(paid)}`)}${across('お釣り', `¥${p.money(paid - p.sums.total)}`)}<hr>※印は軽減税率対象商品です${across('累計ポイント', '1,284P')}`;
  },
};

// Tablet till, tax included.
export const counterTabletReceipt = {
  type: 'receipt',
  paper: 'roll',
  points: 8.5,
  lines: 3,
  small: true,
  included: true,
  media: ['pdf', 'scan'],
  print: (p) => `${TILL}${stock(p, 'ブレンドコーヒー|ミックスサンド|本日のケーキ')}
    <div class="centre" style="font: 1.9em IPAexMincho; margin: 3mm 0">${p.shop()}</div>${p.address()}<br>電話:${p.phone()}<br><br>${p.issued('slash')} 14:08:51<br>テーブル:T5　人数:2名　担当:01<hr>
    ${p.each((c) => `${c('description')}${across(`　　¥${c('unit_price')}`, `${c('quantity')}点`, `¥${c('amount')}`)}`)}<hr>
    ${across('小計', `¥${p.subtotal()}`)}<b style="font-size: 1.4em">${across('合　計', `¥${p.total()}`)}</b>${p.rates((rate, base, tax) => across(`(${rate}%対象`, `¥${base})`) + across('(内消費税等', `¥${tax})`))}${across('電子マネー', `¥${p.total()}`)}${across('お釣り', '¥0')}<hr>
    <p>上記正に領収いたしました</p>登録番号:${p.registration()}<br>伝票No. ${p.number()}<p class="centre">またのご来店をお待ちしております</p>`,
};

// Formal receipt from a till.
export const tillFormalReceipt = {
  type: 'receipt',
  paper: 'roll',
  font: 'gothic',
  points: 9,
  small: true,
  included: true,
  media: ['pdf', 'scan'],
  print: (p) => `${TILL}
    <div class="right">No.${p.number()}<br>${p.issued('kanji')}</div><h1 class="centre" style="background: black; color: white">領　収　書</h1>
    <p style="border-bottom: 1px solid; font-size: 1.2em">${p.recipient()}　様</p>
    <p class="centre" style="font-size: 2.1em; border-bottom: 2px solid">￥${p.total()}－</p>
    ${p.rates((rate, base, tax) => across(`税率${rate}%対象`, `￥${base}`) + across('（内　消費税', `￥${tax}）`))}
    <p>但し、消耗品代として<br>上記金額を正に領収いたしました。</p>クレジット扱い<br>カード番号 ************4418<br>承認番号 0772105<hr>
    <p><b style="font-size: 1.25em">${p.shop()}</b><br>${p.address()}<br>TEL ${p.phone()}<br>事業者番号 ${p.registration()}</p>
    ${across('店:014 POS:02<br>取引:8815', '<div class="box">担当者印<br><br></div>')}<p><small>感熱紙です。印字面を内側に折って保管してください。</small></p>`,
};

// Building, stationery receipt.
export const stationeryReceipt = {
  type: 'receipt',
  paper: 'a5',
  font: 'serif',
  points: 11,
  lines: 3,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer },
  ) => `<style>em { font: 1.1em IPAexGothic }</style><div style="border: 1px solid #487; padding: 5mm 9mm; margin-top: 6mm">
    ${across('<b style="font-size: 2em; letter-spacing: 0.5em">領収証</b>', `<div style="border-bottom: 1px solid; font-size: 1.25em; margin-top: 3mm"><em>${p.recipient()}</em>　　様</div>`, `<u>No. ${p.number()}</u>`)}
    <div style="background: #dcece3; border-block: 1px solid #487; margin: 5mm 0 2mm; padding: 1mm 14mm; font-size: 2em">★　　<em style="letter-spacing: 0.15em">¥${p.total()}※</em></div>
    <div style="margin-left: 22mm">但　<em>網戸張替え・補修代として</em><br><em>${p.issued('era')}</em>　上記正に領収いたしました</div><br>
    ${across('<div class="centre" style="border: 1px dotted; padding: 4mm; margin-top: 3mm">収 入<br>印 紙</div>', `<small>内　訳</small>${pairs({ 税抜金額: `<em>${p.subtotal()}</em>`, '消費税額等(10%)': `<em>${p.tax()}</em>` }, 'ruled sums', 'margin-top: 0; font-size: 0.85em')}`, `<div style="position: relative; padding-right: 9mm; font-size: 0.85em">${p.address()}<br><b style="font-size: 1.35em">${p.issuer()}</b><br>TEL ${p.phone()}<br>登録番号 ${p.registration()}${seal(issuer.name, 'right: -8.5mm; top: 0')}</div>`)}</div>`,
};

// Hotel, front-desk system.
export const innReceipt = {
  type: 'receipt',
  paper: 'a5',
  points: 8.5,
  lines: 3,
  small: true,
  included: true,
  media: ['pdf', 'scan'],
  print: (p, { issuer }) => `${stock(p, '会議室 延長料|駐車場|ランドリー')}
    ${across('<b style="font-size: 1.9em">領収書</b>　RECEIPT', `発行番号 ${p.number()}<br>発行日 ${p.issued('dot')}`)}
    ${across(`<small>お名前 Name</small><h2 style="border-bottom: 1px solid; margin-top: 0">${p.recipient()} 様</h2>`, strip({ 'お部屋 Room': 614, '人数 Pers.': 1, 予約番号: 'RV208817' }, 'grid centre'))}
    ${p.table({ '科目 Description': 'description', '単価 Rate': 'unit_price', '数 Qty': 'quantity', '料金 Charge': 'amount', '備考 Remarks': () => '' }, 'upright shaded', { blank: 2 })}
    ${across(`お支払：現金<br>${p.rates((rate, base, tax) => `${rate}%対象 ¥${base}（内税 ¥${tax}）`)}`, pairs({ '領収金額 Total Paid': `<b style="font-size: 1.5em">¥${p.total()}</b>` }, 'grid shaded', 'margin: 0'))}<hr>
    ${across('ご利用ありがとうございました。<br>上記の金額を領収いたしました。', `<b>${p.issuer()}</b>　宿泊事業部<br>〒${issuer.postal} ${p.address()}<br>Phone ${p.phone()}　登録番号 ${p.registration()}`, '<div class="box centre" style="font-size: 0.8em">印紙税申告納<br>付につき中央<br>税務署承認済</div>')}`,
};

// Online service, printed from a browser.
export const downloadedReceipt = {
  type: 'receipt',
  points: 10,
  lines: 2,
  media: ['pdf', 'scan'],
  print: (p, { issuer, card }) => `${stock(p, 'オンラインセミナー参加費|講演資料（PDF版）')}
    <small>${across(`${p.issued('slash')} 10:26`, '領収書の表示 | マイページ', '')}</small>
    <div style="border: 1px solid #aaa; border-radius: 3mm; padding: 8mm 12mm; margin-top: 8mm"><h1 class="centre">領収書</h1>
    <div class="right">領収書番号：${p.number()}<br>領収日：${p.issued('kanji')}</div><p style="font-size: 1.3em">宛名　<u>${p.recipient()} 御中</u></p>
    <p class="centre" style="background: #f1f1f1; padding: 4mm; font-size: 1.7em">金額　${p.total()}円（税込）</p><p>但し　研修費として、上記の金額を受領いたしました。</p>
    ${p.table({ 内容: 'description', 単価: 'unit_price', 数量: 'quantity', 金額: 'amount' }, 'ruled')}
    ${across('<p>申込番号：88120457<br>決済方法：銀行振込</p>', pairs({ '税抜合計（10%対象）': `${p.subtotal()}円`, 消費税: `${p.tax()}円` }, 'sums'))}<hr>
    <p style="margin-left: 50%">発行者<br><b>${p.issuer()}</b><br>〒${issuer.postal}<br>${p.address()}<br>登録番号：${p.registration()}</p><small>電子的に発行された領収書のため、収入印紙は貼付しておりません。</small></div>
    <small style="position: fixed; bottom: 0; width: 100%">${across(`${card.url}/mypage/receipt`, '1/1')}</small>`,
};

// English till.
export const travelStoreTill = {
  type: 'receipt',
  english: true,
  paper: 'roll',
  points: 8,
  lines: 5,
  small: true,
  rates: [7],
  media: ['pdf', 'scan'],
  print: (
    p,
    { lines },
  ) => `${TILL}${stock(p, 'SPRING WATER 1L|AA BATTERY 4PK|NOTEBOOK RULED|TRAIL MIX|USB CABLE 3FT')}<style>html { font-family: 'DejaVu Sans Mono' }</style>
    <div class="centre"><b style="font-size: 1.4em">${p.shop()}</b><br>${p.address()}<br>${p.phone()}</div><p>STORE 0418 &nbsp; REG 2 &nbsp; CASHIER JO</p>
    ${p.each((c, n) => across(c('description'), `${c('amount')} T`) + (lines[n - 1].quantity > 1 ? `&nbsp; ${c('quantity')} @ ${c('unit_price')}` : ''))}<br><br>
    <div style="margin-left: 30%">${across('SUBTOTAL', p.subtotal())}${across('TAX 7.000%', p.tax())}<b>${across('TOTAL', `$${p.total()}`)}</b>${across('CREDIT TEND', p.total())}${across('CHANGE DUE', '0.00')}</div>
    <p>CARD ************2207<br>APPROVAL 04471B<br>CHIP READ</p><hr>RECEIPT # ${p.number()}<br>${p.issued('american')} 6:19 PM<p class="centre">RETURNS WITHIN 30 DAYS<br>THANK YOU FOR SHOPPING WITH US</p>`,
};
