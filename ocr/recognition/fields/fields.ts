import { ADJUSTMENTS } from '../arithmetic.ts';
import type { FieldType } from '../document-type.ts';
import { join } from '../page/phrase.ts';
import type { Field } from '../recognition.ts';
import { isValidRegistrationNumber } from '../values/check-digits.ts';
import { findDates } from '../values/dates.ts';
import { findValues } from '../values/in-text.ts';
import { withEverydayForms } from '../../twins.ts';
import { best, candidatesIn, confirmed, doubted, toField, type Candidate } from './candidate.ts';
import { findBankAccount, findContact } from './contacts.ts';
import { wholeText } from './whole-text.ts';
import type { Chosen, Context, Labelled } from './context.ts';
import { findLabelled } from './labelled.ts';
import type { Labels } from './labels.ts';
import { chooseSpares, findOverlooked } from './overlooked.ts';
import { chooseNames, isNameOf } from './names.ts';
import { doubtRivalled } from './rivals.ts';
import { doubtMisshapen } from './shapes.ts';
import { findTaxShares, type PrintedShare } from './tax-shares.ts';
import { chooseTotals, type Totals } from './totals.ts';
import { withUnlabelledSums } from './unlabelled-sums.ts';
import {
  findClosingDate,
  findCurrency,
  findDeadline,
  findOwnDate,
  findOwnNumber,
} from './unlabelled.ts';

const CONTACTS = ['address', 'postal_code', 'phone', 'email', 'url'];

export interface Found {
  fields: Record<string, Field>;
  /** The names of absent fields that may be on the pages all the same. */
  overlooked: string[];
}

/** The fields of a type that are on the pages. */
export function findFields(context: Context): Found {
  const { fields } = context.type;
  const labelled = labelledValues(context);
  const chosen: Chosen = new Map(fields.map((field) => [field, best(labelled.get(field)!)]));
  const steps = [
    chooseNames,
    chooseDetails,
    chooseDates,
    chooseAmounts,
    chooseSpares,
    doubtRivalled,
    doubtMisshapen,
    renewOldForms,
  ];
  for (const step of steps) {
    step(chosen, labelled, context);
  }
  const found = [...chosen].flatMap(([{ name }, value]) => (value ? [[name, toField(value)]] : []));
  return {
    fields: Object.fromEntries(found) as Record<string, Field>,
    overlooked: findOverlooked(chosen, labelled, context),
  };
}

function labelledValues({ type, pages, style, taken }: Context, only = type.fields): Labelled {
  const isSound = ({ kind }: FieldType, { source, phrase, label }: Candidate) =>
    kind !== 'code' ||
    // "No. 12, High Street" is an address, and a date is not a number.
    (findValues('address', source.text, style).length === 0 &&
      // A bare "No." or "#" also numbers registers and rows.
      (phrase.text.length > 2 || /[書票]|番号|\p{sc=Latin}{5}/u.test(label ?? '')) &&
      !findDates(phrase.text, style).some(
        ({ start, end }) => end - start === phrase.text.length && /\D/.test(phrase.text),
      ));
  return new Map(
    only.map((field) => {
      const values = pages.flatMap((labels) => findLabelled(labels, field, style, taken));
      return [field, values.filter((value) => isSound(field, value))];
    }),
  );
}

const labelsAt = ({ source }: Candidate, { pages }: Context) =>
  pages.find(({ sheet }) => sheet.page === source.page)!;

function chooseDetails(chosen: Chosen, labelled: Labelled, context: Context) {
  const { type, pages, style, heading } = context;
  const sheets = pages.map(({ sheet }) => sheet);
  const named = type.fields.filter(({ kind }) => kind === 'organization' || kind === 'text');

  for (const field of type.fields) {
    const [values, value] = [labelled.get(field)!, chosen.get(field)];
    if (field.kind === 'currency') chosen.set(field, findCurrency(sheets, style));
    if (field.kind === 'text' && value)
      chosen.set(field, wholeText(value, labelsAt(value, context), style));
    if (field.name === 'document_number' && !value)
      chosen.set(field, findOwnNumber(sheets[0]!, style, heading));
    if (field.kind === 'bank_account') {
      const on = (labels: Labels) =>
        values.filter(({ source }) => source.page === labels.sheet.page);
      const ends = value ? [labelsAt(value, context)] : [pages[0]!, pages.at(-1)!];
      chosen.set(field, ends.map((labels) => findBankAccount(on(labels), labels)).find(Boolean));
    }
    if (field.kind === 'registration_number') {
      const marked = sheets.flatMap(({ phrases }) =>
        phrases.flatMap((phrase) => candidatesIn(phrase, field.kind, style)),
      );
      const number = value ?? marked.find(({ phrase }) => phrase.text.startsWith('T'));
      chosen.set(
        field,
        number && isValidRegistrationNumber(number.value as string) ? confirmed(number) : number,
      );
    }
    if (field.party && CONTACTS.includes(field.kind)) {
      const owner = named.find(isNameOf(field.party));
      const own = owner && chosen.get(owner);
      // A till prints no one's details but the shop's.
      const others = named.flatMap((other) =>
        other === owner || context.isTill ? [] : (chosen.get(other) ?? []),
      );
      chosen.set(
        field,
        findContact(field, values, own ? labelsAt(own, context) : pages[0]!, style, {
          own,
          others,
        }),
      );
    }
  }
}

/** A company or a person may really keep an old form, so a name with one is shown to a person. */
function renewOldForms(chosen: Chosen, _labelled: Labelled, { style }: Context) {
  if (!style.isScanned || !style.isJapanese) return;
  for (const [field, found] of chosen) {
    if (typeof found?.value !== 'string') continue;
    const renewed = { ...found, value: withEverydayForms(found.value) };
    const isName = field.kind === 'organization' || field.kind === 'person';
    chosen.set(field, isName && renewed.value !== found.value ? doubted(renewed) : renewed);
  }
}

function chooseDates(chosen: Chosen, _labelled: Labelled, context: Context) {
  const { type, pages, style, taken } = context;
  const dates = type.fields.filter(({ kind }) => kind === 'date');
  const own = dates.find(({ party }) => party === 'issuer');
  const others = dates.filter((field) => field !== own);
  // A fax that is dated with no year has it in the sending machine's banner.
  const [sent] = pages[0]!.sheet.banner.flatMap(({ text }) => findDates(text, style));
  if (own && !chosen.get(own) && sent)
    chosen.set(
      own,
      best(labelledValues({ ...context, style: { ...style, near: sent.value } }, [own]).get(own)!),
    );
  if (own && !chosen.get(own)) {
    const claimed = others.flatMap((field) => chosen.get(field)?.source ?? []);
    const free = findOwnDate(pages[0]!.sheet, style, new Set([...taken, ...claimed]));
    // A delivery note is often dated by its delivery alone.
    const delivered = others
      .map((field) => chosen.get(field))
      .find((date) => /納品日|Delivery Date/i.test(date?.label ?? ''));
    const closed = type.name === 'invoice' ? findClosingDate(pages[0]!.sheet, style) : undefined;
    chosen.set(own, free ?? (type.name === 'delivery_note' ? delivered : closed));
  }

  // With the document's own date known, dates with no year can be read too.
  const near = own && (chosen.get(own)?.value as string | undefined);
  if (near) {
    const again = labelledValues({ ...context, style: { ...style, near } }, others);
    for (const [field, values] of again) chosen.set(field, best(values));
  }
  const due = others.find(({ name }) => name === 'due_date');
  if (due && !chosen.get(due))
    chosen.set(
      due,
      findDeadline(
        pages.map(({ sheet }) => sheet),
        { ...style, near },
        type.name,
      ),
    );

  for (const field of dates) {
    const date = chosen.get(field);
    const needsOrder =
      date &&
      /^\d\d?\D\d\d?\D\d+$/.test(date.phrase.text) &&
      findDates(date.phrase.text).length === 0;
    if (needsOrder && !style.isOrderKnown) chosen.set(field, doubted(date));
  }
}

function chooseAmounts(chosen: Chosen, labelled: Labelled, context: Context) {
  const { type, pages, style, taken, sumOfLines, isTill } = context;
  const amounts = new Map(
    type.fields.filter(({ kind }) => kind === 'amount').map((field) => [field.name, field]),
  );
  if (!amounts.has('total')) return;
  const sheets = pages.map(({ sheet }) => sheet);
  const shares = findTaxShares(sheets, style, taken);
  const valuesOf = (name: string) =>
    (labelled.get(amounts.get(name)!) ?? []) as Candidate<number>[];
  const evidence = { sheets, style, labelled: valuesOf, shares, sumOfLines, taken, isTill };
  const totals = withUnlabelledSums(chooseTotals(evidence), evidence);

  for (const [name, field] of amounts) {
    const value = chosen.get(field);
    if (name in totals) chosen.set(field, totals[name as keyof typeof totals]);
    else if (name in ADJUSTMENTS && value && isNoAdjustment(value, totals)) chosen.delete(field);
  }
  const breakdown = type.fields.find(({ kind }) => kind === 'tax_breakdown');
  if (breakdown) chosen.set(breakdown, toBreakdown(shares));
}

/** Some tills label the rounded total itself "Rounding". */
const isNoAdjustment = ({ value }: Candidate, { total }: Totals) =>
  value === 0 || value === total?.value;

function toBreakdown(shares: PrintedShare[]): Candidate | undefined {
  const printed = shares.flatMap(({ taxable, tax }) => [taxable ?? [], tax ?? []].flat());
  if (printed.length === 0) return undefined;
  const value = shares.map(({ rate, taxable, tax }) => ({
    rate,
    ...(taxable && { taxable: taxable.value }),
    ...(tax && { tax: tax.value }),
  }));
  return { ...printed[0]!, value, phrase: join(printed.map(({ phrase }) => phrase)) };
}
