import type { Refusal, Sentence } from './verdict.ts';

const PRINT_TO_PDF: Sentence = {
  en: 'Open it in a PDF viewer, print it to a new PDF and send that.',
  ja: 'PDF ビューアーで開き、印刷機能で新しい PDF に保存してから送ってください。',
};
const EXPORT_AGAIN: Sentence = {
  en: 'Export or download it again and send the new file.',
  ja: '書き出すかダウンロードし直して、新しいファイルを送ってください。',
};
const SCAN_PLAINLY: Sentence = {
  en: "Turn off the scanner's high-compression PDF setting, or print the file to a new PDF.",
  ja: 'スキャナーの高圧縮 PDF の設定を切るか、印刷機能で新しい PDF に保存してください。',
};
const SHRINK: Sentence = {
  en: 'Save it at a lower resolution and send that.',
  ja: '解像度を下げて保存してから送ってください。',
};

/** Every way in which a file is turned away. */
export const REFUSALS = {
  empty: refusal('file', 'The file is empty.', 'ファイルが空です。', EXPORT_AGAIN),
  heic: refusal('heic', 'HEIC and HEIF are not accepted.', 'HEIC・HEIF は受け付けられません。', {
    en: 'Convert the photo to JPEG. On an iPhone, choose Settings > Camera > Formats > Most Compatible.',
    ja: 'JPEG に変換してください。iPhone では「設定 > カメラ > フォーマット」で「互換性優先」を選びます。',
  }),
  unsupported: refusal(
    'unsupported',
    'The content is not PDF, JPEG or PNG.',
    'ファイルの中身が PDF・JPEG・PNG のどれでもありません。',
    {
      en: 'Convert the file to one of those; renaming it is not enough.',
      ja: '名前を変えるだけでなく、いずれかの形式に変換してください。',
    },
  ),

  brokenImage: refusal(
    'image',
    'The image is damaged or cut short.',
    '画像が壊れているか、途中で切れています。',
    EXPORT_AGAIN,
  ),
  tooManyPixels: refusal(
    'image',
    'The image has more than 60 million pixels.',
    '画像が 6000 万画素を超えています。',
    SHRINK,
  ),
  costlyImage: refusal(
    'image',
    'The image takes too much time or memory to read.',
    '画像の読み込みに時間またはメモリがかかりすぎます。',
    SHRINK,
  ),

  notPdf: refusal('pdf', 'The content is not a PDF.', 'ファイルの中身が PDF ではありません。', {
    en: 'Export the document as PDF and send that.',
    ja: 'PDF として書き出してから送ってください。',
  }),
  damaged: refusal(
    'pdf',
    'The PDF is damaged or cut short.',
    'PDF が壊れているか、途中で切れています。',
    EXPORT_AGAIN,
  ),
  unreadable: refusal(
    'pdf',
    'The PDF reader cannot open this PDF.',
    'PDF リーダーでこの PDF を開けません。',
    EXPORT_AGAIN,
  ),
  noPages: refusal('pdf', 'The PDF has no pages.', 'PDF にページがありません。', EXPORT_AGAIN),
  pageCount: refusal(
    'pdf',
    "The PDF's page count does not match its pages.",
    'PDF に書かれたページ数が実際のページと合いません。',
    EXPORT_AGAIN,
  ),
  costlyPdf: refusal(
    'pdf',
    'The PDF takes too much time or memory to check.',
    'PDF の検査に時間またはメモリがかかりすぎます。',
    {
      en: 'Split it, or export it with smaller images.',
      ja: '分割するか、画像を小さくして書き出してください。',
    },
  ),
  encrypted: refusal('pdf', 'The PDF is encrypted.', 'PDF が暗号化されています。', {
    en: 'Save a copy with no password and no restrictions, and send that.',
    ja: 'パスワードと権限の制限を外して保存してから送ってください。',
  }),
  script: pdfHolds('a script', 'スクリプト'),
  action: pdfHolds('an action other than a plain link', '通常のリンク以外のアクション'),
  form: pdfHolds('form fields or a digital signature', 'フォームの入力欄または電子署名'),
  attachment: pdfHolds('an attached file', '添付ファイル'),
  external: pdfHolds('content that is kept in another file', '外部のファイルを参照する内容'),
  media: pdfHolds('3D, video or sound', '3D・動画・音声'),
  annotation: pdfHolds(
    'an annotation other than a link, such as a comment or a stamp',
    'リンク以外の注釈（コメントやスタンプなど）',
  ),
  jbig2: pdfHolds('a JBIG2 image', 'JBIG2 形式の画像', SCAN_PLAINLY),
  jpeg2000: pdfHolds('a JPEG 2000 image', 'JPEG 2000 形式の画像', SCAN_PLAINLY),
};

export type Cause = keyof typeof REFUSALS;

function refusal(code: Refusal['code'], en: string, ja: string, cure: Sentence): Refusal {
  return { accepted: false, code, reason: { en: `${en} ${cure.en}`, ja: ja + cure.ja } };
}

function pdfHolds(en: string, ja: string, cure = PRINT_TO_PDF): Refusal {
  return refusal('pdf', `The PDF contains ${en}.`, `${ja}を含む PDF は受け付けられません。`, cure);
}
