// Values of plan limits as an operator types them: 200GiB, 7d, [30s,2m], 1,000.
import { DAY, HOUR, MINUTE } from '../core/time.ts';

const BYTE_UNITS = {
  ...{ B: 1, KB: 1e3, MB: 1e6, GB: 1e9, TB: 1e12 },
  ...{ KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30, TiB: 2 ** 40 },
};
const SECOND_UNITS = { s: 1, m: MINUTE, min: MINUTE, h: HOUR, d: DAY };
const DAY_UNITS = { d: 1, y: 365.25 };

function getUnits(limit: string): Record<string, number> {
  if (limit.includes('_bytes')) return BYTE_UNITS;
  if (limit.endsWith('_seconds')) return SECOND_UNITS;
  return limit.endsWith('_days') ? DAY_UNITS : {};
}

/** Parses `LIMIT=VALUE`. The plan's schema validates the result. */
export function parseLimitAssignment(assignment: string): [string, unknown] {
  const [, limit, text] = /^\s*(\w+)\s*=\s*(\S.*?)\s*$/.exec(assignment.normalize('NFKC')) ?? [];
  if (!limit || !text) {
    throw new Error(
      `"${assignment}" is not LIMIT=VALUE. Write values as in capacity_bytes=200GiB, ocr=false or intake_items=[20,200,1000].`,
    );
  }
  if (/^(true|false|null|\[\s*\])$/.test(text)) return [limit, JSON.parse(text)];
  const elements = /^\[(.*)\]$/.exec(text)?.[1]?.split(',');
  if (elements) return [limit, elements.map((element) => parseQuantity(limit, element.trim()))];
  const isGrouped = /^\d{1,3}(,\d{3})+(?![\d,])/.test(text);
  return [limit, parseQuantity(limit, isGrouped ? text.replaceAll(',', '') : text)];
}

function parseQuantity(limit: string, text: string) {
  const units = getUnits(limit);
  const [, number, unit] = /^(\d+(?:\.\d+)?(?:e[+-]?\d+)?)\s*([a-z]*)$/i.exec(text) ?? [];
  if (number && !unit) return Number(number);
  const factor = Object.entries(units).find(
    ([name]) => name.toLowerCase() === unit?.toLowerCase(),
  )?.[1];
  if (!factor) {
    const names = Object.keys(units).join(', ');
    const hint = names && ` with an optional unit (${names})`;
    throw new Error(`${limit}: "${text}" is not a number${hint}.`);
  }
  // Bytes and days are integers, and rounding a limit up deletes nothing early.
  return units === SECOND_UNITS ? Number(number) * factor : Math.ceil(Number(number) * factor);
}
