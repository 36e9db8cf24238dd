import type { PaddleSetup } from '../engine.ts';
import { areaOf, findBlobs, type Span } from '../pixels/blobs.ts';
import { compact } from '../pixels/compact.ts';
import type { Grey } from '../pixels/grey.ts';
import { boxAround, project, rotation, type Point } from '../pixels/homography.ts';
import type { View } from '../pixels/view.ts';
import { loadNetwork, type Network } from './network.ts';
import type { Strip } from './strip.ts';

/** The model's sides must be multiples of this. */
const GRID = 32;
const MOST_PIXELS = 4_000_000;
/** Its memory grows with its input, so it is shown a large page in bands that overlap a little. */
const BAND_PIXELS = 600_000;
const BAND_OVERLAP = GRID;
/** The page is shown at the scale that makes its ordinary characters this high. */
const CHARACTER_PIXELS = 9;
const TEXT_THRESHOLD = 0.2;
const LEAST_SCORE = 0.45;
/** The model marks only the core of each line. This is DBNet's ratio for growing it back. */
const UNCLIP = 1.4;

/** Finds lines of text, given the usual size of the page's characters. They run rightwards or downwards. */
export type Detector = (view: View, textSize: number) => Promise<Strip[]>;

export async function loadDetector(setup: PaddleSetup): Promise<Detector> {
  const network = await loadNetwork(setup, 'detector.onnx', { mean: 0.45, deviation: 0.226 });

  return async (view, textSize) => {
    const { width, height } = view.sheet;
    const scale = Math.min(CHARACTER_PIXELS / textSize, Math.sqrt(MOST_PIXELS / (width * height)));
    const page = view.render(Math.ceil(width * scale), Math.ceil(height * scale));
    const { picture, rows, columns } = compact(page, 12, GRID);
    const scores = await scoreInBands(picture, network);

    const onPage = ({ y, start, end }: Span): Span => ({
      y: rows[y]!,
      start: columns[start]!,
      end: columns[end - 1]! + 1,
    });
    const toSheet = (x: number, y: number): Point => [
      (x * width) / page.width,
      (y * height) / page.height,
    ];
    return findBlobs(scores, picture.width, TEXT_THRESHOLD)
      .filter((blob) => areaOf(blob) >= 4 && meanScore(blob, scores, picture.width) >= LEAST_SCORE)
      .map((blob) => stripAround(blob.map(onPage), toSheet));
  };
}

/** For each pixel, how likely it is to lie in the core of a line. */
async function scoreInBands({ data, width, height }: Grey, network: Network) {
  const bands = Math.ceil(data.length / BAND_PIXELS);
  const rows = Math.ceil(height / bands / GRID) * GRID;
  const scores = new Float32Array(data.length);
  for (let top = 0; top < height; top += rows) {
    const from = Math.max(0, top - BAND_OVERLAP);
    const to = Math.min(height, top + rows + BAND_OVERLAP);
    const band = { data: data.subarray(from * width, to * width), width, height: to - from };
    const output = Object.values(await network(band))[0]!.data as Float32Array;
    scores.set(output.subarray((top - from) * width, (top - from + rows) * width), top * width);
  }
  return scores;
}

function meanScore(blob: Span[], scores: Float32Array, width: number) {
  let sum = 0;
  for (const { y, start, end } of blob) {
    for (let x = start; x < end; x++) sum += scores[y * width + x]!;
  }
  return sum / areaOf(blob);
}

function stripAround(blob: Span[], toSheet: (x: number, y: number) => Point): Strip {
  const outline = blob.flatMap(({ y, start, end }) => [toSheet(start, y), toSheet(end, y + 1)]);
  const angle = directionOf(blob);
  const level = rotation(-angle);
  const [x, y, length, thickness] = boxAround(outline.map((point) => project(level, point)));
  const margin = (UNCLIP * length * thickness) / (2 * (length + thickness));
  return {
    centre: project(rotation(angle), [x + length / 2, y + thickness / 2]),
    length: length + 2 * margin,
    thickness: thickness + 2 * margin,
    angle,
  };
}

/** The blob's long axis, between 45° up from level and 45° past straight down. */
function directionOf(blob: Span[]) {
  let [count, sumX, sumY, sumXX, sumXY, sumYY] = [0, 0, 0, 0, 0, 0];
  for (const { y, start, end } of blob) {
    const [length, x] = [end - start, (start + end) / 2];
    count += length;
    sumX += length * x;
    sumY += length * y;
    sumXX += length * (x * x + length ** 2 / 12);
    sumXY += length * x * y;
    sumYY += length * (y * y + 1 / 12);
  }
  const xx = sumXX / count - (sumX / count) ** 2;
  const yy = sumYY / count - (sumY / count) ** 2;
  const xy = sumXY / count - (sumX * sumY) / count ** 2;

  const spread = Math.hypot(xx - yy, 2 * xy);
  const elongation = Math.sqrt((xx + yy + spread) / (xx + yy - spread));
  // The outline of a character or two says little about its slant.
  if (elongation < 5) return yy > 6 * xx ? Math.PI / 2 : 0;
  const angle = Math.atan2(2 * xy, xx - yy) / 2;
  return angle < -Math.PI / 4 ? angle + Math.PI : angle;
}
