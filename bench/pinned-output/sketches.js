// Synthetic pages for inputs that no rendered layout produces: misreadings, rare notations and
// documents of several pages. test/recognition/pages.js defines the notation.
import { INVOICE, ORDER, page } from '../../test/recognition/pages.js';

const createPages = (...sketches) =>
  sketches.map((sketch, index) => page(sketch, { number: index + 1 }));
const createNarrowPages = (...sketches) =>
  sketches.map((sketch, index) => page(sketch, { number: index + 1, width: 700 }));

function applyReplacements(sketch, replacements) {
  return Object.entries(replacements).reduce((text, [pattern, replacement]) => {
    if (!text.includes(pattern)) throw new Error(`The sketch does not contain "${pattern}".`);
    return text.replaceAll(pattern, replacement);
  }, sketch);
}

const editInvoice = (replacements) => createPages(applyReplacements(INVOICE, replacements));
const editOrder = (replacements) => createPages(applyReplacements(ORDER, replacements));

const ORDER_CONTINUATION = `
  No | 商品コード | JAN | 商品名 | 数量
  4 | AB-300 | | 穀物酢 | 6
  5 | AB-310 | | 本みりん | 24`;

const ENGLISH_INVOICE = `
  #INVOICE | | Alder Tools Ltd
  Bill To: Birch Foods Ltd | | Invoice No: 4471
  | | Invoice Date: 25/03/2026
  | | Due Date: 03/04/2026

  Description | Qty | Unit Price | Amount
  Hinges | 4 | 25.00 | 100.00
  Brackets | 2 | 10.00 | 20.00
  | | Subtotal | 120.00
  | | VAT 20% | 24.00
  | | Total | 144.00`;

const ENGLISH_RECEIPT = `
  MAPLE HARDWARE &
  GARDEN SUPPLY
  SDN BHD
  RECEIPT
  25/03/26 10:15
  Cashier: Lee
  Wood glue 2 3.50 | 7.00
  Sandpaper 1.50 2 | 3.00
  Subtotal | 10.00
  GST 6% | 0.62
  Total | 10.62
  Cash | 20.00
  Change | 9.40`;

const JAPANESE_RECEIPT = `
  #ひので商店
  領収書
  2026年3月31日 10:15
  緑茶
  160×2 | ¥320
  食パン★ | 1 | ¥200
  小計 | ¥520
  合計 | ¥520
  お預り | ¥1,000
  お釣り | ¥480
  ★は軽減税率対象`;

const editEnglishInvoice = (replacements) =>
  createPages(applyReplacements(ENGLISH_INVOICE, replacements));
const editEnglishReceipt = (replacements) =>
  createNarrowPages(applyReplacements(ENGLISH_RECEIPT, replacements));
const createCard = (company, position, name) =>
  createNarrowPages(`${company}\n${position}\n#${name}\nTEL 03-0000-1111\ninfo@aoi.example.jp`);

/** Appends a line for each of `texts`, `gap` pixels apart, starting at `left` and `top`. */
function appendRow([first], texts, { left = 80, top = 1400, gap = 20 } = {}) {
  const lines = texts.map((text) => {
    const box = [left, top, 24 * text.length, 30];
    left += box[2] + gap;
    return { text, box, confidence: 1 };
  });
  return [{ ...first, lines: [...first.lines, ...lines] }];
}

/** The pages of each synthetic document, by name. */
export const SKETCHES = {
  emptyPage: createPages(''),
  invoice: createPages(INVOICE),
  wrongTotal: editInvoice({ '13,840': '13,340' }),
  conflictingTotals: editInvoice({ '¥13,840': '¥18,840' }),
  wrongQuantity: editInvoice({ '| 30 |': '| 80 |' }),
  wrongTaxableAmount: editInvoice({ '対象 3,000': '対象 8,000' }),
  wrongRegistrationNumber: editInvoice({ T71234: 'T71284' }),
  dueDateInPast: editInvoice({ '2026/4/30': '2020/4/30' }),
  invalidDueDate: editInvoice({ '2026/4/30': '2026/4/80' }),
  endOfMonthDueDate: editInvoice({ '2026/4/30': '2026年4月末日' }),
  compactDueDate: editInvoice({ '2026/4/30': '20260430' }),
  firstYearOfEra: editInvoice({ 令和8年: '令和元年' }),
  dateBefore2000: editInvoice({ 令和8年: '平成8年' }),
  twoDigitYears: editInvoice({ 令和8年: '26年', '2026/4/30': '8年4月30日' }),
  oldKanjiForm: editInvoice({ あおい商会: '瑞穗商会' }),
  twoDueDates: createPages(`${INVOICE}\nお支払期限 | 2026/5/29 | |`),
  thirdCompany: createPages(`${INVOICE}\n\n株式会社かもめ物産`),
  clerkAsIssuer: createPages(`${INVOICE}\n発行者：山田`),
  paymentDateOnly: editInvoice({ '発行日：': '引落予定：' }),
  unknownDueDateLabel: editInvoice({ お支払期限: 'ご送金の目安' }),
  unexplainedDate: editInvoice({ お支払期限: '目安' }),
  unknownNumberLabel: editInvoice({ 請求書番号: '計算番号' }),
  contractNumberOnly: editInvoice({ 請求書番号: '契約番号' }),
  unknownSubtotalLabel: editInvoice({ 小計: '御買上高' }),
  unknownTotalLabel: editInvoice({ ご請求金額: '今月分', '| 合計': '| 今月分', 小計: '合計' }),
  unknownPriceColumns: editInvoice({ '数量 | 単価': '口 | 相場' }),
  noTableHeader: editInvoice({ '品名 | 数量 | 単価 | 税率 | 金額': '' }),
  order: createPages(ORDER),
  wrongJan: editOrder({ 49012347: '49012341' }),
  lowConfidenceQuantity: editOrder({ '| 12': '| 12~0.7' }),
  twoQuantities: editOrder({ '| 12': '| 12 15', '料理酒 | 3': '料理酒 | 3 5' }),
  letterInCode: editOrder({ 'AB-205': 'AB-2O5' }),
  missingQuantity: editOrder({ '料理酒 | 3': '料理酒 |' }),
  lineNumberGap: editOrder({ '3 | 77001': '4 | 77001' }),
  handwriting: editOrder({ '備考：午前中にお願いします。': '#至急たのむ~0.6' }),
  unknownCodeColumns: editOrder({ 商品コード: '記号', 商品名: 'おしながき' }),
  unknownShipToLabel: editOrder({ '1月6日 | |': '1月6日 | 荷降ろし | 第二倉庫' }),
  noHonorific: editOrder({ '株式会社 行': '株式会社' }),
  twoOrdersOnOnePage: createPages(ORDER + ORDER),
  repeatedPage: createPages(ORDER, ORDER),
  continuedWithoutHeading: createPages(ORDER, ORDER_CONTINUATION),
  continuedWithPageNumber: createPages(ORDER, `| #FAX注文書 | 2/2\n${ORDER_CONTINUATION}`),
  continuedWithMarker: createPages(ORDER, `| #FAX注文書 | 続き\n${ORDER_CONTINUATION}`),
  secondFirstPage: createPages(ORDER, `| #FAX注文書 | 1/2\n${ORDER_CONTINUATION}`),
  pageNumberInTable: editOrder({ '  3 | 77001': '| | 1/2 | |\n  3 | 77001' }),
  orderAfterUnknownPage: createPages('お世話になっております。', ORDER),
  twoTablePanels: createPages(`
    | #注文書 |
    みほん工業株式会社 御中 | | 注文日 2026年12月28日

    品名 | 数量 | 品名 | 数量
    濃口醤油 | 12 | 穀物酢 | 6
    料理酒 | 3 | 本みりん | 24`),
  customOrder: createPages(`
    | #発注書 | ひので食品
    店番 | 042 | |
    手配日 | R8.3.2 | |

    自社コード | 品名 | バラ | 便
    10-442 | 濃口醤油 | 12 | 朝
    10-907 | 料理酒 | 3 | 夕`),
  mixedCaseCode: editOrder({ 'AB-205': 'Ab-205' }),
  sharedPhoneAndFax: editOrder({ FAX番号: 'TEL/FAX' }),
  shipToUnderNote: editOrder({ '1月6日 | |': '1月6日 | |\n納品先\n(必須)\n第二倉庫' }),
  shipToWithAddress: editOrder({
    '1月6日 | |': '1月6日 | |\n納品先\n第二倉庫\n大阪府堺市北区本町4-5-6\n裏口から搬入',
  }),
  shipToBesideAddress: appendRow(createPages(ORDER), [
    '納品先',
    '第二倉庫',
    '大阪府堺市北区本町4-5-6',
  ]),
  splitDateUnits: appendRow(
    editInvoice({ '発行日：令和8年3月31日': '' }),
    '発行日 2026 年 3 月 31 日'.split(' '),
  ),
  splitAmount: appendRow(editInvoice({ '| 合計 | 13,840': '' }), ['合計', '13,', '840']),
  splitDocumentNumber: appendRow(editInvoice({ '請求書番号：A-1024': '' }), ['第', '1024', '号'], {
    top: 60,
  }),
  splitLegalForm: appendRow(createPages(ORDER), ['発注者', '株式会社', 'かもめ物産']),
  rowOf80Lines: appendRow(
    createPages(INVOICE),
    ['合計', ...Array.from({ length: 79 }, (_, index) => `${index}`)],
    { gap: 70 },
  ),
  amountInKanji: editInvoice({ '¥13,840-': '金壱万参千八百四拾円也' }),
  amountInKanjiWithoutDigits: editInvoice({ '¥13,840-': '金万千円也' }),
  zeroTotal: editInvoice({ '¥13,840-': '¥0' }),
  largerAmountAfterTotal: editInvoice({ '| | | 合計 | 13,840': '| | 合計 | 12,636 | 13,840' }),
  smallerAmountAfterTotal: editInvoice({ '| | | 合計 | 13,840': '| | 合計 | 12,636 | 1,204' }),
  twoRecipients: editInvoice({ '東京都港区芝1-2-3': '株式会社かもめ物産 御中' }),
  honorificAfterOtherLabel: editInvoice({ '東京都港区芝1-2-3': '発行者：山田 様' }),
  taglineBeforeName: editInvoice({ 株式会社あおい商会: '暮らしを支える あおい商事株式会社' }),
  narrowInvoice: createNarrowPages(
    '#Invoice\nBill To: Birch Foods Ltd\nDue Date: 25/04/2026\nAmount Due | $144.00',
  ),
  englishInvoice: createPages(ENGLISH_INVOICE),
  ambiguousDates: editEnglishInvoice({ '25/03/2026': '02/03/2026' }),
  shortDayFirstDates: editEnglishInvoice({ '03/04/2026': '03/04/26' }),
  yearlessDayFirstDate: editEnglishInvoice({ '03/04/2026': '3/4' }),
  messrs: editEnglishInvoice({ 'Bill To:': 'Messrs.' }),
  parenthesizedAmount: editEnglishInvoice({ '2 | 10.00 | 20.00': '2 | (10.00) | (20.00)' }),
  totalTaxLabel: editEnglishInvoice({ 'VAT 20%': 'Total Sales Tax' }),
  totalIncludingTaxLabel: editEnglishInvoice({ '| Total |': '| Total VAT included |' }),
  wrappedShopName: createNarrowPages(ENGLISH_RECEIPT),
  roundedTotal: editEnglishReceipt({
    'Total | 10.62': 'Total | 10.62\nRounding | -0.02\nTotal | 10.60',
  }),
  netTotal: editEnglishReceipt({ 'Total | 10.62': 'Net Amount | 10.62' }),
  starMarksReducedRate: createNarrowPages(JAPANESE_RECEIPT),
  markAfterLegend: createNarrowPages(
    JAPANESE_RECEIPT.replace('★は軽減税率対象', '軽減税率の商品は★'),
  ),
  twoReceipts: createNarrowPages(JAPANESE_RECEIPT, JAPANESE_RECEIPT.replace('31日', '30日')),
  cardWithInlineReading: createCard('株式会社あおい商会', '課長 営業部', '山田 太郎 やまだ たろう'),
  cardWithTwoTitles: createCard('株式会社あおい商会', '取締役 工場長 部長', '山田 太郎'),
  cardWithTitleAndDepartment: createCard('Alder Tools Ltd', 'Manager, Sales Department', 'Ann Lee'),
};
