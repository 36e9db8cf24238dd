import { gapAcross, isJapanese, join, slice, type Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import { hasLegalForm, lengthOfName, namesTrade } from '../values/organizations.ts';
import { best, doubted, type Candidate } from './candidate.ts';

const JAPANESE_TITLE =
  /(?:代表|専務|常務|社外)?取締役(?: ?(?:副?社長|会長|CEO))?|(?:常務|専務)?執行役員|代表(?:社員|理事)?|(?:副|担当|統括)?(?:本部|事業部|支店|工場|センター|グループ|[社会部次課係室所店院局])長(?:代理|補佐)?|主任(?:研究員)?|主査|主幹|主事|顧問|理事|監査役|(?:シニア|チーフ|リード|プロジェクト|プロダクト|エリア|ゼネラル|チーム|グループ|アート|セールス|システム|サブ)*(?:マネー?ジャー?|ディレクター|リーダー|エンジニア|デザイナー|コンサルタント|プロデューサー|プランナー|アドバイザー|アナリスト|コーディネーター|スタイリスト|スペシャリスト)|チーフ|オーナー|店主|料理長|薬剤師|宅地建物取引士|(?:公認会計|税理|弁護|弁理|司法書|行政書|社会保険労務|[一二]級建築)士(?!法人|事務所)|准?教授|講師|研究員|\bC[EFOT]O\b/;
const WESTERN_TITLE =
  /\b(manager|director|president|officer|engineer|designer|consultant|founder|partner|executive|analyst|specialist|representative|architect|attorney|owner|head of|lead|VP|C[EFOT]O)\b/i;
const DEPARTMENT =
  /(部|課|室|局|係|科|グループ|チーム|センター|支店|支社|営業所)$|\b(department|dept|division|team)\b/i;
const KANA = /^[\p{sc=Hira}\p{sc=Kana}ー ・]{3,}$/u;
const ROMAN_NAME = /^[A-Z][A-Za-z'.-]*(?: [A-Z][A-Za-z'.-]*){1,3}$/;
const JAPANESE_NAME = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}々ー ・]{2,10}$/u;

type Kinds = 'person' | 'name_reading' | 'department' | 'job_title';

const asCandidate = (phrase: Phrase, source = phrase, score = 1): Candidate => ({
  value: phrase.text,
  phrase,
  source,
  score,
});

/** Who a card names, and their place in the organisation. None of it has a label. */
export function findPerson(sheet: Sheet): Partial<Record<Kinds, Candidate>> {
  const lines = sheet.rows
    .flatMap(joinNames)
    .map(withoutReading)
    .map(({ phrase, source }) => {
      const start = hasLegalForm(phrase.text) ? lengthOfName(phrase.text) : 0;
      return { source, ...splitPosition(slice(phrase, start)) };
    });
  const japanese = lines.filter(({ source }) => isJapanese(source.text));
  const inMainLanguage = japanese.length > 0 ? japanese : lines;

  const names = inMainLanguage
    .filter(({ rest }) => rest && isName(rest.text))
    .map(({ rest, source }) => asCandidate(rest!, source, nameMerit(rest!, sheet)));
  const person = best(names);
  const rival = best(names.filter((name) => name !== person));
  const reading = person && (readingAfter(person.source) ?? readingOf(person, sheet));

  const departments = inMainLanguage.flatMap(({ department }) => department ?? []).slice(0, 3);
  const titles = inMainLanguage.flatMap(({ title }) => title ?? []);
  // A licence such as 一級建築士 is the title only of someone with no post.
  const title = titles.find(({ text }) => !text.endsWith('士')) ?? titles[0];
  return {
    person: person && rival && person.score - rival.score < 0.1 ? doubted(person) : person,
    name_reading: reading && asCandidate(reading),
    department: departments.length > 0 ? asCandidate(join(departments)) : undefined,
    job_title: title && asCandidate(title),
  };
}

/** Kana or Latin letters that follow a name in kanji on its own line. */
function readingAfter(line: Phrase) {
  const name =
    /^.*\p{sc=Han}.*? (?=[\p{sc=Hira}\p{sc=Kana}ー ]{5,}$|[A-Z][a-z]+ [A-Z][A-Za-z]+$)/u.exec(
      line.text,
    );
  return name &&
    !JAPANESE_TITLE.test(line.text.slice(name[0].length)) &&
    !DEPARTMENT.test(line.text) &&
    !hasLegalForm(line.text)
    ? slice(line, name[0].length)
    : undefined;
}

function withoutReading({ phrase, source }: { phrase: Phrase; source: Phrase }) {
  const reading = readingAfter(phrase)?.text ?? '';
  return { phrase: slice(phrase, 0, phrase.text.length - reading.length), source };
}

/** Family and given names are set apart. */
function joinNames(row: Phrase[]) {
  const joined: { phrase: Phrase; source: Phrase }[] = [];
  for (const phrase of row) {
    const last = joined.at(-1);
    const isShort = (each: Phrase) =>
      each.text.length <= 4 && JAPANESE_NAME.test(each.text + each.text);
    const isPair =
      last &&
      isShort(last.phrase) &&
      isShort(phrase) &&
      Math.abs(last.phrase.size / phrase.size - 1) < 0.25;
    if (isPair && gapAcross(last.phrase, phrase) < 2.5 * phrase.size)
      last.phrase = join([last.phrase, phrase]);
    else joined.push({ phrase, source: phrase });
  }
  return joined;
}

function splitPosition(line: Phrase): { department?: Phrase; title?: Phrase; rest?: Phrase } {
  const { text } = line;
  if (/\d{3}|\d-\d|[@:。、]|www/.test(text) || hasLegalForm(text)) return {};
  if (!isJapanese(text)) {
    if (!WESTERN_TITLE.test(text))
      return DEPARTMENT.test(text) ? { department: line } : { rest: line };
    const cut = text.search(/[,|/]/);
    const hasDepartment = cut > 0 && DEPARTMENT.test(text.slice(cut));
    return hasDepartment
      ? { title: slice(line, 0, cut), department: slice(line, cut + 1) }
      : { title: line };
  }

  const licence = / \S{2,}[士師]$/.exec(text);
  if (
    licence &&
    JAPANESE_NAME.test(text.slice(0, licence.index)) &&
    !DEPARTMENT.test(text.slice(0, licence.index)) &&
    !JAPANESE_TITLE.test(text.slice(0, licence.index))
  )
    return { rest: slice(line, 0, licence.index), title: slice(line, licence.index) };
  const title = JAPANESE_TITLE.exec(text);
  // 阿部 and 服部 are people.
  if (!title)
    return DEPARTMENT.test(text) && text.length > 2 ? { department: line } : { rest: line };
  const [before, end] = [slice(line, 0, title.index), title.index + title[0].length];
  const department = slice(before, 0, before.text.search(/[ /|・]*$/));
  const rest = slice(line, end + /^[ /|・]*/.exec(text.slice(end))![0].length);
  if (DEPARTMENT.test(department.text))
    return { department, title: slice(line, title.index, end), rest };
  if (DEPARTMENT.test(rest.text) && rest.text.length > 2)
    return { title: slice(line, 0, end), department: rest };
  return JAPANESE_TITLE.test(rest.text) ? { title: line } : { title: slice(line, 0, end), rest };
}

const isName = (text: string) =>
  (JAPANESE_NAME.test(text) || ROMAN_NAME.test(text)) && !/^(住所|電話|携帯|本社)/.test(text);

function nameMerit({ text, size }: Phrase, sheet: Sheet) {
  const isUsual = /^\p{sc=Han}[\p{sc=Han}々 ]+[\p{sc=Hira}]{0,3}$/u.test(text) && text.length <= 7;
  return size / sheet.size + (isUsual ? 0.3 : 0) - (namesTrade(text) || KANA.test(text) ? 0.6 : 0);
}

/** Kana, or failing that Latin letters, next to a name in kanji. */
function readingOf({ source, phrase }: Candidate, sheet: Sheet) {
  if (!isJapanese(phrase.text)) return undefined;
  const wholeRow = (line?: Phrase) =>
    line && join([line, ...sheet.rightOf(line).filter((next) => gapAcross(next, phrase) < 0)]);
  const near = [
    wholeRow(sheet.above(source, 1)),
    wholeRow(sheet.below(source, 1)),
    ...sheet.rightOf(source),
  ];
  const free = near
    .filter((line) => line !== undefined)
    .filter((line) => splitPosition(line).rest?.text === line.text);
  return free.find(({ text }) => KANA.test(text)) ?? free.find(({ text }) => ROMAN_NAME.test(text));
}
