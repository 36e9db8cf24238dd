// Fictional Japanese forms. Each gives both the page to print and the cells to expect from it.
// In a row, | parts cells. A cell may end in >N (columns spanned), ^N (rows spanned) and .class.
// A cell of class `out` lies outside the table, and ~ is a space that only spreads a label.

const GRID = 'td { border: 1px solid #000 }';

export const FORMS = [
  {
    name: 'an invoice with a dark header, empty rows and hanging totals',
    title: '請求書',
    style: `${GRID} tr:first-child td { background: #234; color: #fff; border-color: #234 #fff }`,
    widths: [8, 44, 12, 16, 20],
    rows: [
      '番号|品~~名|数量|単価|金額',
      '1|複合機保守料金|12.n|8,000.n|96,000.n',
      '2|トナーカートリッジ|4.n|12,500.n|50,000.n',
      '3|出精値引き|||-6,000.n',
      '||||',
      '||||',
      '>3.out|小~計.shade|140,000.n',
      '>3.out|消費税.shade|14,000.n',
      '>3.out|合~計.shade|154,000.n',
    ],
  },
  {
    name: 'an application with vertical labels and uneven columns',
    title: '利用申込書',
    style: `${GRID} table { border: 2px solid #000 } td { height: 30px }`,
    widths: [6, 16, 22, 12, 14, 30],
    rows: [
      '申込者^4.vertical|ふりがな.dotted|やまだはなこ>2.dotted|性別^2|女性^2',
      '氏~~名.under|山田花子>2.under',
      '住~~所|東京都千代田区見本町一丁目\n見本ビル三階>4',
      '電話番号|03-0000-1234|生年月日>2|昭和60年4月1日',
      '勤務先^2.vertical|名~~称|株式会社見本商事>4',
      '所~~属|営業部|役職|課長>2',
      '備~~考>2|午前中の連絡を希望します>4',
    ],
  },
  {
    name: 'a report with a header in two tiers, dotted rules and shaded rows',
    title: '月別売上報告書',
    style: `table { border: 2px solid #000 } td { border: 1px solid #000; border-block-style: dotted }
      tr:nth-child(-n + 2) td { background: #ddd; border-style: solid }
      tr:nth-child(2n + 4) td + td { background: #eee } tr:last-child td { border-top: 3px double #000 }`,
    widths: [14, 18, 17, 17, 17, 17],
    rows: [
      '地域^2|支店^2|上期>2|下期>2',
      '件数|金額|件数|金額',
      '関東^3|東京|128.n|4,560.n|131.n|4,720.n',
      '横浜|86.n|2,310.n|90.n|2,480.n',
      '大宮|42.n|1,150.n|38.n|1,090.n',
      '関西^2|大阪|104.n|3,870.n|112.n|4,010.n',
      '神戸|35.n|980.n|41.n|1,120.n',
      '合~計>2|395.n|12,870.n|412.n|13,420.n',
    ],
  },
  {
    name: 'a delivery note with no rules between its items',
    title: '納品書',
    style: `td { border-inline: 1px solid #000 } :is(tr:first-child, tr:last-child) td { border: 1px solid #000 }`,
    widths: [18, 40, 10, 14, 18],
    rows: [
      '商品コード|商品名|数量|単価|金額',
      'A-1024|コピー用紙|20.n|480.n|9,600.n',
      'B-2048|油性ボールペン|50.n|110.n|5,500.n',
      'C-4096|クリアファイル|100.n|35.n|3,500.n',
      'D-8192|付箋紙セット|10.n|620.n|6,200.n',
      '合計金額>4|24,800.n',
    ],
  },
  {
    name: 'an order with shaded rows and no rules',
    title: '注文書',
    style: `tr:nth-child(2n + 3) td { background: #e4ecf4 } tr:first-child td { background: #245; color: #fff }`,
    widths: [40, 20, 10, 14, 16],
    rows: [
      '品名|納期|数量.n|単価.n|金額.n',
      '事務用回転椅子|4月10日|6.n|18,000.n|108,000.n',
      '会議用テーブル|4月10日|2.n|42,000.n|84,000.n',
      '書類保管庫|4月17日|3.n|27,500.n|82,500.n',
      '案内表示板|4月24日|4.n|6,800.n|27,200.n',
      '搬入設置作業|4月24日|1.n|15,000.n|15,000.n',
    ],
  },
  {
    name: 'a schedule with open sides and wrapped cells',
    title: '研修日程表',
    style: `${GRID} td:first-child:not(.inner) { border-left: 0 } td:last-child { border-right: 0 }`,
    widths: [16, 20, 44, 20],
    rows: [
      '日程|時間|内容|会場',
      '一日目^2|午前|開講式と会社概要の説明\n就業規則の確認|本社講堂',
      '午後.inner|情報管理の基礎|第一会議室',
      '二日目|終日|工場見学と安全教育\n製造部門との意見交換\n報告書の作成|川崎工場\n研修棟',
      '三日目|休講>3',
    ],
  },
  {
    name: 'a voucher with spaced cells and two lines to an entry',
    title: '振替伝票',
    style: `table { border-collapse: separate; border-spacing: 2px; border: 1px solid #000 } ${GRID}`,
    widths: [18, 20, 24, 20, 18],
    rows: [
      '借方>2|摘要^2|貸方>2',
      '金額|科目|科目|金額',
      '32,400.n|731\n旅費交通費|大阪出張|111\n現金|32,400.n',
      '8,800.n|742\n通信費|電話料金|131\n普通預金|8,800.n',
      '41,200.n|合~~計>3|41,200.n',
    ],
  },
  {
    name: 'a statement with round corners and guides between the digits of amounts',
    title: '支払明細書',
    style: `table { border-collapse: separate; border-spacing: 0; border: 1px solid #000; border-radius: 8px }
      td + td { border-left: 1px solid #000 } tr + tr td { border-top: 1px solid #000 }
      .guided { text-align: right; position: relative; letter-spacing: 3px }
      .guided::after { content: ''; position: absolute; inset: 0 39px 0 auto; width: 31px; border-inline: 1px dotted #000 }`,
    widths: [22, 52, 26],
    rows: [
      '支払日|内容|金額',
      '5月10日|事務所賃料|1250000.guided',
      '5月20日|清掃業務委託料|86400.guided',
      '5月31日|電気料金|132750.guided',
    ],
  },
];

function parseCell(source) {
  const [, text, cols = 1, rows = 1, look = ''] =
    /^(.*?)(?:>(\d+))?(?:\^(\d+))?(?:\.([a-z]+))?$/s.exec(source);
  return { text, col_span: Number(cols), row_span: Number(rows), look };
}

const rowsOf = (form) => form.rows.map((row) => row.split('|').map(parseCell));

/** The cells that reading a form should give, in order. */
export function cellsOf(form) {
  const taken = new Set();
  return rowsOf(form).flatMap((cells, row) => {
    let col = 0;
    return cells.flatMap(({ text, row_span, col_span, look }) => {
      while (taken.has(`${row} ${col}`)) col++;
      for (let slot = 0; slot < row_span * col_span; slot++) {
        taken.add(`${row + Math.floor(slot / col_span)} ${col + (slot % col_span)}`);
      }
      return look === 'out' ? [] : { row, col, row_span, col_span, text: text.replaceAll('~', '') };
    });
  });
}

export function htmlOf(forms) {
  const cell = ({ text, row_span, col_span, look }) =>
    `<td class="${look}" rowspan="${row_span}" colspan="${col_span}">${text.replaceAll('~', '\u3000')}`;
  const page = (form, index) => `
    <section id="form${index}">
      <style>#form${index} { ${form.style} }</style>
      <h1>${form.title}</h1>
      <p>下記のとおりお知らせいたします。</p>
      <table>
        ${form.widths.map((width) => `<col width="${width}%">`).join('')}
        ${rowsOf(form)
          .map((cells) => `<tr>${cells.map(cell).join('')}`)
          .join('')}
      </table>
      <p>ご不明な点は担当者までお問い合わせください。</p>
    </section>`;
  return `<!doctype html><html lang="ja"><meta charset="utf-8">
    <style>
      @page { size: A5 landscape; margin: 12mm }
      section { break-after: page; font: 14px BIZ; print-color-adjust: exact }
      @font-face { font-family: BIZ; src: url(${import.meta.resolve('@expo-google-fonts/biz-udgothic/400Regular/BIZUDGothic_400Regular.ttf')}) }
      h1 { font-size: 26px; font-weight: normal; text-align: center; margin: 0 }
      table { width: 100%; border-collapse: collapse; table-layout: fixed; font: inherit }
      td { padding: 4px 6px; height: 20px; white-space: pre-line }
      .n { text-align: right }
      .shade { background: #ddd }
      .vertical { writing-mode: vertical-rl; text-align: center; white-space: nowrap }
      .out { border: 0 !important }
      .dotted { border-bottom-style: dotted !important }
      .under { border-top: 0 !important }
    </style>${forms.map(page).join('')}`;
}
