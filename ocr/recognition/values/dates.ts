import { withoutAccents } from './plain.ts';

export interface DateHints {
  /** How to take 03/04/2026. With no hint, such a date is refused. */
  order?: 'day_first' | 'month_first' | 'year_first';
  /** A date close by, which gives 3月15日 its year. With none, such a date is refused. */
  near?: string;
}

export interface FoundDate {
  /** YYYY-MM-DD. */
  value: string;
  start: number;
  end: number;
}

type Parts = [year: number, month: number, day: number];
type Reader = (groups: string[], hints: DateHints) => Parts | undefined;

const YEAR_BEFORE_ERA: Record<string, number> = {
  令和: 2018,
  令: 2018,
  R: 2018,
  平成: 1988,
  H: 1988,
  昭和: 1925,
};
const MONTHS = 'JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC'.split(' ');
/** Up to this, a bare two-digit year may be a year of 令和, so it is not taken for 20xx. */
const LAST_ERA_YEAR = 15;
const DAY_MS = 86_400_000;

const MONTH = `(${MONTHS.join('|')})(?:UARY|RUARY|CH|IL|E|Y|UST|T|TEMBER|OBER|EMBER)?\\.?`;
const MONTH_AND_DAY = String.raw`(\d\d?) ?(?:\.? ?月|[/.-]) ?(\d\d?|末)(?:\.? ?日)?`;
const pattern = (source: string) => new RegExp(source, 'gi');

/** The surest spellings come first, and take their characters from the later ones. */
const SPELLINGS: [RegExp, Reader][] = [
  [
    pattern(String.raw`(令和?|平成|昭和|(?<![A-Z])[RH])\.? ?(\d\d?|元) ?[年/.-] ?${MONTH_AND_DAY}`),
    ([era, year, month, day]) =>
      parts(YEAR_BEFORE_ERA[era!.toUpperCase()]! + (year === '元' ? 1 : Number(year)), month, day),
  ],
  [
    pattern(
      String.raw`(?<!\d)((?:19|20)\d\d) ?(?:年?\([^)]{2,6}\)年?|\.?年|[/.-]) ?${MONTH_AND_DAY}(?=\d\d?:|\D|$)`,
    ),
    ([year, month, day]) => parts(year, month, day),
  ],
  [
    pattern(
      String.raw`(?<!\d)(\d\d?)(?:ST|ND|RD|TH)?[ /-]?${MONTH}[ ,/-]{0,2}((?:19|20)?\d\d)(?=\d\d:|[^\d:]|$)`,
    ),
    ([day, month, year]) => parts(year, monthNumber(month!), day),
  ],
  [
    pattern(String.raw`(?<![A-Z])${MONTH} ?(\d\d?)(?:ST|ND|RD|TH)?[ ,.]{1,2}((?:19|20)\d\d)`),
    ([month, day, year]) => parts(year, monthNumber(month!), day),
  ],
  [
    pattern(String.raw`(?<!\d)(\d\d?) ?([/.-]) ?(\d\d?) ?\2 ?((?:19|20)\d\d)(?=\d\d?:|[^\d:]|$)`),
    ([first, , second, year], { order }) => dayAndMonth(year!, first!, second!, order),
  ],
  [
    pattern(String.raw`(?<!\d)(\d\d) ?年 ?(\d\d?) ?月 ?(\d\d?|末) ?日?`),
    ([year, month, day]) => (Number(year) > LAST_ERA_YEAR ? parts(year, month, day) : undefined),
  ],
  [
    pattern(
      String.raw`(?<![\d/-]|\d\.)(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d\d?)(?=\d\d:|\.?(?:[^\d/.-]|$))`,
    ),
    ([first, , second, third], { order }) => {
      if (order === 'year_first')
        return Number(first) > LAST_ERA_YEAR ? parts(first, second, third) : undefined;
      return order && third!.length === 2 ? dayAndMonth(third!, first!, second!, order) : undefined;
    },
  ],
  [pattern(String.raw`^(20\d\d)(\d\d)(\d\d)$`), ([year, month, day]) => parts(year, month, day)],
  [
    pattern(String.raw`^(\d\d)(\d\d)(20\d\d)$`),
    ([first, second, year], { order }) => order && dayAndMonth(year!, first!, second!, order),
  ],
  [
    pattern(String.raw`(?<![\d/.年-] ?)(\d\d?) ?[月/] ?(\d\d?|末)(?: ?日)?(?![\d/])`),
    ([month, day], { near, order }) => {
      if (!near) return undefined;
      return order === 'day_first' ? nearest(near, day!, month!) : nearest(near, month!, day!);
    },
  ],
];

/** The dates in half-width text, from the left. */
export function findDates(text: string, hints: DateHints = {}): FoundDate[] {
  if (!/\d/.test(text)) return [];
  const found: FoundDate[] = [];
  let rest = withoutAccents(text);
  for (const [spelling, read] of SPELLINGS) {
    for (const match of rest.matchAll(spelling)) {
      const [start, end] = [match.index, match.index + match[0].length];
      const value = format(read(match.slice(1), hints));
      if (value) found.push({ value, start, end });
      rest = rest.slice(0, start) + '_'.repeat(end - start) + rest.slice(end);
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

function parts(...[year, month, day]: (string | number | undefined)[]): Parts {
  const fullYear = Number(year) < 100 ? 2000 + Number(year) : Number(year);
  const lastDay = new Date(Date.UTC(fullYear, Number(month), 0)).getUTCDate();
  return [fullYear, Number(month), day === '末' ? lastDay : Number(day)];
}

const monthNumber = (name: string) => MONTHS.indexOf(name.toUpperCase()) + 1;

function dayAndMonth(year: string, first: string, second: string, order: DateHints['order']) {
  const [a, b] = [Number(first), Number(second)];
  if (a > 12 || a === b) return parts(year, b, a);
  if (b > 12 || order === 'month_first') return parts(year, a, b);
  return order === 'day_first' ? parts(year, b, a) : undefined;
}

function nearest(near: string, month: string, day: string) {
  const year = Number(near.slice(0, 4));
  const distance = ([y, m, d]: Parts) => Math.abs(Date.UTC(y, m - 1, d) - Date.parse(near));
  const choices = [year - 1, year, year + 1].map((choice) => parts(choice, month, day));
  return choices.sort((a, b) => distance(a) - distance(b))[0];
}

function format(date: Parts | undefined) {
  if (!date) return undefined;
  const [year, month, day] = date;
  const time = new Date(Date.UTC(year, month - 1, day));
  const exists = time.getUTCMonth() === month - 1 && time.getUTCDate() === day;
  return exists ? time.toISOString().slice(0, 10) : undefined;
}
