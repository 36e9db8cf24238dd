import type { Homography, ReadPage } from '../page.ts';
import {
  chain,
  invert,
  rotation,
  scaling,
  squareTo,
  translation,
  type Corners,
  type Point,
} from './homography.ts';

/** Where the page that we read lies on the page that is stored. */
export class Sheet {
  readonly width: number;
  readonly height: number;
  /** From this sheet's units to fractions of the stored page. */
  readonly toStored: Homography;
  /** Quarter turns clockwise from the stored page. */
  readonly turns: number;

  constructor(width: number, height: number, toStored = scaling(1 / width, 1 / height), turns = 0) {
    this.width = width;
    this.height = height;
    this.toStored = toStored;
    this.turns = turns % 4;
  }

  /** This sheet turned clockwise. */
  turned(turns: number): Sheet {
    if (turns % 4 === 0) return this;
    const { width, height } = this;
    const back: Homography = [0, 1, 0, -1, 0, height, 0, 0, 1];
    return new Sheet(height, width, chain(back, this.toStored), this.turns + 1).turned(turns - 1);
  }

  /** Levels lines that run `radians` clockwise of level. The sheet grows to keep its corners. */
  levelled(radians: number): Sheet {
    const [cos, sin] = [Math.cos(radians), Math.abs(Math.sin(radians))];
    const width = Math.round(this.width * cos + this.height * sin);
    const height = Math.round(this.width * sin + this.height * cos);
    const toStored = chain(
      translation(-width / 2, -height / 2),
      rotation(radians),
      translation(this.width / 2, this.height / 2),
      this.toStored,
    );
    return new Sheet(width, height, toStored, this.turns);
  }

  /** The part of this sheet within `corners`, as seen from straight above. */
  cutOut(corners: Corners): Sheet {
    const [a, b, c, d] = corners;
    const distance = (from: Point, to: Point) => Math.hypot(to[0] - from[0], to[1] - from[1]);
    const width = Math.round((distance(a, b) + distance(d, c)) / 2);
    const height = Math.round((distance(a, d) + distance(b, c)) / 2);
    const toStored = chain(scaling(1 / width, 1 / height), squareTo(corners), this.toStored);
    return new Sheet(width, height, toStored, this.turns);
  }

  /** Takes this sheet's points to those of another sheet of the same stored page. */
  mapTo(other: Sheet): Homography {
    return chain(this.toStored, invert(other.toStored));
  }

  placement(): Pick<ReadPage, 'width' | 'height' | 'rotation' | 'to_stored'> {
    return {
      width: Math.round(this.width),
      height: Math.round(this.height),
      rotation: this.turns * 90,
      to_stored: this.toStored.map((value) => Number(value.toPrecision(7))) as Homography,
    };
  }
}
