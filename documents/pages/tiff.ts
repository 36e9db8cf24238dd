const X_RESOLUTION = 282;
const Y_RESOLUTION = 283;
const BIG_TIFF = 43;

export interface TiffPage {
  /** How many times taller than wide its pixels are: about 2 on a standard fax. */
  pixelShape: number;
  /** The file as a TIFF of this page alone. It stays so until another page is asked for. */
  alone(): Buffer;
}

/**
 * Walks a TIFF's directories, and unchains them in `bytes`. sharp reports only one of a page's two
 * resolutions, and counts every page each time that it opens one, which is quadratic on a long fax.
 */
export function splitTiff(bytes: Buffer): TiffPage[] {
  const littleEndian = bytes.toString('latin1', 0, 2) === 'II';
  const bytesAt = (position: number, length: number) => {
    if (position + length > bytes.length) throw new Error('TIFF is cut short');
    return Buffer.from(bytes.subarray(position, position + length));
  };
  const numberIn = (field: Buffer) =>
    [...(littleEndian ? field.toReversed() : field)].reduce((sum, byte) => sum * 256 + byte, 0);
  const numberAt = (position: number, length: number) => numberIn(bytesAt(position, length));

  const big = numberAt(2, 2) === BIG_TIFF;
  const [countSize, entrySize, offsetSize] = big ? [8, 20, 8] : [2, 12, 4];
  const ratioOf = (entry: number) => {
    const field = entry + entrySize - offsetSize;
    const value = big ? field : numberAt(field, offsetSize);
    return numberAt(value, 4) / numberAt(value + 4, 4);
  };

  const pages = new Map<number, TiffPage>();
  let link = bytesAt(offsetSize, offsetSize);
  for (let directory; (directory = numberIn(link)) !== 0 && !pages.has(directory);) {
    const first = directory + countSize;
    const end = first + numberAt(directory, countSize) * entrySize;
    let [across, down] = [NaN, NaN];
    for (let entry = first; entry < end; entry += entrySize) {
      const tag = numberAt(entry, 2);
      if (tag === X_RESOLUTION) across = ratioOf(entry);
      if (tag === Y_RESOLUTION) down = ratioOf(entry);
    }
    const [shape, linkHere] = [across / down, link];
    pages.set(directory, {
      pixelShape: shape >= 1 / 8 && shape <= 8 ? shape : 1,
      alone: () => bytes.fill(linkHere, offsetSize, 2 * offsetSize),
    });
    link = bytesAt(end, offsetSize);
    bytes.fill(0, end, end + offsetSize);
  }
  return [...pages.values()];
}
