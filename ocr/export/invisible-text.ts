import type { Dictionary } from '../../documents/strict-pdf/objects.ts';
import type { Homography, Line, ReadPage } from '../page.ts';
import { chain, project } from '../pixels/homography.ts';
import { ASCENT, blankFont, DESCENT, EM } from './blank-font.ts';
import type { ObjectFile } from './object-file.ts';

const LEVEL_FONT = '/CloudPaperLevel';
const VERTICAL_FONT = '/CloudPaperVertical';
const FONT_NAME = '/CloudPaperBlank';

/** The share of a line's box that its characters fill, across the line. */
const FILL = 0.85;
const MOST_CODES = 0xffff;

const isNarrow = (character: string) => /[\0-\u052f\uff61-\uff9f]/.test(character);
const hex = (code: number) => code.toString(16).padStart(4, '0');
const decimal = (value: number) => value.toFixed(3);

/** Text that can be searched and copied but is not drawn, and the fonts that it needs. */
export class InvisibleText {
  /** For the /Font resources of each page that has such text. */
  readonly fonts: Dictionary;
  readonly #objects: ObjectFile;
  readonly #references: [level: string, vertical: string];
  /** Each character is given a code when it is first used. */
  readonly #codes = new Map<string, number>();

  constructor(objects: ObjectFile) {
    this.#objects = objects;
    this.#references = [objects.reserve(), objects.reserve()];
    this.fonts = { [LEVEL_FONT]: this.#references[0], [VERTICAL_FONT]: this.#references[1] };
  }

  /** The page's lines as PDF operators. `toPdf` takes fractions of the stored page to PDF space. */
  operators({ lines, to_stored }: ReadPage, toPdf: Homography): string {
    const map = chain(to_stored, toPdf);
    const shown = lines.filter(({ text }) => text !== '').map((line) => this.#show(line, map));
    return ['BT 3 Tr', ...shown, 'ET'].join('\n');
  }

  /** Call it after the last page. */
  writeFonts(): void {
    const characters = [...this.#codes.keys()];
    const glyphs = this.#objects.add(glyphFont(this.#objects, characters));
    const toUnicode = this.#objects.addStream(unicodeMap(characters));
    for (const [index, encoding] of ['/Identity-H', '/Identity-V'].entries()) {
      this.#objects.set(this.#references[index]!, {
        '/Type': '/Font',
        '/Subtype': '/Type0',
        '/BaseFont': FONT_NAME,
        '/Encoding': encoding,
        '/DescendantFonts': [glyphs],
        '/ToUnicode': toUnicode,
      });
    }
  }

  /** A text matrix stretches the line over its box, however that is turned or tilted. */
  #show({ text, box: [x, y, width, height] }: Line, map: Homography) {
    const characters = [...text];
    const vertical = characters.length > 1 && height > 1.4 * width && !characters.every(isNarrow);
    const ems = characters.reduce((sum, next) => sum + (isNarrow(next) && !vertical ? 0.5 : 1), 0);
    const at = (across: number, down: number) =>
      project(map, [x + across * width, y + down * height]);

    // Level text starts on its baseline, and vertical text at the middle of its top.
    const baseline = (1 - FILL) / 2 + (FILL * ASCENT) / EM;
    const origin = vertical ? at(0.5, 0) : at(0, baseline);
    const step = ([toX, toY]: [number, number], scale: number) => [
      (toX - origin[0]) * scale,
      (toY - origin[1]) * scale,
    ];
    const along = vertical ? step(at(0.5, 1), -1 / ems) : step(at(1, baseline), 1 / ems);
    // pdf.js takes a vertical line's length from its characters' width, so they are kept square.
    const axes = vertical
      ? [along[1]!, -along[0]!, ...along]
      : [...along, ...step(at(0, baseline - FILL), 1)];

    const matrix = [...axes, ...origin].map(decimal).join(' ');
    const codes = characters.map((character) => hex(this.#codeOf(character))).join('');
    return `${vertical ? VERTICAL_FONT : LEVEL_FONT} 1 Tf ${matrix} Tm <${codes}> Tj`;
  }

  #codeOf(character: string) {
    if (!this.#codes.has(character) && this.#codes.size < MOST_CODES) {
      this.#codes.set(character, this.#codes.size + 1);
    }
    return this.#codes.get(character) ?? 0;
  }
}

function glyphFont(objects: ObjectFile, characters: string[]): Dictionary {
  const font = blankFont();
  const everyCodeToGlyphOne = Buffer.alloc(2 * (characters.length + 1), Uint8Array.of(0, 1));
  return {
    '/Type': '/Font',
    '/Subtype': '/CIDFontType2',
    '/BaseFont': FONT_NAME,
    '/CIDSystemInfo': { '/Registry': 'u:Adobe', '/Ordering': 'u:Identity', '/Supplement': 0 },
    '/CIDToGIDMap': objects.addStream(everyCodeToGlyphOne),
    '/W': [0, [EM, ...characters.map((character) => (isNarrow(character) ? EM / 2 : EM))]],
    '/FontDescriptor': objects.add({
      '/Type': '/FontDescriptor',
      '/FontName': FONT_NAME,
      '/Flags': 4,
      '/FontBBox': [0, DESCENT, EM, ASCENT],
      '/ItalicAngle': 0,
      '/Ascent': ASCENT,
      '/Descent': DESCENT,
      '/CapHeight': ASCENT,
      '/StemV': 80,
      '/FontFile2': objects.addStream(font, { '/Length1': font.length }),
    }),
  };
}

/** The CMap that says which character each code stands for (ISO 32000, 9.10.3). */
function unicodeMap(characters: string[]) {
  const utf16 = (character: string) => Buffer.from(character, 'utf16le').swap16().toString('hex');
  const entries = characters.map((character, index) => `<${hex(index + 1)}> <${utf16(character)}>`);
  const blocks = Map.groupBy(entries, (_, index) => Math.floor(index / 100)).values();
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
    ...blocks.flatMap((block) => [`${block.length} beginbfchar`, ...block, 'endbfchar']),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}
