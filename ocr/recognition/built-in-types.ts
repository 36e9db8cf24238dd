import { DocumentType } from './document-type.ts';

/** Labels are written in one string, between bars. */
const list = (text: string) => text.split('|').map((word) => word.trim());

function field(name: string, title: string, kind: string, labels = '', more = {}) {
  const [ja, en] = list(title);
  return {
    name,
    title: { ja, en },
    kind,
    labels: labels ? [...new Set(list(labels))] : [],
    ...more,
  };
}

const ISSUER = { party: 'issuer' };
const KEY = { key: true };

interface Wording {
  issuer: string;
  recipient: string;
  number: string;
  date: string;
  due: string;
  total: string;
  /** Orders and delivery notes may have no prices. */
  priced: boolean;
}

const PHONE =
  'TEL|電話番号|電話|お電話|連絡先|お問合せ|お問い合わせ|Call|Phone|Telephone|Tel No|Ph|代表';
const FAX = 'FAX|FAX番号|ファックス|ファクス|Fax No|Facsimile';
const PAYMENT_DUE = `お支払期限|支払期限|お支払い期限|支払い期限|お支払期日|支払期日|お支払い期日|お振込期限|振込期限|
  お振込み期限|振込期日|入金期限|お支払予定日|支払予定日|お支払日|支払日|口座振替日|振替日|引落日|引き落とし日|振替予定日|引落予定日|振込予定日|決済日|納付期限|お支払期限日|お支払い期限日|Payable By|Payment Date|Payment Due Date|Payment Deadline|Pay Before|Remit By|Payment Due|Pay By`;
/** On an order these are about the goods. */
const ANY_DUE = 'Due Date|Due By|Due On|Date Due|Due';
const DUE = `${PAYMENT_DUE}|期日|期限|${ANY_DUE}`;

function tradeFields(own: Wording) {
  return [
    field(
      'issuer_name',
      '発行元|Issuer',
      'organization',
      `${own.issuer}|発行元|発行者|差出人|発信元|送信元|販売元|販売者|依頼元|From`,
      { ...ISSUER, ...KEY },
    ),
    field(
      'issuer_registration_number',
      '登録番号|Registration number',
      'registration_number',
      '登録番号|登録No|事業者番号|適格請求書発行事業者|インボイス登録番号|インボイスNo|インボイス番号|Registration No',
      ISSUER,
    ),
    field('issuer_address', '発行元の住所|Issuer’s address', 'address', '', ISSUER),
    field('issuer_phone', '発行元の電話番号|Issuer’s phone', 'phone', PHONE, ISSUER),
    field(
      'recipient_name',
      '宛先|Recipient',
      'organization',
      `${own.recipient}|宛先|宛名|送付先名|Messrs|Customer Name|Client Name|Customer|Client|To`,
      { party: 'recipient' },
    ),
    field(
      'document_number',
      '書類番号|Document number',
      'code',
      `${own.number}|伝票番号|伝票No|書類番号|文書番号|発行番号|管理番号|管理No|整理番号|受付番号|受付No|通番|一連番号|一連No|明細番号|帳票番号|発行No|整理No|Document No|Document Number|Our Ref|Our Reference|Serial No|Doc No|Slip No|Note No|Reference No|Ref No|Reference|Ref|No|番号|Number|#`,
    ),
    field(
      'issue_date',
      '発行日|Date of issue',
      'date',
      `${own.date}|発行日|発行年月日|発行日付|作成日|作成年月日|起票日|出力日|提出日|発信日|Document Date|Tax Point|Issued On|伝票日付|日付|年月日|発行|送信日|記入日|Issue Date|Date of Issue|Date Issued|Issued|Dated|Date`,
      { ...ISSUER, ...KEY },
    ),
    field('due_date', '期限|Due date', 'date', own.due),
    field('currency', '通貨|Currency', 'currency'),
    field(
      'subtotal',
      '小計|Subtotal',
      'amount',
      `税抜合計|税抜金額|税抜合計金額|合計(税抜)|合計金額(税抜)|小計(税抜)|税抜小計|税抜計|税抜額|本体計|税抜価格|本体価格|見積価格|本体金額|本体合計|小計|小計金額|税別合計|税別金額|合計(税別)|税抜総額|本体価格計|今回お買上高|当月お買上高|今回売上額|当月売上額|お買上額|商品代金|明細合計|工事価格|今回御買上額|今回お買上額|当月お買上額|商品合計|商品計|本体|課税対象額|Subtotal|Total excl|Total excluding|Total before tax|Amount before tax|Goods Total|Merchandise Total|Taxable Amount|Net Value|Net Amount|Net Total|Total Net`,
    ),
    field(
      'tax',
      '消費税|Tax',
      'amount',
      `消費税合計|消費税額合計|消費税計|税額合計|消費税等|消費税額等|消費税額|消費税相当額|消費税及び地方消費税|消費税|内消費税|うち消費税|内消費税等|税額|外税|内税|税|Total Tax|Tax Total|Total GST|Total VAT|Sales Tax|JCT|Consumption Tax|Tax Amount|VAT Amount|GST Amount|Service Tax|State Tax|Tax|VAT|GST|HST|SST`,
    ),
    field(
      'total',
      '合計|Total',
      'amount',
      `${own.total}|税込合計|税込合計金額|合計(税込)|合計金額(税込)|税込総額|税込計|総合計金額|総合計|合計金額|税込金額|税込価格|合計額|総額|総計|合計|お支払総額|Grand Total|Amount Payable|Total to Pay|Total Gross|Gross Total|Total Amount|Total incl|Total including|Total inclusive|Total|Amount Due|Balance Due|Amount incl|金額`,
      { key: own.priced },
    ),
    field(
      'discount',
      '値引き|Discount',
      'amount',
      '値引き|値引|値引額|割引|割引額|出精値引|特別値引|調整値引|端数値引|会員割引|クーポン|ポイント利用|Total Discount|Discount|Disc',
    ),
    field(
      'shipping',
      '送料|Shipping',
      'amount',
      '送料|配送料|配送費|運送費|梱包送料|Shipping & Handling|Postage|Carriage|運賃|Shipping|Freight|Delivery Charge',
    ),
    field(
      'service_charge',
      'サービス料|Service charge',
      'amount',
      'サービス料|奉仕料|Service Charge|Service Chg|Gratuity|Tip',
    ),
    field(
      'withholding_tax',
      '源泉徴収税|Withholding tax',
      'amount',
      '源泉徴収税額|源泉徴収税|源泉所得税|源泉徴収|源泉税|Withholding Tax',
    ),
    field(
      'carried_over',
      '繰越額|Carried over',
      'amount',
      '繰越金額|繰越額|繰越残高|差引繰越額|前月繰越|繰越|Previous Balance|Balance Forward',
    ),
    field(
      'rounding',
      '端数調整|Rounding',
      'amount',
      '端数調整|端数処理|Rounding|Round Adj|Cash Rounding|Total Rounding',
    ),
    field('tax_breakdown', '税率ごとの内訳|Tax by rate', 'tax_breakdown'),
    field(
      'bank_account',
      '振込先|Bank account',
      'bank_account',
      'お振込先|振込先|お振込み先|振込口座|お振込口座|振込先口座|振込銀行|取引銀行|お支払先|送金先|Remit To|Payment Details|Bank Details|Bank Account|Bank',
    ),
  ];
}

const DELIVERY_DATE = `希望納期|納品希望日|配送指定日|配達指定日|お届け予定日|到着希望日|搬入日|配達日|配送日|入荷希望日|引渡日|納入指示日|納品指示日|納入希望日|希望納品日|納品予定日|納品指定日|指定納期|納入指定日|納入期日|納入期限|納品期限|納品期日|納期|納品日|納品年月日|納入日|
  お届け希望日|お届け日|配達希望日|配送希望日|出荷希望日|納入日|入荷日|必着日|着日|指定日|希望日|Delivery Date|Deliver By|Delivery Due|Required Date|Requested Delivery|Delivered On|Date Delivered|Required By|Date Required|Need By|Needed By|Requested Date|Date Needed|${ANY_DUE}`;

const DELIVERY_FIELDS = [
  field('delivery_date', '納期|Delivery date', 'date', DELIVERY_DATE),
  field(
    'ship_to',
    '納品先|Ship to',
    'text',
    '納品先|納入先|納品場所|納入場所|お届け先|届け先|配送先|送り先|直送先|受渡場所|搬入場所|搬入先|お届け場所|お届先|配達先|配達場所|配送場所|発送先|荷受先|荷受人|受渡し場所|引渡場所|納品先名|納入先名|納品先住所|お届け先住所|納品店舗|納入地|受入場所|検収場所|受取場所|Send Goods To|Ship To|Deliver To|Delivery Address|Shipping Address|Delivery Location|Delivered To|Shipped To|Consignee|Ship To Address',
  ),
  field('issuer_fax', '発行元の FAX|Issuer’s fax', 'phone', FAX, ISSUER),
];

const ORDERED =
  '発注数量|注文数量|発注数|注文数|ご注文数|発注量|依頼数|手配数|Order Qty|Qty Ordered|Ordered';
const DELIVERED =
  '納品数量|今回納品数|納品数|出荷数量|出荷数|納入数量|納入数|Qty Shipped|Shipped|Delivered|Ship Qty';

/** `counted` are the labels of the quantity that matters where a table has several. */
function lineColumns(counted = '数量', quantity = {}) {
  return [
    field(
      'description',
      '品名|Description',
      'text',
      '品名|品目|商品名|品目名|製品名|品物|部品名|資材名|材料名|薬品名|書名|銘柄|サービス名|サービス内容|業務内容|取引内容|工事内容|作業項目|費目|商品|内容|項目|件名|名称|摘要|明細|作業内容|Description|Item Description|Item Name|Product Name|Part Name|Activity|Task|Product|Service|Particulars|Article|Goods|内訳|Details|Item|Items|名',
    ),
    field(
      'quantity',
      '数量|Quantity',
      'number',
      `${counted}|数量|総数|総数量|${DELIVERED}|${ORDERED}|受注数|必要数|希望数|申込数|購入数|バラ数|ケース数|箱数|本数|枚数|冊数|台数|部数|件数|回数|個数|員数|数|量|工数|Quantity|Qty|Pcs|Hrs|Count|Hours|Units`,
      quantity,
    ),
    field('unit', '単位|Unit', 'unit', '単位|Unit|UOM|U/M|荷姿'),
    field(
      'unit_price',
      '単価|Unit price',
      'amount',
      '単価|原単価|仕入単価|納価|納入単価|契約単価|卸単価|卸価格|販売価格|仕切|仕切価格|原価|時給|Price Each|Each|Unit Rate|Unit Price|Unit Cost|Price|Rate|U/Price',
    ),
    field(
      'tax_rate',
      '税率|Tax rate',
      'percent',
      '税率|消費税率|税区分|Tax Rate|VAT Rate|VAT|GST|Tax',
    ),
    field(
      'amount',
      '金額|Amount',
      'amount',
      '金額|税抜金額|税込金額|原価金額|仕入金額|発注金額|請求額|Line Amount|Net Amount|Extension|Value|Fee|小計|合計|価格|Amount|Line Total|Total|Extended|Ext Price|Extended Price|Total Price|料金|代金|運賃|報酬|Charge|Sum|Net|Cost|額|計|料|費',
    ),
  ];
}

const goodsColumns = (counted: string, coded = '品番') => [
  field(
    'product_code',
    '品番|Product code',
    'code',
    `商品コード|品番|商品番号|品目コード|製品番号|製品コード|型番|型式|部品番号|注文コード|商品CD|品目CD|商品No|注文品番|メーカー品番|申込番号|部品コード|資材コード|品コード|ISBN|Stock Code|Stock No|Catalog No|Cat No|P/N|Material No|コード|Item Code|Item No|Product Code|Part No|Part Number|SKU|図番|型名|品目番号|カタログ番号|Model|Article No|Item #|Part #|Code|CD|番|${coded}`,
  ),
  field('jan', 'JAN コード|JAN code', 'jan', 'JANコード|JAN|JANCD|バーコード|EAN|UPC|GTIN'),
  ...lineColumns(counted, KEY),
  field('delivery_date', '納期|Delivery date', 'date', DELIVERY_DATE),
];

const INVOICE = {
  name: 'invoice',
  title: { ja: '請求書', en: 'Invoice' },
  headings: list(
    '請求書|請求明細書|適格請求書|納品書兼請求書|請求伝票|利用料金請求書|請求のご案内|料金のお知らせ|Proforma Invoice|Sales Invoice|Service Invoice|納品兼請求書|合計請求書|Invoice|Tax Invoice|Commercial Invoice',
  ),
  cues: list(
    'ご請求|御請求|請求金額|請求日|振込先|支払期限|Bill To|Due Date|Amount Due|Balance Due|Payment Terms',
  ),
  fields: tradeFields({
    issuer: '請求元|請求者|Seller|Vendor|Supplier',
    recipient: '請求先|ご請求先|Bill To|Billed To|Invoice To|Sold To',
    number:
      '請求書番号|請求番号|請求書No|請求No|Invoice Ref|Bill No|Statement No|Invoice No|Invoice Number|Invoice #|Inv No|Invoice ID',
    date: '請求日|ご請求日|請求年月日|請求書発行日|Invoice Date|Date of Invoice|Billing Date|Bill Date',
    due: DUE,
    total:
      '今回ご請求額|今回御請求額|今回請求額|今回請求金額|当月請求額|当月ご請求額|今月のご請求額|差引請求額|お支払い金額|お支払額|ご請求金額|御請求金額|請求金額|ご請求額|御請求額|請求額|請求合計|お支払金額|Invoice Total|Total Due|Total Payable',
    priced: true,
  }),
  columns: lineColumns(),
};

const QUOTE = {
  name: 'quote',
  title: { ja: '見積書', en: 'Quote' },
  headings: list(
    '見積書|見積り書|見積もり書|見積明細書|Price Quote|Sales Quote|見積|見積り|Quotation|Quote|Estimate',
  ),
  cues: list('見積金額|見積日|見積番号|有効期限|お見積|御見積|Valid Until|Quote No'),
  fields: tradeFields({
    issuer: '見積元|Prepared By|Supplier',
    recipient: '見積先|Prepared For|Quote To|Bill To',
    number:
      '見積書番号|見積番号|見積書No|見積No|Quote No|Quote Number|Quote #|Quotation No|Estimate No|Estimate #',
    date: '見積日|お見積日|御見積日|見積年月日|Quote Date|Quotation Date|Estimate Date',
    due: '有効期限|見積有効期限|Valid Until|Expiry Date|Expiration Date|Valid Through|Valid To|Good Until|Expires',
    total:
      '御見積金額|お見積金額|お見積り金額|見積金額|御見積金額合計|御見積合計|見積合計|御見積額|Quote Total',
    priced: true,
  }),
  columns: lineColumns(),
};

const PURCHASE_ORDER = {
  name: 'purchase_order',
  title: { ja: '注文書', en: 'Purchase order' },
  headings: list(
    '注文書|発注書|注文票|発注票|注文伝票|発注伝票|注文用紙|注文シート|注文依頼書|発注用紙|発注シート|発注表|注文表|購入申込書|発注依頼書|オーダーシート|注文申込書|購入依頼書|購買依頼書|発注連絡票|発注明細書|注文明細書|発注リスト|手配書|納入依頼書|出荷依頼書|補充依頼書|FAXオーダー|オーダー票|オーダー表|Order Request|Purchase Requisition|Supply Order|Fax Order|Purchase Order|Order Form|Order Sheet',
  ),
  cues: list(
    '注文日|発注日|注文番号|発注番号|発注数|注文数|希望納期|納品希望日|注文いたします|発注いたします|注文します|発注します|ご注文者|お届け日|納期|PO Number',
  ),
  fields: [
    ...tradeFields({
      issuer:
        '発注元|発注者|発注会社|注文元|依頼者|ご依頼主|申込者|お申込者|購入者|発注店|事業所名|医院名|貴院名|Purchaser|Requested By|注文者|ご注文者|注文主|貴社名|御社名|お客様名|会社名|法人名|施設名|店名|社名|店舗名|貴店名|Buyer|Ordered By',
      recipient: '発注先|注文先|仕入先|受注者|送信先|Vendor|Supplier',
      number:
        '注文書番号|発注書番号|注文番号|発注番号|注文書No|発注書No|注文No|発注No|注番|オーダー番号|オーダーNo|申込番号|依頼番号|P.O. #|PO No|PO Number|PO #|Purchase Order No|Order No|Order Number|Order #',
      date: '注文日|発注日|ご注文日|申込日|注文年月日|発注年月日|Order Date|PO Date',
      due: PAYMENT_DUE,
      total: '発注金額|注文金額|ご注文金額|発注合計|注文合計|Order Total',
      priced: false,
    }),
    ...DELIVERY_FIELDS,
  ],
  columns: goodsColumns(ORDERED, '注文番号|注文No'),
};

const DELIVERY_NOTE = {
  name: 'delivery_note',
  title: { ja: '納品書', en: 'Delivery note' },
  headings: list(
    '納品書|納品伝票|納品明細書|お買上げ明細書|出荷案内書|出荷伝票|納品票|納入伝票|納入明細書|出荷明細書|出荷通知書|配送伝票|Dispatch Note|Despatch Note|Delivery Slip|Delivery Docket|Shipping Notice|Delivery Note|Delivery Order|Packing Slip|Packing List',
  ),
  cues: list(
    '納品いたします|納品いたしました|納品申し上げます|納品日|納品番号|納品数|受領印|Received By',
  ),
  fields: [
    ...tradeFields({
      issuer: '納品元|納入者|出荷元|Supplier|Shipper',
      recipient: '得意先|お得意先|ご注文主|ご注文者|お客様名|Sold To|Bill To',
      number:
        '納品書番号|納品番号|納品書No|納品No|Delivery Note No|Delivery No|Packing Slip No|出荷番号|出荷No|Dispatch No|Shipment No|D/O No|Docket No',
      date: '納品書発行日',
      due: DUE,
      total: '納品金額|納品合計',
      priced: false,
    }),
    ...DELIVERY_FIELDS,
  ],
  columns: goodsColumns(DELIVERED),
};

const RECEIPT = {
  name: 'receipt',
  title: { ja: '領収書', en: 'Receipt' },
  headings: list(
    '領収書|領収証|納品書(領収書)|請求書兼領収書|納品書兼領収書|レシート|お買上票|お買上明細|利用明細|ご利用明細書|利用証明書|Sales Receipt|Payment Receipt|Resit|Receipt|Official Receipt|Cash Bill|Cash Sale|Cash Sales',
  ),
  cues: list(
    '領収いたしました|領収しました|お預り|お預かり|お釣|おつり|釣銭|現金|レジ|お買上|ご来店|点数|但し|Cash|Change|Cashier|Tendered|Rounding|Come Again|Paid',
  ),
  fields: [
    ...tradeFields({
      issuer: '店名|Merchant',
      recipient: 'Received From',
      number:
        '領収書番号|領収番号|領収書No|領収証No|レシートNo|レシート番号|取引番号|取引No|領収No|会計No|Receipt ID|Rcpt No|Inv #|Bill #|Receipt No|Receipt Number|Receipt #|Invoice No|Invoice #|Inv No|Bill No|Check #|Check No|Transaction No|Trans #|Trans No|Ticket No|Order No|Order #',
      date: '領収日|取引日|受領日|入金日|乗車日|給油日|出庫日時|出庫時刻|Payment Date|Paid On|Transaction Date|取引日時|ご利用日|利用日|お買上日|精算日時|精算|日時|Receipt Date|Date Paid',
      due: DUE,
      total:
        '領収金額|領収額|領収合計|お買上金額|お会計金額|お支払合計|お支払金額|ご請求額|運賃料金計|駐車料金合計|Jumlah|請求金額|お買上合計|お買上計|お会計|現計|ご利用金額|Rounded Total|Total Rounded|Nett Total|Nett|Total Payable|Total Due|Amount Due',
      priced: true,
    }),
    field(
      'tendered',
      'お預り|Tendered',
      'amount',
      'お預り|お預かり|お預り金額|お預|お預かり金額|Tunai|お預り合計|預り金|現金|Cash|Tendered|Paid Amount|Amount Paid|Total Paid|Accepted Total|Payment|Paid',
    ),
    field(
      'change',
      'お釣り|Change',
      'amount',
      'お釣り|お釣|おつり|釣銭|お釣銭|つり銭|Baki|Change|Change Due',
    ),
  ],
  columns: lineColumns(),
};

const BUSINESS_CARD = {
  name: 'business_card',
  title: { ja: '名刺', en: 'Business card' },
  cues: list('TEL|FAX|Mobile|携帯|Mail|Phone|〒|@|www|http'),
  fields: [
    field('name', '氏名|Name', 'person', '', KEY),
    field('name_reading', '氏名の読み|Reading of the name', 'name_reading'),
    field('company', '会社名|Company', 'organization', '', { ...ISSUER, ...KEY }),
    field('department', '部署|Department', 'department'),
    field('title', '役職|Job title', 'job_title'),
    field('postal_code', '郵便番号|Postal code', 'postal_code', '', ISSUER),
    field('address', '住所|Address', 'address', '', ISSUER),
    field('phone', '電話番号|Phone', 'phone', `${PHONE}|直通|Office|Direct|T|P`, ISSUER),
    field('mobile', '携帯電話|Mobile', 'phone', '携帯電話|携帯|Mobile|Cell|Mob|M'),
    field('fax', 'FAX|Fax', 'phone', `${FAX}|F`),
    field('email', 'メールアドレス|Email', 'email', '', ISSUER),
    field('url', 'URL|Website', 'url', '', ISSUER),
  ],
};

export const BUILT_IN_TYPES: DocumentType[] = [
  INVOICE,
  QUOTE,
  PURCHASE_ORDER,
  DELIVERY_NOTE,
  RECEIPT,
  BUSINESS_CARD,
].map((type) => DocumentType.parse(type));

export const builtInType = (name: string) => BUILT_IN_TYPES.find((type) => type.name === name)!;
