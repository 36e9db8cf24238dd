import type { Homography } from '../page.ts';
import { halve, type Grey } from './grey.ts';
import { chain, project, scaling, type Point } from './homography.ts';
import { resample } from './resample.ts';
import { Sheet } from './sheet.ts';

/** Beyond this many source pixels to one of ours, sampling would skip over thin strokes. */
const WIDEST_STEP = 1.7;

/**
 * A page's pixels, seen through a sheet. Turning or levelling a view moves no pixel, so whatever
 * is drawn from it is resampled only once.
 */
export class View {
  readonly sheet: Sheet;
  /** The stored page, then its half, its quarter and so on, made when first needed. */
  readonly #levels: Grey[];

  private constructor(sheet: Sheet, levels: Grey[]) {
    this.sheet = sheet;
    this.#levels = levels;
  }

  static of(stored: Grey): View {
    return new View(new Sheet(stored.width, stored.height), [stored]);
  }

  through(sheet: Sheet): View {
    return new View(sheet, this.#levels);
  }

  turned(turns: number): View {
    return this.through(this.sheet.turned(turns));
  }

  /** The whole sheet, at its own size unless another is given. */
  render(width = Math.round(this.sheet.width), height = Math.round(this.sheet.height)): Grey {
    const toSheet = scaling(this.sheet.width / width, this.sheet.height / height);
    return this.draw(toSheet, width, height);
  }

  /** The whole sheet, with about as many pixels as an A4 page that is `length` pixels long. */
  thumbnail(length: number): Grey {
    const { width, height } = this.sheet;
    const scale = Math.min(1, length / Math.sqrt(Math.SQRT2 * width * height));
    return this.render(Math.ceil(width * scale), Math.ceil(height * scale));
  }

  /** The picture whose pixels `toSheet` takes to this view's. What lies off the page is white. */
  draw(toSheet: Homography, width: number, height: number): Grey {
    const stored = this.#levels[0]!;
    const toStored = chain(toSheet, this.sheet.toStored, scaling(stored.width, stored.height));
    const [x, y] = project(toStored, [width / 2, height / 2]);
    const stepTo = (point: Point) => {
      const [nextX, nextY] = project(toStored, point);
      return Math.hypot(nextX - x, nextY - y);
    };
    const across = stepTo([width / 2 + 1, height / 2]);
    const down = stepTo([width / 2, height / 2 + 1]);

    const level = Math.max(0, Math.ceil(Math.log2(Math.min(across, down) / WIDEST_STEP)));
    while (this.#levels.length <= level) this.#levels.push(halve(this.#levels.at(-1)!));
    const toLevel = chain(toStored, scaling(2 ** -level, 2 ** -level));
    return resample(this.#levels[level]!, toLevel, width, height);
  }
}
