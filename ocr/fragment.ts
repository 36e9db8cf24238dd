import type { Box, Line } from './page.ts';

export interface Character {
  text: string;
  /** Along the line, in page units: x, or y in a vertical line. */
  start: number;
  end: number;
}

/** A stretch of text with no wide gap in it, before anything is known of the page's layout. */
export interface Fragment extends Line {
  vertical: boolean;
  /** Their texts, joined, are the fragment's text. */
  characters: Character[];
}

const JAPANESE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\u3001-\u303f\uff01-\uff60]/u;

export const isJapanese = (text: string) => JAPANESE.test(text);

const isSpace = ({ text }: Character) => text.trim() === '';

/** Trims and collapses spaces, and drops those between Japanese characters unless `keep` says. */
export function tidySpaces(
  characters: Character[],
  keep: (before: Character, after: Character) => boolean = () => false,
): Character[] {
  const tidy: Character[] = [];
  let spaced = false;
  for (const character of characters) {
    if (isSpace(character)) {
      spaced = true;
      continue;
    }
    const before = tidy.at(-1);
    if (before && spaced) {
      const insideJapanese = isJapanese(before.text) && isJapanese(character.text);
      if (!insideJapanese || keep(before, character)) {
        const start = Math.min(before.end, character.start);
        tidy.push({ text: ' ', start, end: character.start });
      }
    }
    tidy.push(character);
    spaced = false;
  }
  return tidy;
}

export function toFragment(
  characters: Character[],
  { box, vertical, confidence }: { box: Box; vertical: boolean; confidence: number },
): Fragment {
  return {
    text: characters.map(({ text }) => text).join(''),
    box: box.map(Math.round) as Box,
    confidence: Math.round(confidence * 1000) / 1000,
    vertical,
    characters,
  };
}
