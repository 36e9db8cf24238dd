const LINE = 30;
const PITCH = 48;

/**
 * A read page from a sketch. Bars share a row out evenly, `#` before a cell makes it large, and
 * `~0.6` after it sets its confidence.
 */
export function page(sketch, { number = 1, width = 1500, source = 'ocr' } = {}) {
  const lines = sketch.split('\n').flatMap((row, index) =>
    row.split('|').flatMap((cell, column, cells) => {
      const [, large, text, confidence = 1] = /^(#?)(.*?)(?:~([\d.]+))?$/.exec(cell.trim());
      if (!text) return [];
      const size = large ? 1.5 * LINE : LINE;
      const ems = [...text].reduce((sum, each) => sum + (each > '\u2e80' ? 0.9 : 0.5), 0);
      const left = 80 + (column * width) / cells.length;
      const box = [left, 100 + index * PITCH - size / 2, ems * size, size].map(Math.round);
      return { text, box, confidence: Number(confidence) };
    }),
  );
  const text = lines.map((line) => line.text).join('\n');
  return {
    page: number,
    status: 'done',
    source,
    width: width + 160,
    height: 2339,
    text,
    lines,
    tables: [],
    codes: [],
  };
}

export const till = (sketch) => page(sketch, { width: 700 });

export const valuesOf = ({ fields }) =>
  Object.fromEntries(Object.entries(fields).map(([name, { value }]) => [name, value]));

export const linesOf = ({ line_items }) =>
  line_items.map((item) =>
    Object.fromEntries(Object.keys(item.cells).map((name) => [name, item[name]])),
  );

export const INVOICE = `
  | #請 求 書 |
  | | 請求書番号：A-1024
  みほん工業株式会社 経理部 御中 | | 発行日：令和8年3月31日
  東京都港区芝1-2-3 | |
  TEL 03-0000-1111 | |

  | | 株式会社あおい商会
  | | 大阪府堺市北区本町4-5-6
  | | TEL 072-000-2222 FAX 072-000-3333
  | | 登録番号 T7123456789012
  ご請求金額 | ¥13,840- | |
  お支払期限 | 2026/4/30 | |

  品名 | 数量 | 単価 | 税率 | 金額
  コピー用紙 | 10箱 | 1,000 | 10% | 10,000
  緑茶 | 30 | 100 | 8% | 3,000
  値引 | | | 10% | ▲364
  | | | 小計 | 12,636
  | | 10%対象 9,636 | 消費税 | 964
  | | 8%対象 3,000 | 消費税 | 240
  | | | 合計 | 13,840
  お振込先：みほん銀行 本店 普通 1234567`;

export const ORDER = `
  2026/12/29 09:41 FAX 072-000-3333 | P.001
  | #FAX注文書 |
  みほん工業株式会社 行 | | 注文日 2026年12月28日
  貴社名 | 有限会社ひので食品 | |
  FAX番号 | 072-000-3333 | |
  納品希望日 | 1月6日 | |

  No | 商品コード | JAN | 商品名 | 数量
  1 | AB-100 | 4901234567894 | 濃口醤油 | 12
  2 | AB-205 | 49012347 | 料理酒 | 3
  3 | 77001 | | みりん | 100
  備考：午前中にお願いします。`;
