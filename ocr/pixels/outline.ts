import { areaOf, findBlobs, type Span } from './blobs.ts';
import { histogram, otsu, type Grey } from './grey.ts';
import { invert, project, squareTo, type Corners, type Point } from './homography.ts';

const LEAST_SHARE = 0.08;
const MOST_SHARE = 0.94;
/** In pixels of the small picture: how far from an edge the paper and the desk are compared. */
const EDGE_REACH = 4;
const LOGARITHMS = Uint8Array.from({ length: 256 }, (_, grey) => Math.log1p(grey / 16) * 90);

/**
 * The corners of a light sheet lying on something darker, in a picture some 400 pixels long.
 * Unless the picture is known to be a photo, detail outside the sheet may be text, and rules it out.
 */
export function findOutline(picture: Grey, { isPhoto }: { isPhoto: boolean }): Corners | undefined {
  // On a logarithmic scale, a shadow on the paper is a smaller step than the one down to the desk.
  const levels = picture.data.map((grey) => LOGARITHMS[grey]!);
  const blobs = findBlobs(levels, picture.width, otsu(histogram(levels)));
  const [largest] = blobs.sort((a, b) => areaOf(b) - areaOf(a));
  if (!largest) return undefined;

  const hull = convexHull(largest);
  const corners = hull.length >= 4 ? largestQuadrilateral(hull) : undefined;
  if (!corners) return undefined;
  const share = area(corners) / picture.data.length;
  if (share < LEAST_SHARE || share > MOST_SHARE) return undefined;
  if (area(corners) < 0.95 * area(hull)) return undefined;
  if (!corners.every((from, i) => isEdge(picture, from, corners[(i + 1) % 4]!))) return undefined;

  const outside = (blob: Span[]) => !contains(corners)([blob[0]!.start, blob[0]!.y]);
  const secondSheet = blobs.slice(1).some((b) => areaOf(b) > areaOf(largest) / 8 && outside(b));
  if (secondSheet || (!isPhoto && hasDetailOutside(picture, corners))) return undefined;
  return corners;
}

const cross = (o: Point, a: Point, b: Point) =>
  (a[0] - o[0]) * (b[1] - o[1]) - (a[1] - o[1]) * (b[0] - o[0]);

const area = (ring: Point[]) =>
  ring.reduce((sum, point, i) => sum + cross([0, 0], point, ring[(i + 1) % ring.length]!), 0) / 2;

/** Clockwise on the page, by Andrew's monotone chain. */
function convexHull(blob: Span[]): Point[] {
  const points = [...Map.groupBy(blob, ({ y }) => y)].flatMap(([y, row]): Point[] => [
    [row[0]!.start, y + 0.5],
    [row.at(-1)!.end, y + 0.5],
  ]);
  const half = (ordered: Point[]) => {
    const chain: Point[] = [];
    for (const point of ordered) {
      while (chain.length > 1 && cross(chain.at(-2)!, chain.at(-1)!, point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(points), ...half(points.toReversed())];
}

/** Drops the hull's flattest vertex until four are left, and starts from the top left one. */
function largestQuadrilateral(hull: Point[]): Corners {
  const ring = [...hull];
  while (ring.length > 4) {
    const losses = ring.map((at, i) => cross(ring.at(i - 1)!, at, ring[(i + 1) % ring.length]!));
    ring.splice(losses.indexOf(Math.min(...losses)), 1);
  }
  const sums = ring.map(([x, y]) => x + y);
  const first = sums.indexOf(Math.min(...sums));
  return [...ring.slice(first), ...ring.slice(0, first)] as Corners;
}

/** Whether it is clearly darker just outside the line than just inside, as at no shadow's edge. */
function isEdge({ data, width, height }: Grey, [x0, y0]: Point, [x1, y1]: Point) {
  const length = Math.hypot(x1 - x0, y1 - y0);
  const [outX, outY] = [((y1 - y0) / length) * EDGE_REACH, ((x0 - x1) / length) * EDGE_REACH];
  const greyAt = (x: number, y: number) =>
    x < 0 || y < 0 || x >= width || y >= height ? 0 : data[(y | 0) * width + (x | 0)]!;

  const steps = Array.from({ length: 40 }, (_, index) => {
    const along = 0.05 + (0.9 * index) / 39;
    const [x, y] = [x0 + (x1 - x0) * along, y0 + (y1 - y0) * along];
    return greyAt(x + outX, y + outY) < 0.8 * greyAt(x - outX, y - outY);
  });
  return steps.filter(Boolean).length >= 0.85 * steps.length;
}

function contains(corners: Corners, margin = 0) {
  const toSquare = invert(squareTo(corners));
  return (point: Point) => project(toSquare, point).every((t) => t > -margin && t < 1 + margin);
}

function hasDetailOutside({ data, width, height }: Grey, corners: Corners) {
  const isInside = contains(corners, 0.02);
  let details = 0;
  for (let y = 2; y < height - 2; y++) {
    for (let x = 2; x < width - 4; x++) {
      const step = Math.abs(data[y * width + x]! - data[y * width + x + 2]!);
      if (step > 32 && !isInside([x, y]) && ++details > 12) return true;
    }
  }
  return false;
}
