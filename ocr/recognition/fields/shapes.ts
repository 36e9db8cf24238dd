import type { FieldType } from '../document-type.ts';
import { PREMISES } from '../values/addresses.ts';
import { hasLegalForm, namesTrade } from '../values/organizations.ts';
import { doubted } from './candidate.ts';
import type { Chosen, Context, Labelled } from './context.ts';

const END_OF_AN_ADDRESS =
  /[\d号地階室館棟内F)]$|ビル|タワー|センター|\d{4}\D{0,30}[a-z.]$|, [A-Z][a-z]+$/;
const OF_A_PLACE =
  /\d|[場庫棟館社店所課科校院園口]|.{2}部|ゲート|センター|\b(office|shop|receiving|kitchen|lab|warehouse)\b/i;
/** With no space to go by, a department or a branch may have stayed on a name, or a part of one. */
const RUNS_ON =
  /^(株式|有限|合同)会社.{2,}([部課係室卸長]|[^商書酒務具]店|会社|食堂|センター|窓口|工場|[営事]業所)$/;
/** What no name has in it: a label's punctuation, a tick box, a remark in brackets, a phone number. */
const STRAY = /[|:;※□■☑【】[\]<>]|\([^ -~]{2,}\)|\d-\d{4}\b.*-|TEL|FAX|電話/;
const ONLY_A_LEGAL_FORM = /^(Inc|Ltd|LLC|Corp(oration)?|Co\.?,? ?Ltd|(株式|有限|合同)会社)\.?$/i;

/** Any text could stand by a label, so a name or a place is trusted only if it looks like one. */
export function doubtMisshapen(chosen: Chosen, _labelled: Labelled, context: Context) {
  // A shop may be called anything, and its address is cut wherever the roll ends.
  if (context.isTill) return;
  for (const [field, found] of chosen) {
    if (typeof found?.value === 'string' && !looksRight(field, found.value, context))
      chosen.set(field, doubted(found));
  }
}

function looksRight({ name, kind, party }: FieldType, value: string, { type }: Context) {
  const isBusiness = (hasLegalForm(value) || namesTrade(value)) && !ONLY_A_LEGAL_FORM.test(value);
  // People send invoices and get receipts under their own names, but seldom orders.
  const mayBePerson = type.name !== 'purchase_order' && value.length > 2 && !hasLegalForm(value);
  if (kind === 'organization' && party)
    return (isBusiness || mayBePerson) && !RUNS_ON.test(value) && !STRAY.test(value);
  if (
    STRAY.test(value) &&
    (name === 'ship_to' || ['address', 'person', 'department', 'job_title'].includes(kind))
  )
    return false;
  if (kind === 'address') return END_OF_AN_ADDRESS.test(value);
  return (
    name !== 'ship_to' ||
    (!value.endsWith(',') && (isBusiness || PREMISES.test(value) || OF_A_PLACE.test(value)))
  );
}
