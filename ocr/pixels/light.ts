import type { Grey } from './grey.ts';

/** The light is measured on a grid with this many cells along the picture's longer side. */
const CELLS = 48;
/** Darker than this, it is a black band or the desk, and not paper in shadow. */
const DARKEST_PAPER = 70;

/** Makes the paper white wherever it is, in place. `small` is a thumbnail of `page`. */
export function evenLight(page: Grey, small: Grey): void {
  const paper = paperLevels(small);
  const gains = Float32Array.from(paper.data, (level) => 255 / Math.max(level, DARKEST_PAPER));
  const cellAt = (position: number, length: number, cells: number) =>
    Math.min(cells - 1, Math.max(0, ((position + 0.5) * cells) / length - 0.5));
  const between = (values: Float32Array, at: number, fraction: number, step: number) =>
    fraction === 0 ? values[at]! : values[at]! + (values[at + step]! - values[at]!) * fraction;

  // Light changes slowly, so a row of gains serves for several rows of pixels.
  const band = 8;
  const rowGains = new Float32Array(page.width);
  const pixels = new Uint8ClampedArray(page.data.buffer, page.data.byteOffset, page.data.length);
  for (let y = 0; y < page.height; y++) {
    if (y % band === 0) {
      const row = cellAt(y + band / 2, page.height, paper.height);
      const cellGains = Float32Array.from({ length: paper.width }, (_, column) =>
        between(gains, (row | 0) * paper.width + column, row % 1, paper.width),
      );
      for (let x = 0; x < page.width; x++) {
        const column = cellAt(x, page.width, paper.width);
        rowGains[x] = between(cellGains, column | 0, column - (column | 0), 1);
      }
    }
    for (let x = 0, at = y * page.width; x < page.width; x++, at++) {
      pixels[at] = (pixels[at]! * rowGains[x]!) | 0;
    }
  }
}

/** The lightest level near each cell, which sees past text and shaded table rows. */
function paperLevels({ data, width, height }: Grey): Grey {
  const scale = Math.min(1, CELLS / Math.max(width, height));
  const grid = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const lightest = new Uint8Array(grid.width * grid.height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y * grid.height) / height) * grid.width;
    for (let x = 0; x < width; x++) {
      const cell = row + Math.floor((x * grid.width) / width);
      lightest[cell] = Math.max(lightest[cell]!, data[y * width + x]!);
    }
  }
  const spread = lightest.map((_, cell) => {
    const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
    const columns = [x - 1, x, x + 1].filter((column) => column >= 0 && column < grid.width);
    const near = [y - 1, y, y + 1].flatMap((row) => columns.map((c) => row * grid.width + c));
    return Math.max(...near.map((other) => lightest[other] ?? 0));
  });
  return { data: spread, ...grid };
}
