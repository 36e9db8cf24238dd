import type { DocumentType } from '../document-type.ts';
import { slice, type Phrase } from '../page/phrase.ts';
import type { Cells } from './cells.ts';
import { isCode } from './column-kinds.ts';

const CODE = String.raw`([A-Z\d][A-Z\d./-]{3,})`;
const NAMED = '(?:品番|型番|型式|(?:商品)?コード|品目|SKU|Item|Part|Code|No|#)[ .:#]*';
/** The surest way to write a code beside a name comes first. */
const WAYS = [
  String.raw`[[(【<]? ?${NAMED}${CODE} ?[\])】>]?`,
  String.raw`[[(【<] ?${CODE} ?[\])】>]`,
  String.raw`^${CODE}(?: [/:-] |[ :/]|(?=[^ -~]))`,
  String.raw`(?: [/-])? ${CODE}$`,
  `^${CODE}$`,
].map((source) => new RegExp(source, 'd'));

/** Moves product codes out of the descriptions, where most lines have one there in the same way. */
export function withCodesOfDescriptions(lines: Cells[], { columns }: DocumentType): Cells[] {
  const [code, description] = ['product_code', 'description'].map((name) =>
    columns.find((column) => column.name === name),
  );
  if (!code || !description || lines.some((line) => line.has(code))) return lines;
  const find = (line: Cells, way: RegExp) =>
    (line.get(description) ?? []).flatMap((phrase) => {
      const match = way.exec(phrase.text);
      return match && isCode(match[1]!) ? { phrase, match } : [];
    })[0];
  const way = WAYS.find(
    (each, rank) =>
      lines.filter((line) => find(line, each)).length >=
      Math.max(rank < 2 ? 1 : 2, 0.7 * lines.length),
  );
  if (!way) return lines;

  return lines.map((line) => {
    const found = find(line, way);
    if (!found) return line;
    const { phrase, match } = found;
    const around = [slice(phrase, 0, match.index), slice(phrase, match.index + match[0].length)];
    const rest = line
      .get(description)!
      .flatMap((each): Phrase[] => (each === phrase ? around : [each]));
    const moved = new Map(line).set(code, [slice(phrase, ...match.indices![1]!)]);
    const words = rest.filter(({ text }) => text !== '');
    return words.length > 0 ? moved.set(description, words) : (moved.delete(description), moved);
  });
}
