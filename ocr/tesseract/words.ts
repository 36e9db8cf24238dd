import { correct } from '../corrections.ts';
import { isJapanese, tidySpaces, toFragment, type Character, type Fragment } from '../fragment.ts';
import type { Box } from '../page.ts';
import type { Grey } from '../pixels/grey.ts';
import { boxAround, cornersOf } from '../pixels/homography.ts';

const WORD_LEVEL = '5';
/** As a share of the line's thickness. */
const FRAGMENT_GAP = 1.1;
const INK = 150;

interface Word {
  /** Its block, paragraph and line. */
  line: string;
  text: string;
  box: Box;
  confidence: number;
}

/** Tesseract's TSV as fragments. Its lines run across a whole table, so wide gaps part them. */
export function fragmentsOf(tsv: string, picture: Grey): Fragment[] {
  const lines = Map.groupBy(parseWords(tsv), ({ line }) => line);
  return [...lines.values()].flatMap((words) => {
    const [, , width, height] = boxOf(words);
    const vertical = words.length > 1 && height > 2 * width;
    return splitAtGaps(words, vertical, picture).map((run) => fragmentOf(run, vertical));
  });
}

function parseWords(tsv: string): Word[] {
  return tsv
    .split('\n')
    .map((row) => row.split('\t'))
    .filter((columns) => columns[0] === WORD_LEVEL && columns[11]?.trim())
    .map((columns) => ({
      line: columns.slice(2, 5).join(),
      box: columns.slice(6, 10).map(Number) as Box,
      confidence: Number(columns[10]) / 100,
      text: columns[11]!.trim(),
    }));
}

const boxOf = (words: Word[]) => boxAround(words.flatMap(({ box }) => cornersOf(box)));

function extent({ box: [x, y, width, height] }: Word, vertical: boolean) {
  return vertical
    ? { start: y, end: y + height, thickness: width }
    : { start: x, end: x + width, thickness: height };
}

/** The boxes of Japanese words are loose, so gaps are measured on the picture. */
function splitAtGaps(words: Word[], vertical: boolean, { data, width }: Grey) {
  const [x, y, boxWidth, boxHeight] = boxOf(words);
  const [side, breadth] = vertical ? [x, boxWidth] : [y, boxHeight];
  const isBlank = (along: number) => {
    for (let across = side; across < side + breadth; across++) {
      if (data[vertical ? along * width + across : across * width + along]! < INK) return false;
    }
    return true;
  };
  const extents = words.map((word) => extent(word, vertical));
  const thicknesses = extents.map(({ thickness }) => thickness).sort((a, b) => a - b);
  const widest = FRAGMENT_GAP * thicknesses[thicknesses.length >> 1]!;
  const middles = extents.map(
    ({ start, end, thickness }) => start + (Math.min(end - start, thickness) >> 1),
  );

  const runs: Word[][] = [];
  for (const [index, word] of words.entries()) {
    let blank = index === 0 ? Infinity : 0;
    for (let along = middles[index - 1] ?? 0; along < middles[index]! && blank <= widest; along++) {
      blank = isBlank(along) ? blank + 1 : 0;
    }
    if (blank > widest) runs.push([]);
    runs.at(-1)!.push(word);
  }
  return runs;
}

function fragmentOf(words: Word[], vertical: boolean): Fragment {
  const characters: Character[] = [];
  for (const word of words) {
    const { start, end, thickness } = extent(word, vertical);
    // Tesseract makes a word of every few Japanese characters, with or without a gap.
    const before = characters.at(-1);
    const inJapanese = before && (isJapanese(before.text) || isJapanese(word.text));
    if (!inJapanese || start - before.end > 0.6 * thickness) {
      characters.push({ text: ' ', start, end: start });
    }
    const letters = [...word.text];
    const pitch = (end - start) / letters.length;
    for (const [index, text] of letters.entries()) {
      characters.push({ text, start: start + index * pitch, end: start + (index + 1) * pitch });
    }
  }
  const confidence = words.reduce((sum, word) => sum + word.confidence, 0) / words.length;
  return toFragment(correct(tidySpaces(characters)), { box: boxOf(words), vertical, confidence });
}
