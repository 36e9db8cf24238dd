import type { FieldType, Kind } from '../document-type.ts';
import { findValues } from '../values/in-text.ts';
import { hasLegalForm, namesTrade } from '../values/organizations.ts';
import { best, doubted, isAlike, type Candidate } from './candidate.ts';
import { findPerson } from './card.ts';
import type { Chosen, Context, Labelled } from './context.ts';
import { findAddressee, findIssuer, findRecipient } from './parties.ts';

export const isNameOf = (party: string) => (field: FieldType) =>
  field.party === party && field.kind === 'organization';

const isFound = (candidate?: Candidate) => candidate !== undefined;

const isCompany = ({ phrase }: Candidate) => hasLegalForm(phrase.text);

/** By a label such as "Ordered by" may stand a clerk, and the company somewhere else. */
function bestName(names: (Candidate | undefined)[]) {
  const bonus = (name: Candidate) =>
    isCompany(name) ? 0.35 : namesTrade(name.phrase.text) ? 0.2 : 0;
  const ranked = names.filter(isFound).map((name) => ({ name, score: name.score + bonus(name) }));
  return best(ranked)?.name;
}

/** Chooses the two parties, and on a card the person. */
export function chooseNames(chosen: Chosen, labelled: Labelled, context: Context) {
  const { type, pages, style, taken, heading, isTill } = context;
  const [first, last] = [pages[0]!, pages.at(-1)!];
  const personal = type.fields.filter(({ labels }) => labels.length === 0);
  const isCard = personal.some(({ kind }) => kind === 'person');
  const person: Partial<Record<Kind, Candidate>> = isCard ? findPerson(first.sheet) : {};
  for (const field of personal) if (field.kind in person) chosen.set(field, person[field.kind]);

  const [issuerField, recipientField] = ['issuer', 'recipient'].map((party) =>
    type.fields.find(isNameOf(party)),
  );
  const namedAs = (field?: FieldType) =>
    (labelled.get(field!) ?? []).filter(
      ({ phrase }) => findValues('phone', phrase.text, style).length === 0,
    );
  const recipient =
    recipientField && bestName([findRecipient(first, style, taken), ...namedAs(recipientField)]);
  if (recipientField) chosen.set(recipientField, recipient);
  if (!issuerField) return;

  const texts = type.fields.filter(({ kind }) => kind === 'text' || kind === 'bank_account');
  const claimed = [recipient, person.person, ...texts.map((field) => chosen.get(field))];
  const others = {
    taken: heading ? new Set(taken).add(heading) : taken,
    claimed: claimed.filter(isFound),
    recipient,
    isTill,
  };
  const named = bestName(namedAs(issuerField).filter(({ value }) => value !== recipient?.value));
  const free = () => findIssuer(first, style, others) ?? findIssuer(last, style, others);
  const rival = named && isCompany(named) ? undefined : free();
  const issuer = named && !(rival && isCompany(rival) && recipient) ? named : rival;
  chosen.set(issuerField, issuer);

  if (!recipientField || !issuer || isTill) return;
  if (!recipient && !style.isJapanese) {
    const addressee = findAddressee(first.sheet, style, issuer);
    // With neither party labelled, only the look of their blocks tells them apart.
    chosen.set(
      recipientField,
      addressee && !issuer.label && issuer.score < 1.05 ? doubted(addressee) : addressee,
    );
  }
  if (recipient && isAlike(recipient, issuer)) chosen.set(issuerField, doubted(issuer));
}
