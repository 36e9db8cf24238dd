import { seal, stock } from '../parts.js';
import { across, pairs, strip } from '../printer.js';

// Electrical work, estimating package.
export const electricianEstimate = {
  type: 'quote',
  paper: 'landscape',
  font: 'serif',
  points: 9.5,
  lines: 5,
  discount: true,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, card },
  ) => `${stock(p, 'LEDベースライト 40形,台|VVFケーブル 2.0-3C,m|埋込スイッチ,個|既設器具撤去,台|消耗品雑材,式')}
    <div style="border: 4px double; padding: 3mm 9mm">${across(`見積番号　${p.number()}`, '<span class="spaced" style="font-size: 2.2em">御見積書</span>', p.issued('era'))}
    ${across(
      `<h2><u>${p.recipient()}　御中</u></h2><div style="font-size: 1.5em; border-bottom: 2px solid">御見積金額　￥${p.total()}.-　<small>（消費税込）</small></div>${pairs({ '工 事 件 名': '事務所棟 照明更新工事', '工　　　期': '御下命後 約3週間', 御支払条件: '完了後 翌月末現金', 見積有効期限: p.due('era') }, 'ruled plain')}`,
      `<div style="position: relative; padding-right: 14mm"><br><b style="font-size: 1.3em">${p.issuer()}</b><br>〒${issuer.postal}　${p.address()}<br>TEL ${p.phone()}　FAX ${issuer.fax}<br>積算担当　${card.name}${seal(issuer.name, 'right: -5mm; top: 0')}</div>${strip({ '社　長': '<br><br>', '部　長': '', '担　当': '' }, 'grid sums')}`,
    )}
    ${p.table({ 番号: (_, n) => n, '名　　称': 'description', 単位: 'unit', 数量: 'quantity', 単価: 'unit_price', 金額: 'amount', 摘要: (_, n) => (n === 1 ? '同等品可' : '') }, 'grid', { foot: `<tr><td><th>【 計 】<td><td><td><td class="right">${p.subtotal()}<td><tr><td><th>消費税<td><td><td><td class="right">${p.tax()}<td>10%` })}</div>`,
};

// IT reseller, sales system.
export const resellerQuote = {
  type: 'quote',
  points: 9,
  lines: 6,
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer, card },
  ) => `${stock(p, 'USB-C ドッキングステーション,台|無線マウス,個|LANケーブル Cat6A 5m,本|ウイルス対策 1年版,本|のぞき見防止フィルター,枚|初期設定作業,台')}
    <div style="background: #1d5a96; color: white; font-size: 1.8em; padding: 0.1em 0.8em">お見積書</div>
    ${across(`<h2 style="margin-top: 1em">${p.recipient()} 御中</h2>ご担当： 管理部 藤本 様<p>貴社ご照会の件、下記のとおりお見積り申し上げます。</p>${pairs({ 案件名: '周辺機器 増設一式', 納期: 'ご発注後10営業日', 受渡条件: '貴社指定場所 軒先渡し', 支払条件: '月末締め翌月末払い', 有効期限: `${p.due('slash')} まで` }, 'ruled plain', 'width: 88mm')}`, `${pairs({ '見積No.': p.number(), 作成日: p.issued('slash'), 商談ID: 'OP-0038812' }, 'sums')}<b>${p.issuer()}</b><br>${card.department}　${card.name}<br>〒${issuer.postal}<br>${p.address()}<br>TEL：${p.phone()}<br>E-mail：${card.email}`)}
    ${strip({ '御見積額（税抜）': `¥${p.subtotal()}`, 消費税額: `¥${p.tax()}`, '御見積総額（税込）': `<b>¥${p.total()}</b>` }, 'grid dark centre', 'font-size: 1.2em')}
    ${p.table({ 項番: (_, n) => `1-${n}`, 製品名: 'description', 数量: 'quantity', 標準価格: (_, n) => `<div class="right">${n % 3 ? p.money(Math.ceil(p.facts.lines[n - 1].unit_price / 80) * 100) : 'オープン'}</div>`, ご提供単価: 'unit_price', ご提供金額: 'amount' }, 'grid dark', { blank: 4 })}
    <div class="box">【特記事項】<br>1. 在庫は変動します。ご発注前にご確認ください。<br>2. ご発注後のキャンセル・返品はお受けできません。<br>3. ご注文書には見積No.をご記載ください。</div>`,
};

// Metalworking, Excel sheet sent by fax.
export const machineShopQuote = {
  type: 'quote',
  font: 'gothic',
  points: 11,
  lines: 3,
  media: ['pdf', 'fine-fax'],
  print: (
    p,
    { issuer, recipient, card },
  ) => `${stock(p, 'シャフト φ20×185,本|取付プレート t6,枚|カラー φ32,個')}
    <h1 class="centre" style="font-weight: normal">見　積　書</h1>
    <table class="grid full"><tr><th>送付先<td>${p.recipient()}<br>資材課　岡田様<br>FAX ${recipient.fax}<th>発信<td>${p.issuer()}<br>${p.address()}<br>TEL ${p.phone()}<br>FAX ${issuer.fax}
    <tr><th>貴依頼No<td>RQ-5531<th>見積日<td>${p.issued('dot')}　（${card.name}）</table>
    <p>いつもお世話になります。ご依頼の加工品について回答いたします。</p>
    ${p.table({ 部品名称: 'description', 材質: (_, n) => ['SUS304', 'S45C', 'SS400'][n % 3], 処理: (_, n) => ['なし', '黒染', 'ユニクロ'][n % 3], 個数: 'quantity', '＠': 'unit_price', 金額: 'amount', 納期: (_, n) => `${n + 1}週間` }, 'grid', { blank: 4, foot: `<tr><th colspan="5" class="right">税抜計<td class="right">${p.subtotal()}<td>` })}
    <p>※消費税は別途申し受けます。<br>※材料費込み、運賃別。<br>※本見積の有効期限は${p.due('kanji')}とさせていただきます。</p>`,
};

// Catering, cloud invoicing service.
export const cateringQuote = {
  type: 'quote',
  points: 10,
  lines: 5,
  rates: [8, 10],
  media: ['pdf', 'scan'],
  print: (
    p,
    { issuer },
  ) => `${stock(p, '幕の内弁当,食|配膳スタッフ,時間|オードブル盛合せ,皿|テーブルクロス貸出,枚|緑茶 ペットボトル,箱')}
    <div style="font-size: 0.9em">${p.issuer()}<br>〒${issuer.postal} ${p.address()}<br>TEL: ${p.phone()}<br>登録番号: ${p.registration()}</div>
    <h1 class="right" style="color: #486; border-bottom: 1px solid; margin-top: 0">見積書</h1>
    <h2>${p.recipient()} 様</h2>
    <p>見積書番号: ${p.number()}　｜　発行日: ${p.issued('kanji')}　｜　有効期限: ${p.due('kanji')}</p><p>件名: 創立記念 懇親会のお料理</p>
    <style>.lines th { background: #e4efe8 } .lines td { border-bottom: 1px dotted; padding: 0.5em }</style>
    ${p.table({ '品番・品名': 'description', 数量: 'quantity', 単位: 'unit', 単価: 'unit_price', 税率: 'tax_rate', 金額: 'amount' }, '', { blank: 2 })}
    <table class="ruled sums" style="width: 48%"><tr><th>小計<td>${p.subtotal()}${p.rates((rate, base, tax) => `<tr><th>消費税 (${rate === 8 ? '軽減' : ''}${rate}%)<br><small>対象額 ${base}</small><td>${tax}`)}<tr style="font-size: 1.3em"><th>お見積金額<td>${p.total()} 円</table>
    <p>人数の変更は3日前の正午まで承ります。<br>前日以降のキャンセルは料金の50%を頂戴します。</p>`,
};

// Laboratory services, English Word template.
export const calibrationQuotation = {
  type: 'quote',
  english: true,
  paper: 'letter',
  points: 10,
  lines: 4,
  rates: [7],
  discount: true,
  media: ['pdf', 'scan'],
  print: (
    p,
    { recipient, card },
  ) => `${stock(p, 'Pressure gauge calibration,ea|Thermocouple check,ea|Traceable certificate,ea|Protective case,ea')}
    <style>html { font-family: P052 }</style>
    <div class="centre" style="border-bottom: 3px double; padding-bottom: 2mm"><span style="font-size: 1.9em">${p.issuer()}</span><br>${p.address()} · Telephone ${p.phone()}</div>
    ${across(`<p>${p.issued('long')}</p><p>${p.recipient()}<br>Quality Assurance<br>${recipient.address}</p>`, `<p>Our ref: ${p.number()}<br>Your ref: RFQ 2271</p>`)}
    <p>Dear Ms. Lindqvist,</p><p><b><u>QUOTATION – Annual instrument service</u></b></p><p>Thank you for your enquiry. We are pleased to offer the following:</p>
    ${p.table({ Item: (_, n) => `${n}.`, 'Scope of supply': 'description', Units: 'quantity', 'Rate ($)': 'unit_price', 'Line total ($)': 'amount' }, 'headed')}
    ${pairs({ 'Sub-total': p.subtotal(), 'Estimated tax, 7%': p.tax(), '<b>Quoted price</b>': `<b>$${p.total()}</b>` }, 'sums', 'border-top: 1px solid')}
    <p>Turnaround is ten working days from receipt. Payment is net 30 days. This offer is valid until ${p.due('long')}.</p>
    ${across(`<p>Yours sincerely,<br><br>${card.name}<br>${card.title}</p>`, '<p><br><br>Accepted by ____________________ Date __________</p>')}`,
};
