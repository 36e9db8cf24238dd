// What many layouts have in common.

/** Puts a trade's own goods on the lines: `name,unit|name,unit`. */
export function stock(p, goods) {
  goods.split('|').forEach((each, index) => {
    const [description, unit] = each.split(',');
    const line = p.facts.lines[index];
    if (line?.quantity) Object.assign(line, { description, unit });
  });
  return '';
}

/** Year, month and day, some days before the issue date. */
export const before = (p, days) =>
  new Date(Date.parse(p.facts.dates.issue_date) - days * 86_400_000)
    .toISOString()
    .slice(0, 10)
    .split('-');

export const seal = (name, css) =>
  `<div style="position: absolute; width: 17mm; height: 17mm; border: 0.6mm solid; border-radius: 1.5mm; color: #e0504a; opacity: 0.7; font: 10pt/1.2 IPAexMincho; writing-mode: vertical-rl; word-break: break-all; overflow: hidden; ${css}">${name}之印</div>`;
