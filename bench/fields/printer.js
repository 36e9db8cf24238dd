// What a layout prints with. Each value that it prints is noted as the truth.

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
const two = (number) => String(number).padStart(2, '0');

const DATE_STYLES = {
  kanji: (y, m, d) => `${y}年${m}月${d}日`,
  spaced: (y, m, d) => `${y} 年　${m} 月　${d} 日`,
  era: (y, m, d) => `令和${y - 2018}年${m}月${d}日`,
  initial: (y, m, d) => `R${y - 2018}.${m}.${d}`,
  slash: (y, m, d) => `${y}/${two(m)}/${two(d)}`,
  dot: (y, m, d) => `${y}.${m}.${d}`,
  iso: (y, m, d) => `${y}-${two(m)}-${two(d)}`,
  short: (y, m, d) => `${y - 2000}/${two(m)}/${two(d)}`,
  yearless: (y, m, d) => `${m}月${d}日`,
  brief: (y, m, d) => `${m}/${d}`,
  american: (y, m, d) => `${two(m)}/${two(d)}/${y}`,
  british: (y, m, d) => `${two(d)}/${two(m)}/${y}`,
  long: (y, m, d) => `${MONTHS[m - 1]} ${d}, ${y}`,
  abbreviated: (y, m, d) => `${d} ${MONTHS[m - 1].slice(0, 3)} ${y}`,
};

const NUMERIC = ['quantity', 'unit_price', 'amount', 'tax_rate'];

/** Full-width letters and digits. */
export const wide = (text) =>
  text.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));

/** A table of labels and values: one pair a row. */
export const pairs = (rows, style = 'grid', css = '') =>
  `<table class="${style}" style="${css}">${Object.entries(rows)
    .map(([label, value]) => `<tr><th>${label}<td>${value}`)
    .join('')}</table>`;

/** A table of labels over their values. */
export const strip = (cells, style = 'grid', css = '') =>
  `<table class="${style}" style="${css}"><tr><th>${Object.keys(cells).join('<th>')}
  <tr><td>${Object.values(cells).join('<td>')}</table>`;

/** Blocks side by side, spread from edge to edge. */
export const across = (...blocks) =>
  `<div class="across"><div>${blocks.join('</div><div>')}</div></div>`;

export class Printer {
  truth = { fields: {}, line_items: [] };

  constructor(facts, { english = false, included = false }) {
    const sum = (key) => facts.shares.reduce((total, share) => total + share[key], 0);
    this.facts = facts;
    this.scale = english ? 100 : 1;
    this.sums = {
      subtotal: sum('taxable'),
      tax: sum(included ? 'inside' : 'tax'),
      total: sum('taxable') + (included ? 0 : sum('tax')),
    };
    this.included = included;
  }

  note(field, value) {
    this.truth.fields[field] = value;
    return value;
  }

  issuer = (field = 'issuer_name') => this.note(field, this.facts.issuer.name);
  shop = () => this.note('issuer_name', this.facts.shop);
  address = (field = 'issuer_address') => this.note(field, this.facts.issuer.address);
  phone = (field = 'issuer_phone') => this.note(field, this.facts.issuer.phone);
  fax = (field = 'issuer_fax') => this.note(field, this.facts.issuer.fax);
  recipient = () => this.note('recipient_name', this.facts.recipient.name);
  registration = () => this.note('issuer_registration_number', this.facts.registration);
  number = () => this.note('document_number', this.facts.number);
  card = (field) => this.note(field, this.facts.card[field]);
  issued = (style) => this.date('issue_date', style);
  due = (style) => this.date('due_date', style);
  delivery = (style) => this.date('delivery_date', style);
  subtotal = () => this.sum('subtotal');
  tax = () => this.sum('tax');
  total = () => this.sum('total');

  date(field, style = 'kanji') {
    const date = this.note(field, this.facts.dates[field]);
    return DATE_STYLES[style](...date.split('-').map(Number));
  }

  sum(field) {
    this.note(field, this.sums[field] / this.scale);
    return this.money(this.sums[field]);
  }

  money(amount) {
    const minimumFractionDigits = this.scale === 1 ? 0 : 2;
    const text = Math.abs(amount / this.scale).toLocaleString('en-US', { minimumFractionDigits });
    return amount < 0 ? `${this.scale === 1 ? '▲' : '-'}${text}` : text;
  }

  /** Prints something for each tax rate, given the rate, the taxable amount and the tax. */
  rates(print) {
    this.tax();
    const taxOf = (share) => this.money(this.included ? share.inside : share.tax);
    return this.facts.shares
      .map((share) => print(share.rate, this.money(share.taxable), taxOf(share)))
      .join('');
  }

  /** Prints something for each line, given a function that prints its columns, and its number. */
  each(print) {
    return this.facts.lines
      .map((line, index) => print((column) => this.#cell(index, column), index + 1))
      .join('');
  }

  /** The line table. Each label has a column's name, or a function as `each` takes. */
  table(columns, style = 'grid', { blank = 0, foot = '' } = {}) {
    const toCell = (column, cell, number) =>
      typeof column === 'function'
        ? `<td>${column(cell, number)}`
        : `<td class="${NUMERIC.includes(column) ? 'right' : ''}">${cell(column)}`;
    const all = Object.values(columns);
    return `<table class="lines ${style}"><thead><tr><th>${Object.keys(columns).join('<th>')}</thead>
      ${this.each((cell, number) => `<tr>${all.map((column) => toCell(column, cell, number)).join('')}`)}
      ${`<tr>${'<td>&nbsp;'.repeat(all.length)}`.repeat(blank)}${foot}</table>`;
  }

  #cell(index, column) {
    const value = this.facts.lines[index][column];
    if (value === undefined) return '';
    const isMoney = column === 'unit_price' || column === 'amount';
    (this.truth.line_items[index] ??= {})[column] = isMoney ? value / this.scale : value;
    return isMoney ? this.money(value) : column === 'tax_rate' ? `${value}%` : value;
  }
}
