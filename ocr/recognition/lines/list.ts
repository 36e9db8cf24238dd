import type { DocumentType } from '../document-type.ts';
import { join, slice, type Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import type { Cells } from './cells.ts';
import { UNIT } from './column-kinds.ts';

const BULLET = /^(?:[・●○◆◇■□*-]|\(?\d{1,2} ?[.)]|\d{1,2}(?= \D))? ?/;
const COUNT_AT_END = /(?:[ …・.:×x]|数量|Qty){1,12}(\d[\d,]{0,6}) ?([\p{L}ー]{1,5})?$/du;

/** Goods that a letter lists with no header: a name, and at its end a count with its unit. */
export function findListedLines(sheet: Sheet, { columns }: DocumentType) {
  const column = (name: string) => columns.find((each) => each.name === name);
  const [description, quantity] = [column('description'), column('quantity')];
  if (!description || !quantity) return [];
  return sheet.rows.flatMap((row): { cells: Cells; phrases: Phrase[] }[] => {
    const line = join(row);
    const count = COUNT_AT_END.exec(line.text);
    const isCounted = count && (UNIT.test(count[2] ?? '') || /[×x]|数量|Qty/.test(count[0]));
    if (
      !isCounted ||
      /[。:]|枚数|本紙|\d ?[年月]|合計/.test(
        line.text.slice(0, count.index).replace(/(品番|型番|コード) ?:/, ''),
      )
    )
      return [];
    const name = slice(line, BULLET.exec(line.text)![0].length, count.index);
    if (!/\p{L}{2}/u.test(name.text)) return [];
    const cells: Cells = new Map([
      [description, [name]],
      [quantity, [slice(line, count.indices![1]![0])]],
    ]);
    return [{ cells, phrases: row }];
  });
}
