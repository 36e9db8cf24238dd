import { gapAcross, gapDown, isJapanese, type Phrase } from '../../page/phrase.ts';
import { PREMISES } from '../../values/addresses.ts';
import { findValues, HONORIFIC } from '../../values/in-text.ts';
import { hasLegalForm } from '../../values/organizations.ts';
import type { Spare } from '../spare.ts';
import { textOf, type Known, type Sign } from './sign.ts';

const FAX = /FAX|ファ[ック]|\bF\b|facsimile/i;
const ACCOUNT = /(普通|当座|口座番号|\([普当]\))\D{0,8}\d{6}|\bIBAN\b|\b(sort code|routing)\b/i;
const PLACE =
  /^[^。、]{0,4}(納[品入]|届け?|配[送達]|搬入|[発直]送|荷受け?|受け?[渡取]し?|引き?渡し?)(先|場所|住所|地|店|部[署門])|^[^。、]{1,5}場所|^(ship|deliver|send|consign)\w*( \w+)?[ -](to|address|location|site|point)/i;
const SENT_TO =
  /[^ま日中時前後軽緒別ぐか][へに宛]て?ご?(納[品入]|お?届け|配[送達]|[直発]送|搬入)|\b(deliver|ship)\w*( \w+){0,2} to (?!the address)/i;

const isPhone = ({ phrase, wording }: Spare) =>
  /^[0+(].*\d[ ).-]+\d|^\d{3,5}[.-]\d{2,4}[.-]\d{4}$/.test(phrase.text) &&
  !/口座|登録|\b(account|sort|IBAN|VAT|GST|reg)/i.test(wording);

/** Whether it stands in the block of the recipient, or of the place to deliver to. */
function isAnothers({ source }: Spare, { found }: Known) {
  const distance = (name?: Phrase) =>
    name?.page === source.page
      ? Math.max(0, gapDown(name, source)) + Math.max(0, gapAcross(name, source))
      : Infinity;
  const [own, ...others] = ['issuer_name', 'recipient_name', 'ship_to'].map((field) =>
    distance(found(field)?.source),
  );
  return (
    own! > 6 * source.size && Math.min(...others) < Math.min(own! - source.size, 6 * source.size)
  );
}

/** Premises or an address after a label that is not known, and that is not a party's own. */
function isLabelledPlace({ source, sheet }: Spare, { style, claimed }: Known) {
  const { text } = source;
  if (/[。、]|ます/.test(text)) return false;
  if (!PREMISES.test(text) && findValues('address', text, style).length === 0) return false;
  const isLabel = (other?: Phrase) =>
    other &&
    /^\D{2,16}$/.test(other.text) &&
    gapAcross(other, source) < 12 * source.size &&
    !claimed.some((each) => each.source === other);
  const label =
    /^[^\d:]{2,16}:/.exec(text)?.[0] ??
    [sheet.leftOf(source), sheet.above(source)].find(isLabel)?.text;
  return label !== undefined && !/住所|所在地|本社|振込|銀行|address|bill|invoice/i.test(label);
}

const PHONE: Sign = {
  kind: 'phone',
  mayBe: (spare, known) => isPhone(spare) && !FAX.test(spare.wording) && !isAnothers(spare, known),
};
const FAX_NUMBER: Sign = {
  kind: 'phone',
  mayBe: (spare, known) =>
    isPhone(spare) &&
    !/TEL|電話|携帯|直通|窓口|問い?合|連絡|ダイヤル|phone/i.test(spare.wording) &&
    !isAnothers(spare, known),
  surelyIs: ({ source, phrase }) => /\bF[ .:]*$/.test(source.text.split(phrase.text)[0]!),
};
const ADDRESS: Sign = {
  kind: 'text',
  mayBe: (spare, known) =>
    (/〒 ?\d/.test(textOf(spare)) ||
      findValues('address', textOf(spare), known.style).length > 0) &&
    !isAnothers(spare, known),
};
/** A short line by a card's name is a post or a department. */
const POST: Sign = {
  kind: 'text',
  mayBe: ({ source, sheet }, { found }) => {
    const name = found('name')?.source;
    const isByName = name && Math.abs(sheet.rowIndex(name) - sheet.rowIndex(source)) <= 3;
    // The other language repeats what was found.
    const isTranslation = name && isJapanese(name.text) && !isJapanese(source.text);
    return Boolean(isByName) && !isTranslation && /^[^\d。、]{2,25}$/.test(source.text);
  },
};
const showing = (pattern: RegExp): Sign => ({
  kind: 'text',
  mayBe: (spare) => pattern.test(textOf(spare)),
});
const isMobile = ({ phrase }: Spare) => /^0[789]0\D?\d{4}\D?\d{4}$/.test(phrase.text);

export const PARTY_SIGNS: Record<string, Sign> = {
  mobile: { kind: 'phone', mayBe: isMobile, surelyIs: isMobile },
  issuer_phone: PHONE,
  phone: PHONE,
  issuer_fax: FAX_NUMBER,
  fax: FAX_NUMBER,
  issuer_address: ADDRESS,
  address: ADDRESS,
  recipient_name: {
    kind: 'text',
    mayBe: ({ source: { text } }, { isTill, found }) =>
      !isTill &&
      !/[。、]|ます|名義|銀行|bank|payable/i.test(text) &&
      !text.includes(found('issuer_name')?.value as string) &&
      (hasLegalForm(text) || (HONORIFIC.exec(text)?.index ?? 0) > 2),
  },
  ship_to: {
    kind: 'text',
    mayBe: (spare, known) =>
      PLACE.test(textOf(spare)) || SENT_TO.test(textOf(spare)) || isLabelledPlace(spare, known),
  },
  bank_account: showing(ACCOUNT),
  email: showing(/\w ?@ ?\w/),
  url: showing(/https?:|www|\.(com|jp)\/?$/i),
  postal_code: showing(/〒/),
  title: POST,
  department: POST,
};
