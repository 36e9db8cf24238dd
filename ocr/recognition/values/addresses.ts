import { withoutAccents } from './plain.ts';

const PREFECTURES =
  `青森 岩手 宮城 秋田 山形 福島 茨城 栃木 群馬 埼玉 千葉 神奈川 新潟 富山 石川 福井 山梨 長野
  岐阜 静岡 愛知 三重 滋賀 兵庫 奈良 和歌山 鳥取 島根 岡山 広島 山口 徳島 香川 愛媛 高知 福岡 佐賀 長崎 熊本
  大分 宮崎 鹿児島 沖縄`.split(/\s+/);

export const FROM_PREFECTURE = new RegExp(
  `(?:東京都|北海道|京都府|大阪府|(?:${PREFECTURES.join('|')})県) ?\\S{1,8}[市区郡町村].*`,
);
const FROM_TOWN =
  /(?!本社|住所|所在地)(?<!本(?=社)|住(?=所))[\p{sc=Han}\p{sc=Hira}]{1,10}[市区郡][^\d ]{1,14} ?\d+(?:-\d|丁目|番).*/u;
const STREET =
  /\b(street|st|road|rd|avenue|ave|lane|ln|drive|dr|blvd|boulevard|way|place|court|parkway|suite|floor|flr|level|lot|unit|box|jalan|jln|lorong)\b/i;
const AFTER_ADDRESS =
  /[ /・]*(\||\(?((?<![A-Z])(TEL|Telephone|FAX|Phone)(?![A-Z])|電話|登録番号|担当|フリーダイヤル|E-?mail|URL|https?:|[☎☏✆]|T\d{13})|\(\d{3}\) ?\d| 0\d{1,4}-\d{1,4}-\d{4})/i;

/** How the name of a building or a site ends. */
export const PREMISES =
  /(工場|倉庫|センター|現場|ヤード|[棟館]|[作事]業所|営業所|本社|支社|支店|事務所|車庫|厨房|キッチン|店舗?|[口場室]|\d[F階]|\b(dock|warehouse|depot|gate|bay|site|plant|stores?|building|yard|cent(er|re)|branch)( \w{1,3})?)\)?$/i;

/** The first line of an address, without the phone number that may follow it. */
export function findAddress(text: string, isJapanese: boolean) {
  const western = /\d/.test(text) && STREET.test(withoutAccents(text)) ? 0 : undefined;
  const start = isJapanese ? (FROM_PREFECTURE.exec(text) ?? FROM_TOWN.exec(text))?.index : western;
  if (start === undefined) return [];
  const rest = text.slice(start);
  const value = rest
    .slice(0, AFTER_ADDRESS.exec(rest)?.index)
    .replace(/ *$|(?<=\d)([ .・]+|[^ -~号番階地目室館棟先])$/, '');
  return value ? [{ value, start, end: start + value.length }] : [];
}
