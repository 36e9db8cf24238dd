import { toPlain } from '../values/plain.ts';
import { isJapanese, type Phrase } from './phrase.ts';

/** A word of a vocabulary, where it stands in a phrase. */
export interface Hit<T> {
  meaning: T;
  /** 0 for the first word of its meaning, rising towards 1 for the last. */
  rank: number;
  start: number;
  end: number;
  /** In letters and digits. */
  length: number;
  isExact: boolean;
}

interface Entry<T> {
  key: string;
  meaning: T;
  rank: number;
}

// Pairs of what engines confuse: the first is taken for the second.
const LOOKALIKES = new Map(
  'LI ÉE 台合 叶計 计計 封対 價価 稅税 拔抜 人入 额額 单単 數数 發発 发発 號号 请請 书書 晝書 纳納 證証 收収 內内 鋪舗 埸場 屆届 擔担 顯顧 卜ト 力カ 一ー ュユ ョヨ ャヤ ッツ ァア ィイ ェエ ォオ'
    .split(' ')
    .map((pair) => [pair[0]!, pair[1]!]),
);

const SIGNIFICANT = /[\p{L}\p{N}#%@〒]/u;

/** Above this, a phrase is taken at its word. */
const WELL_READ = 0.995;
const BADLY_READ = 0.85;

function fold(text: string) {
  let key = '';
  const offsets: number[] = [];
  for (let index = 0; index < text.length; index++) {
    if (!SIGNIFICANT.test(text[index]!)) continue;
    const upper = text[index]!.toUpperCase()[0]!;
    key += LOOKALIKES.get(upper) ?? upper;
    offsets.push(index);
  }
  return { key, offsets };
}

/** Text without what does not tell words apart: width, case, spacing, punctuation, look-alikes. */
export const keyOf = (text: string) => fold(toPlain(text)).key;

const isLatin = (character = '') => /[A-Za-z]/.test(character);

/** Finds known words in phrases, the longest first, and forgives one misread character. */
export class Vocabulary<T> {
  readonly #byInitial: Map<string, Entry<T>[]>;
  readonly #forgivable: Entry<T>[];

  /** A word that is listed twice has its first meaning. */
  constructor(meanings: [meaning: T, words: string[]][]) {
    const entries = meanings
      .flatMap(([meaning, words]) =>
        words.map((word, index) => ({ key: keyOf(word), meaning, rank: index / words.length })),
      )
      .sort((a, b) => b.key.length - a.key.length);
    this.#byInitial = Map.groupBy(entries, ({ key }) => key[0] ?? '');
    this.#forgivable = entries.filter(
      ({ key }) => key.length >= (isJapanese(key) ? 4 : 5) && !key.includes('#'),
    );
  }

  find({ text, confidence }: Phrase): Hit<T>[] {
    const { key, offsets } = fold(text);
    const hits: Hit<T>[] = [];
    const endsWord = (end: number) =>
      !isLatin(text[offsets[end - 1]!]) ||
      !isLatin(text[offsets[end - 1]! + 1]) ||
      isCode(text, offsets[end]!);

    for (let at = 0; at < key.length; at++) {
      const start = offsets[at]!;
      if (isLatin(text[start]) && isLatin(text[start - 1])) continue;
      let entry = this.#byInitial
        .get(key[at]!)
        ?.find((each) => key.startsWith(each.key, at) && endsWord(at + each.key.length));
      let length = entry?.key.length ?? 0;
      const near =
        at === 0 &&
        !(entry && text[offsets[length]! - 1] === '(') &&
        confidence < WELL_READ &&
        (this.#nearly(key, length + 1, endsWord) ??
          (!entry && confidence < BADLY_READ && this.#byFirstCharacter(key)));
      if (near) [entry, length] = near;
      if (!entry) continue;
      const { meaning, rank } = entry;
      hits.push({
        meaning,
        rank,
        start,
        end: offsets[at + length - 1]! + 1,
        length,
        isExact: !near,
      });
      at += length - 1;
    }
    return hits;
  }

  /** A short word alone, such as 合計 read as 合t, when only one meaning comes close. */
  #byFirstCharacter(key: string) {
    if (key.length < 2 || key.length > 3 || !isJapanese(key[0]!)) return undefined;
    const close = (this.#byInitial.get(key[0]!) ?? []).filter(
      (entry) => entry.key.length === key.length && lengthWithOneError(entry.key, key),
    );
    const isClear = new Set(close.map(({ meaning }) => meaning)).size === 1;
    return isClear ? ([close[0]!, key.length] as const) : undefined;
  }

  #nearly(key: string, longerThan: number, endsWord: (end: number) => boolean) {
    for (const entry of this.#forgivable) {
      if (entry.key.length <= longerThan) break;
      if (entry.key[0] !== key[0] && entry.key[1] !== key[1]) continue;
      const length = lengthWithOneError(entry.key, key);
      if (length && endsWord(length)) return [entry, length] as const;
    }
    return undefined;
  }
}

const vocabularies = new WeakMap<object, Vocabulary<unknown>>();

/** The labels of a type's fields or columns, made once. The `others` mean nothing. */
export function vocabularyOf<T extends { labels: string[] }>(meanings: T[], others: string[]) {
  if (!vocabularies.has(meanings)) {
    const labels = meanings.map((meaning): [unknown, string[]] => [meaning, meaning.labels]);
    vocabularies.set(meanings, new Vocabulary([...labels, [undefined, others]]));
  }
  return vocabularies.get(meanings) as Vocabulary<T | undefined>;
}

/** A code may follow its label with no space, as in NoA-123. */
const isCode = (text: string, at: number) =>
  /[a-z]/.test(text[at - 1]!) && /^[A-Z]+-?\d/.test(text.slice(at, at + 8));

/** How much of the start of `text` spells `word`, but for one character. */
function lengthWithOneError(word: string, text: string) {
  let same = 0;
  while (same < word.length && word[same] === text[same]) same++;
  if (same === word.length || same >= text.length || /\d/.test(text[same]!)) return undefined;
  const rest = word.slice(same + 1);
  if (text.startsWith(rest, same + 1)) return word.length;
  if (isJapanese(word) || rest === '') return undefined;
  if (text.startsWith(rest, same)) return word.length - 1;
  return text.startsWith(rest, same + 2) ? word.length + 1 : undefined;
}
