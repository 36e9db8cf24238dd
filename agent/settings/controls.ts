import type { Section } from '../config.ts';
import type { Session } from './actions.ts';
import { html, type Markup, type Part } from './markup.ts';
import { WORDS, type Language, type Words } from './words.ts';

export type Label = Exclude<keyof Words, 'values'>;
type Input = (name: Label, example?: string) => Markup;
type Select = (name: Label, choices: (keyof Words['values'])[]) => Markup;

/** The pieces of the settings page. A form that failed comes back as it was typed. */
export class Controls {
  #language: Language;
  #words: Words;
  #failure: Session['failure'];

  constructor(language: Language, failure: Session['failure']) {
    this.#language = language;
    this.#words = WORDS[language];
    this.#failure = failure;
  }

  document(body: Markup, head?: Markup): Markup {
    return html`<!doctype html>
      <html lang="${this.#language}">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width" />
          <title>${this.#words.title}</title>
          <link rel="stylesheet" href="style.css" />
          ${head}
        </head>
        <body>
          ${body}
        </body>
      </html>`;
  }

  section(title: Label, ...content: Part[]): Markup {
    return html`<section>
      <h2>${this.#words[title]}</h2>
      ${content}
    </section>`;
  }

  table(rows: Markup[]): Part {
    return (
      rows.length > 0 &&
      html`<table>
        ${rows}
      </table>`
    );
  }

  row(cells: string[], ...buttons: Part[]): Markup {
    return html`<tr>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
      <td>${buttons}</td>
    </tr>`;
  }

  form(action: string, button: Label, fields: Part[]): Markup {
    return html`<form method="post" action="${action}">
      ${fields}<button>${this.#words[button]}</button>
    </form>`;
  }

  button(action: string, label: Label, values: Record<string, string>): Markup {
    const hidden = Object.entries(values).map(
      ([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`,
    );
    return this.form(action, label, hidden);
  }

  removeButton(section: Section, name: string): Markup {
    return this.button('remove', 'remove', { section, name });
  }

  /** A form that stays folded until it is wanted. */
  adder(action: string, title: Label, fields: (input: Input, select: Select) => Part[]): Markup {
    const input: Input = (name, example) => this.input(action, name, example);
    const select: Select = (name, choices) => {
      const options = choices.map((choice) => [choice, this.#words.values[choice]] as const);
      return this.select(action, name, options);
    };
    return html`<details ${this.#failure?.action === action && 'open'}>
      <summary>${this.#words[title]}</summary>
      ${this.form(action, 'save', fields(input, select))}
    </details>`;
  }

  input(action: string, name: Label, example?: string): Markup {
    return html`<label>
      ${this.#words[name]}
      <input name="${name}" value="${this.#typed(action, name)}" placeholder="${example}" />
    </label>`;
  }

  select(action: string, name: Label, choices: (readonly [value: string, text: string])[]): Markup {
    const options = choices.map(([value, text]) => {
      const selected = value === this.#typed(action, name) && 'selected';
      return html`<option value="${value}" ${selected}>${text}</option>`;
    });
    return html`<label
      >${this.#words[name]}<select name="${name}">
        ${options}
      </select></label
    >`;
  }

  #typed(action: string, name: string): string | undefined {
    return this.#failure?.action === action ? this.#failure.fields[name] : undefined;
  }
}
