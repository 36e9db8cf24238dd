import type { Spare } from '../spare.ts';
import type { Known, Sign } from './sign.ts';

export const NOT_A_DEADLINE = /期間|締|賞味|消費期限|[~〜]|\b(period|since|from|through)\b/i;
const PAYING =
  /支払|振込|振り込|入金(?!日|済)|引き?落|振替|決済|納付|送金|\b(pay|due|remit|debit|settle)/i;
const PAID = /済|前回|\b(paid|received|last|previous)\b/i;
const VALID = /有効|期限|まで|迄|\b(valid|until|expir|good (until|through)|accept)/i;
const DELIVERING =
  /納[品入期]|届|着|配[送達]|搬入|入荷|引き?[渡取]|受け?[渡取]|\b(deliver|need|requir|arriv|want|ETA)/i;

/** Whether the words by a date make it a day to pay or deliver by. */
export const isDeadline = (wording: string, type: string) =>
  PAYING.test(wording) ||
  VALID.test(wording) ||
  (type !== 'delivery_note' && DELIVERING.test(wording));

function isLater({ value, wording }: Spare, { found }: Known) {
  const issued = (found('issue_date')?.value ?? '') as string;
  return (value as string) > issued && !NOT_A_DEADLINE.test(wording);
}

export const DATE_SIGNS: Record<string, Sign> = {
  delivery_date: {
    kind: 'date',
    mayBe: (spare, known) =>
      known.type === 'delivery_note' && DELIVERING.test(spare.wording)
        ? true
        : isLater(spare, known) && !PAYING.test(spare.wording),
    surelyIs: ({ wording }) => DELIVERING.test(wording),
  },
  due_date: {
    kind: 'date',
    mayBe: (spare, known) =>
      known.type !== 'receipt' &&
      isLater(spare, known) &&
      // Orders and delivery notes seldom have a day to pay by.
      (known.type === 'invoice' || known.type === 'quote' || PAYING.test(spare.wording)) &&
      (PAYING.test(spare.wording) || !DELIVERING.test(spare.wording)),
    surelyIs: ({ wording }, { type }) =>
      ((type === 'quote' ? VALID : PAYING).test(wording) ||
        (type === 'invoice' && /まで|迄/.test(wording))) &&
      !PAID.test(wording),
  },
};
