// Whether a file's own structure says that it has been written to the end.

/** Real producers leave a few bytes before a PDF's header, or after its end. */
const PDF_SLACK = 1024;

function pdfIsWhole(bytes: Buffer): boolean {
  const end = bytes.lastIndexOf('%%EOF');
  if (end < 0) return false;
  // A linearized file has an early end marker that points to 0.
  const before = bytes.toString('latin1', Math.max(0, end - PDF_SLACK), end);
  const linearized = bytes.subarray(0, 2 * PDF_SLACK).includes('/Linearized');
  if (linearized && /startxref\s+0+\s*$/.test(before)) return false;
  // An object after the marker is the start of an update that adds pages.
  const after = bytes.subarray(end + '%%EOF'.length);
  if (after.length > PDF_SLACK) return after.every((byte) => byte <= 0x20);
  return !/^\s*(\d|xref)/m.test(after.toString('latin1'));
}

function jpegIsWhole(bytes: Buffer): boolean {
  // Segments are skipped by length, since a thumbnail inside one has an end marker of its own.
  for (let at = bytes.indexOf(0xff, 2); at >= 0; at = bytes.indexOf(0xff, at)) {
    const marker = bytes.readUInt8(at + 1);
    if (marker === 0xd9) return true;
    const bare = marker <= 0x01 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd8);
    at += bare ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return false;
}

function pngIsWhole(bytes: Buffer): boolean {
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    if (bytes.toString('latin1', at + 4, at + 8) === 'IEND') return true;
  }
  return false;
}

/** Bytes in one value of each TIFF field type. */
const TIFF_WIDTHS = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4];
const TIFF_TAG = { stripOffsets: 273, stripSizes: 279, tileOffsets: 324, tileSizes: 325 };

function tiffIsWhole(bytes: Buffer): boolean {
  const little = bytes[0] === 0x49;
  const read = (at: number, width: number) =>
    little ? bytes.readUIntLE(at, width) : bytes.readUIntBE(at, width);
  // No sound file holds more numbers than bytes. This also ends a chain of pages that loops.
  let budget = bytes.length;

  function pageIsWhole(entries: number, count: number): boolean {
    const fields = new Map<number, { length: number; at: (index: number) => number }>();
    for (let entry = entries; entry < entries + 12 * count; entry += 12) {
      const width = TIFF_WIDTHS[read(entry + 2, 2)] ?? 0;
      const length = read(entry + 4, 4);
      const start = width * length > 4 ? read(entry + 8, 4) : entry + 8;
      if (start + width * length > bytes.length) return false;
      fields.set(read(entry, 2), { length, at: (index) => read(start + index * width, width) });
    }
    const offsets = fields.get(TIFF_TAG.stripOffsets) ?? fields.get(TIFF_TAG.tileOffsets);
    const sizes = fields.get(TIFF_TAG.stripSizes) ?? fields.get(TIFF_TAG.tileSizes);
    if (!offsets || (budget -= count + offsets.length) < 0) return false;
    for (let index = 0; index < offsets.length; index++) {
      if (offsets.at(index) + (sizes?.at(index) ?? 1) > bytes.length) return false;
    }
    return true;
  }

  let page = read(4, 4);
  do {
    const count = read(page, 2);
    if (page === 0 || !pageIsWhole(page + 2, count)) return false;
    page = read(page + 2 + 12 * count, 4);
  } while (page !== 0);
  return true;
}

function checkFor(head: string): ((bytes: Buffer) => boolean) | undefined {
  if (head.startsWith('\xff\xd8\xff')) return jpegIsWhole;
  if (head.startsWith('\x89PNG')) return pngIsWhole;
  if (head.startsWith('II*\0') || head.startsWith('MM\0*')) return tiffIsWhole;
  return head.includes('%PDF-') ? pdfIsWhole : undefined;
}

export function completeness(bytes: Buffer): 'whole' | 'partial' | 'unsupported' {
  const head = bytes.toString('latin1', 0, PDF_SLACK);
  // Copying to a share sets the file's size first, and fills it in later.
  if (head.length < 8 || head.startsWith('\0'.repeat(8))) return 'partial';
  const isWhole = checkFor(head);
  if (!isWhole) return 'unsupported';
  try {
    return isWhole(bytes) ? 'whole' : 'partial';
  } catch (error) {
    if (error instanceof RangeError) return 'partial';
    throw error;
  }
}
