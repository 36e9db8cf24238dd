/** Half-width letters and digits, one kind of dash, and single spaces. */
export function toPlain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[‐‑‒–—―−─]/g, '-')
    .replace(/(?<=[\dA-Za-z])ー(?=[\dA-Za-z])/g, '-')
    .replace(/\\(?= ?-?\d)/g, '¥')
    .replaceAll('·', '・')
    .replace(
      /(?<=[ァ-ヶ])-(?=[ァ-ヶ])|(?<=[ァ-ヶ]{2}[タダバパラリザ])一(?![\p{sc=Han}\p{sc=Hira}])/gu,
      'ー',
    )
    .replace(/\bN0(?=[.: ])/g, 'NO')
    .replace(
      /(?<![A-Za-z\d])N[ge°](?=\.? ?[A-Z-]*\d{3})|(?<=(伝票|注文|請求|見積|納品|発注)書?)N(?=\d{4})/,
      'No',
    )
    .replace(/\b(F ?A ?X|T ?E ?L)(?![A-Za-z])/g, (word) => word.replaceAll(' ', ''))
    .replaceAll('樣', '様')
    .replace(/[合今]和(?= ?\d+ ?年)/, '令和')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** On a fax, a speck over a letter reads as an accent. The length stays the same. */
export const withoutAccents = (text: string) =>
  text.replace(/[À-ſ]/g, (letter) => letter.normalize('NFD')[0]!);
