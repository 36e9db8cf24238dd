/** Rows of pixels from the top, 0 for black and 255 for white. */
export interface Grey {
  data: Uint8Array;
  width: number;
  height: number;
}

/** Half the size, each pixel the mean of four. */
export function halve({ data, width, height }: Grey): Grey {
  const half = { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
  const out = new Uint8Array(half.width * half.height);
  for (let y = 0, at = 0; y < height; y += 2) {
    const top = y * width;
    const bottom = Math.min(y + 1, height - 1) * width;
    for (let x = 0; x < width; x += 2) {
      const right = Math.min(x + 1, width - 1);
      const sum = data[top + x]! + data[top + right]! + data[bottom + x]! + data[bottom + right]!;
      out[at++] = (sum + 2) >> 2;
    }
  }
  return { data: out, ...half };
}

export function transpose({ data, width, height }: Grey): Grey {
  const out = new Uint8Array(data.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) out[x * height + y] = data[y * width + x]!;
  }
  return { data: out, width: height, height: width };
}

export function histogram(data: Uint8Array): Uint32Array {
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at++) counts[data[at]!]!++;
  return counts;
}

/** The grey level that `share` of the counted pixels are no lighter than. */
export function percentile(counts: Uint32Array, share: number): number {
  let left = share * counts.reduce((sum, count) => sum + count, 0);
  return counts.findIndex((count) => (left -= count) <= 0 && count > 0);
}

/** The lightest level of the darker of two classes, by Otsu's method. */
export function otsu(counts: Uint32Array): number {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const totalLevels = counts.reduce((sum, count, level) => sum + count * level, 0);
  let [dark, darkLevels, best, first, last] = [0, 0, 0, 0, 0];
  for (const [level, count] of counts.entries()) {
    dark += count;
    darkLevels += count * level;
    const gap = darkLevels / dark - (totalLevels - darkLevels) / (total - dark);
    const between = dark * (total - dark) * gap * gap;
    if (between > best) [best, first] = [between, level];
    if (between === best) last = level;
  }
  return (first + last) >> 1;
}
