import { language, t } from './language.ts';

const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
const times = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'medium' });
const shortTimes = new Intl.DateTimeFormat(language, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});
const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 6 });

export const formatNumber = (value: number) => numbers.format(value);
export const formatDate = (seconds: number) => dates.format(seconds * 1000);
export const formatExactTime = (seconds: number) => times.format(seconds * 1000);

const HALF_YEAR_MS = 180 * 24 * 3600 * 1000;

/** A recent time shows its time of day, and an old one its year. */
export function formatTime(seconds: number | null | undefined) {
  if (!seconds) return '—';
  const time = seconds * 1000;
  return (Date.now() - time < HALF_YEAR_MS ? shortTimes : dates).format(time);
}

export function formatBytes(bytes: number) {
  const units = ['B', 'KiB', 'MiB', 'GiB', 'TiB'];
  const power = Math.min(Math.floor(Math.log2(bytes || 1) / 10), units.length - 1);
  return `${formatNumber(Number((bytes / 1024 ** power).toFixed(1)))} ${units[power]}`;
}

/** "1 page", "2 pages", or the number and its Japanese counter. */
export function counted(count: number, noun: string, counter: string) {
  return `${formatNumber(count)} ${t(count === 1 ? noun : `${noun}s`, counter)}`;
}

export const listed = (names: string[]) => names.join(t(', ', '、'));

/** For a select, from a record of labels by value. */
export function choices(labels: Record<string, string>) {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
