// A TrueType font with one glyph, which has no ink. Invisible text needs a font only for its
// measures, so this one stands for every character in half a kilobyte.

/** In thousandths of an em. */
export const ASCENT = 880;
export const DESCENT = -120;
export const EM = 1000;

/** Big-endian 16-bit words. A 32-bit field is written as two. */
function words(...values: number[]) {
  return Buffer.from(Uint16Array.from(values).buffer).swap16();
}

const zeros = (count: number) => new Array<number>(count).fill(0);
const long = (value: number) => [value >>> 16, value & 0xffff];

const VERSION_1 = [1, 0];
const BOUNDS = [0, DESCENT, EM, ASCENT];

/** A contour of two points has no area, but gives the glyph bounds for viewers to select. */
const GLYPH = words(1, ...BOUNDS, 1, 0, 0x0101, 0, EM, DESCENT, EM);

/** In the order of their tags, as the format asks. Glyph 0 is the empty .notdef. */
const TABLES = {
  glyf: GLYPH,
  head: words(
    ...VERSION_1,
    ...zeros(4),
    ...long(0x5f0f3cf5),
    3,
    EM,
    ...zeros(8),
    ...BOUNDS,
    0,
    8,
    2,
    0,
    0,
  ),
  hhea: words(...VERSION_1, ASCENT, DESCENT, 0, EM, 0, 0, EM, 1, ...zeros(7), 2),
  hmtx: words(EM, 0, EM, 0),
  loca: words(0, 0, GLYPH.length / 2),
  maxp: words(...VERSION_1, 2, 2, 1, 0, 0, 1, ...zeros(8)),
};

export function blankFont(): Buffer {
  const tables = Object.entries(TABLES);
  const header = [words(...VERSION_1, tables.length, 64, 2, 16 * tables.length - 64)];
  const bodies = [];
  let offset = 12 + 16 * tables.length;
  for (const [tag, data] of tables) {
    const padded = Buffer.concat([data], 4 * Math.ceil(data.length / 4));
    header.push(Buffer.from(tag), words(...[checksum(padded), offset, data.length].flatMap(long)));
    bodies.push(padded);
    offset += padded.length;
  }
  return Buffer.concat([...header, ...bodies]);
}

function checksum(table: Buffer) {
  let total = 0;
  for (let at = 0; at < table.length; at += 4) total = (total + table.readUInt32BE(at)) >>> 0;
  return total;
}
