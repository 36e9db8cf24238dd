export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Zero when there are no values. */
export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** The share of `items` that pass `test`, and zero of none. */
export function share<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** The index of the first item that `isPast`, in a list where all such items come last. */
export function firstPast<T>(items: T[], isPast: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(items[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The items whose `key`, by which they are sorted, lies from `least` to `most`. */
export function within<T>(items: T[], key: (item: T) => number, least: number, most: number): T[] {
  const start = firstPast(items, (item) => key(item) >= least);
  const end = firstPast(items, (item) => key(item) > most);
  return items.slice(start, end);
}

/** Cuts a list into runs of neighbours. An item joins the run before it if it `continues` it. */
export function runsOf<T>(items: T[], continues: (run: T[], item: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && continues(run, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Each item with the one after it. */
export function pairsOf<T>(items: T[]): [T, T][] {
  return items.slice(1).map((item, index) => [items[index]!, item]);
}
