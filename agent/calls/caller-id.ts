import type { Call } from '../../protocol/intake.ts';
import { oneLine, phoneDigits } from '../text.ts';

export type CallerId = Pick<Call, 'number' | 'name' | 'reason'>;

const FIELD = /^\s*(DATE|TIME|NMBR|DDN_NMBR|NAME|MESG)\s*=(.*)$/;
/** Letters that stand in for a number: private, out of area, public phone, service conflict. */
const NO_NUMBER = /^[POCS]$/;

/** Collects the `NMBR = …` lines that a modem prints for each call. */
export class CallerIdReader {
  #fields = new Map<string, string>();

  /** Takes a line. Returns a call if this line shows that the call's fields are all in. */
  read(line: string): CallerId | undefined {
    const [, label, value = ''] = FIELD.exec(line) ?? [];
    if (!label) return line.trim() === 'RING' ? this.flush() : undefined;
    if (label === 'MESG') return undefined;
    const tag = label.replace('DDN_', '');
    const startsNext = this.#fields.has(tag) && this.#fields.get(tag) !== value.trim();
    const call = startsNext ? this.flush() : undefined;
    this.#fields.set(tag, value.trim());
    return call;
  }

  /** Ends the current call. Nothing marks the last field, so silence has to. */
  flush(): CallerId | undefined {
    const { NMBR = '', NAME = '' } = Object.fromEntries(this.#fields);
    const empty = this.#fields.size === 0;
    this.#fields.clear();
    if (empty) return undefined;
    const number = phoneDigits(NMBR);
    const name = NO_NUMBER.test(NAME) ? '' : oneLine(NAME, 64);
    if (number) return { number, name, reason: '' };
    return { number, name, reason: (NMBR || NAME) === 'P' ? 'withheld' : 'unavailable' };
  }
}
