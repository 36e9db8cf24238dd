// What a short text is, as far as its look tells. Layout knows no more of a language than this.

const FIGURE =
  /^[(<>≤≥~±+\-−–▲△]? ?[¥\\$€£]? ?[(\-−–]?\.?\d[\d,.:/\-–~ ]*(%|円|個|点|件|人|本|枚|式|台|名)?\)? ?[*†‡※-]*[a-z]?$/;
const NO_FIGURE = /^([-−–—―ー†‡#*x]{1,3}|\.{2,3}|\(?n[./]?a\.?\)?)$/i;

/** A number, an amount or a date, or a mark that stands for a missing one. */
export function isValue(text: string): boolean {
  const plain = text.normalize('NFKC');
  return plain.length <= 24 && (FIGURE.test(plain) || NO_FIGURE.test(plain));
}

/** The title over a table or figure, or the note below it. */
export const isCaption = (text: string) =>
  /^((Table|Exhibit|Figure|Chart|別?表|図表?) ?[A-Z]?[-–.]?[\d０-９]|(Sources?|Notes?) ?:|[(（]?(出典|出所|注)[)）:：])/i.test(
    text,
  );

const BULLET = /^[•●○◦▪■◆◇・‣\p{Co}] ?/u;
const ENUMERATOR =
  /^([(（]?([\d０-９]{1,2}|[a-zア-ン]|[ivx]+)[.．)）]|[①-⑳]|※|第.{1,4}[条章節])(?!\d)/;

export const opensListItem = (text: string) => BULLET.test(text) || ENUMERATOR.test(text);

/** A bullet, an item's number or a currency sign with nothing after it. */
export function isPrefix(text: string): boolean {
  return /^[¥￥\\$€£]$/.test(text) || text.replace(BULLET, '') === '' || /^\(?[a-z]\)$/.test(text);
}

/** Whether `next` reads as the rest of a phrase that began on the line before. */
export function carriesOn(before: string, next: string): boolean {
  return (
    /^[\p{Ll}(（]/u.test(next) || /(\b(and|or|of|for|in|to|the|with)|[,、/&]|\p{L}-)$/u.test(before)
  );
}
