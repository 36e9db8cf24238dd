import { randomInt } from 'node:crypto';
import { scan, text } from './paper.js';

const COLUMN_COUNT = 25;

/** An A4 PNG with `numberCount` random numbers, each of which the engine reads as its own line. */
export async function makeDenseScan(numberCount) {
  const content = Array.from({ length: numberCount }, (_, index) => {
    const [x, y] = [12 + 23 * (index % COLUMN_COUNT), 10 + 6.8 * Math.floor(index / COLUMN_COUNT)];
    return text(String(randomInt(1000, 10_000)), x, y, { size: 5 });
  }).join('\n');
  return (await scan({ content, width: 595, height: 842 })).png().toBuffer();
}
