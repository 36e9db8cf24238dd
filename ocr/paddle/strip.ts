import type { Homography } from '../page.ts';
import {
  chain,
  project,
  rotation,
  scaling,
  translation,
  type Point,
} from '../pixels/homography.ts';

/** Where a line of text lies on a sheet. */
export interface Strip {
  centre: Point;
  length: number;
  thickness: number;
  /** Radians clockwise from level that the text runs in. */
  angle: number;
}

export const runsDown = ({ angle }: Strip) => Math.abs(Math.sin(angle)) > Math.SQRT1_2;

export const reversed = (strip: Strip): Strip => ({ ...strip, angle: strip.angle + Math.PI });

/** Takes the unit square onto the strip: x along its text, and y across it. */
export function ontoStrip({ centre, length, thickness, angle }: Strip): Homography {
  return chain(
    translation(-0.5, -0.5),
    scaling(length, thickness),
    rotation(angle),
    translation(...centre),
  );
}

/** The stretch between two shares of the strip's length. */
export function stretchOf(strip: Strip, from: number, to: number): Strip {
  const centre = project(ontoStrip(strip), [(from + to) / 2, 0.5]);
  return { ...strip, centre, length: strip.length * (to - from) };
}

/** Strips for the upper and the lower half of one that is fitted to its ink. */
export function halvesOf(strip: Strip): Strip[] {
  return [0.25, 0.75].map((across) => ({
    ...strip,
    centre: project(ontoStrip(strip), [0.5, across]),
    thickness: 0.65 * strip.thickness,
  }));
}

/** The detector may find one line as two that overlap, which would both read what they share. */
export function joinOverlapping(strips: Strip[]): Strip[] {
  const joined: Strip[] = [];
  for (const strip of strips.toSorted((a, b) => b.length - a.length)) {
    const index = joined.findIndex((longer) => overlapsInLine(longer, strip));
    if (index < 0) {
      joined.push(strip);
      continue;
    }
    const longer = joined[index]!;
    const { along } = offset(longer, strip);
    const from = Math.min(0, 0.5 + (along - strip.length / 2) / longer.length);
    const to = Math.max(1, 0.5 + (along + strip.length / 2) / longer.length);
    joined[index] = stretchOf(longer, from, to);
  }
  return joined;
}

function offset(from: Strip, to: Strip) {
  const [x, y] = [to.centre[0] - from.centre[0], to.centre[1] - from.centre[1]];
  const [cos, sin] = [Math.cos(from.angle), Math.sin(from.angle)];
  return { along: x * cos + y * sin, across: y * cos - x * sin };
}

function overlapsInLine(a: Strip, b: Strip) {
  const { along, across } = offset(a, b);
  return (
    runsDown(a) === runsDown(b) &&
    Math.abs(across) < 0.2 * a.thickness &&
    Math.abs(Math.log(a.thickness / b.thickness)) < 0.35 &&
    Math.abs(along) < (a.length + b.length) / 2
  );
}
