import { escapeMarkup } from '../text.ts';

/** HTML that is safe to send. Only `html` makes it. */
export interface Markup {
  markup: string;
}
export type Part = Markup | string | number | false | undefined | Part[];

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join('');
  if (typeof part === 'object') return part.markup;
  return part === false || part === undefined ? '' : escapeMarkup(String(part));
}

/** A template tag that escapes all that is not markup already. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: String.raw({ raw: strings }, ...parts.map(render)) };
}

export const STYLE = `
:root { color-scheme: light dark; font: 15px/1.6 system-ui, sans-serif; --line: #8884; }
body { margin: 0; }
main { max-width: 52rem; margin: auto; padding: 1rem; }
h1 { font-size: 1.4rem; }
h2 { font-size: 1.1rem; margin: 0 0 0.5rem; }
section { border: 1px solid var(--line); border-radius: 8px; padding: 1rem; margin: 1rem 0; }
iframe { width: 100%; height: 15rem; border: 0; }
table { width: 100%; border-collapse: collapse; margin-bottom: 0.5rem; }
td { border-bottom: 1px solid var(--line); padding: 0.4rem; overflow-wrap: anywhere; }
td:last-child { text-align: right; }
td form { display: inline; }
summary { cursor: pointer; padding: 0.2rem 0; }
form { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: 0.7rem; margin: 0.5rem 0; }
label { display: grid; align-content: end; }
label:has(textarea) { grid-column: 1 / -1; }
input, select, textarea, button { font: inherit; padding: 0.3rem 0.6rem; min-width: 0; }
button { grid-column: 1; justify-self: start; cursor: pointer; }
p, ul { margin: 0.3rem 0; overflow-wrap: anywhere; }
.good, .bad { border-left: 4px solid #2a2; padding-left: 0.7rem; }
.bad { border-color: #d33; }
.code { font: bold 2rem monospace; }
.log { font-size: 0.85rem; }
`;
