import { randomUUID } from 'node:crypto';
import { ItemKind } from '../../protocol/intake.ts';
import { PrinterKind } from '../../protocol/printers.ts';
import type { Activity } from '../activity.ts';
import type { Config, PrinterConfig } from '../config.ts';
import type { Identity } from '../home.ts';
import { addressOf } from '../printers/connect.ts';
import type { Session } from './actions.ts';
import { Controls, type Label } from './controls.ts';
import { html, type Markup } from './markup.ts';
import { WORDS, type Language, type Words } from './words.ts';

export interface View {
  config: Config;
  identity: Identity | undefined;
  activity: Activity;
  session: Session;
}

/** The settings page. It is plain forms, with no script. */
export class Page {
  #language: Language;
  #words: Words;
  #view: View;
  #ui: Controls;

  constructor(language: Language, view: View) {
    this.#language = language;
    this.#words = WORDS[language];
    this.#view = view;
    this.#ui = new Controls(language, view.session.failure);
  }

  settings(): Markup {
    const words = this.#words;
    const { notice, failure } = this.#view.session;
    return this.#ui.document(
      html`<main>
        <h1>${words.title}</h1>
        ${notice && html`<p class="good" role="status">${words[notice]}</p>`}
        ${failure && html`<p class="bad" role="alert">${words.failed}: ${failure.message}</p>`}
        ${this.#ui.section('status', html`<iframe src="status" title="${words.status}"></iframe>`)}
        ${[this.#pairing(), this.#printers(), this.#folders(), this.#scanners(), this.#modems()]}
      </main>`,
    );
  }

  /** A frame of its own, so that it can refresh while someone types. */
  status(): Markup {
    const words = this.#words;
    const { identity, activity, session } = this.#view;
    const state = activity.connected ? words.connected : words.disconnected;
    const headline = identity
      ? `${state}: ${identity.hub} (${identity.device_id})`
      : words.unpaired;
    const line = (good: boolean, text: string) =>
      html`<p class="${good ? 'good' : 'bad'}">${text}</p>`;
    const printers = activity.printers.map(({ name, state, reasons }) =>
      line(/idle|printing/.test(state), `${name}: ${[words.values[state], ...reasons].join(', ')}`),
    );
    const events = activity.events.map(
      ({ at, text }) => html`<li>${at.toLocaleString(this.#language)} ${text}</li>`,
    );
    return this.#ui.document(
      html`${session.code && html`<p>${words.code}<br /><span class="code">${session.code}</span></p>`}
        ${line(activity.connected, headline)} ${printers}
        ${[...activity.problems].map(([subject, text]) => line(false, `${subject}: ${text}`))}
        <p>${words.recent}</p>
        <ul class="log">
          ${events}
        </ul>`,
      html`<meta http-equiv="refresh" content="3" />`,
    );
  }

  #pairing(): Markup {
    const words = this.#words;
    const { identity, session } = this.#view;
    const area = (label: Label, text = '') =>
      html`<label>${words[label]}<textarea name="${label}" rows="3">${text}</textarea></label>`;
    const forms = html`${this.#ui.form('pair', 'getCode', [this.#ui.input('pair', 'hub', 'https://')])}
      <details ${session.request && 'open'}>
        <summary>${words.byPaste}</summary>
        ${this.#ui.form('request', 'makeRequest', [])}
        ${this.#ui.form('bundle', 'save', [
          session.request && area('request', session.request),
          area('bundle'),
        ])}
      </details>`;
    const open = session.request && 'open';
    const folded = html`<details ${open}>
      <summary>${words.pairAgain}</summary>
      ${forms}
    </details>`;
    return this.#ui.section('pairing', identity ? folded : forms);
  }

  #printers(): Markup {
    const { values } = this.#words;
    const { printers } = this.#view.config;
    const rows = printers.flatMap((printer) => [
      this.#ui.row(
        [printer.name, values[printer.kind], addressOf(printer.connection)],
        printer.kind !== 'fax' &&
          this.#ui.button('test', 'testPage', { name: printer.name, request_id: randomUUID() }),
        this.#ui.removeButton('printers', printer.name),
      ),
      ...this.#profileRows(printer),
    ]);
    const system = process.platform === 'win32' ? 'windows' : 'cups';
    const printer = this.#ui.adder('printer', 'add', (input, select) => [
      input('name'),
      select('type', ['ipp', system, 'folder']),
      input('address', 'ipp://192.168.1.20/ipp/print'),
      select('kind', PrinterKind.options),
      input('paper'),
      input('dialPrefix'),
    ]);
    const profile = this.#ui.adder('profile', 'profiles', (input, select) => [
      this.#ui.select(
        'profile',
        'printer',
        printers.map(({ name }) => [name, name]),
      ),
      input('name', 'default'),
      input('paper'),
      select('duplex', ['', 'off', 'long-edge', 'short-edge']),
      select('color', ['', 'color', 'monochrome']),
      input('tray'),
    ]);
    return this.#ui.section(
      'printers',
      this.#ui.table(rows),
      printer,
      printers.length > 0 && profile,
    );
  }

  #profileRows({ name: printer, profiles }: PrinterConfig): Markup[] {
    const { values } = this.#words;
    return profiles.map(({ name, paper, duplex, color, tray }) => {
      const settings = [paper, duplex && values[duplex], color && values[color], tray];
      return this.#ui.row(
        ['', name, settings.filter(Boolean).join(', ') || values['']],
        name !== 'default' && this.#ui.button('remove-profile', 'remove', { printer, name }),
      );
    });
  }

  #folders(): Markup {
    const rows = this.#view.config.folders.map(({ name, path, inbox }) =>
      this.#ui.row([name, path, `→ ${inbox}`], this.#ui.removeButton('folders', name)),
    );
    const adder = this.#ui.adder('folder', 'add', (input, select) => [
      [input('path'), input('inbox'), input('name')],
      select('kind', ItemKind.options),
      select('after', ['move', 'keep']),
      input('settle'),
      input('callerPattern', '*_{caller}_*'),
    ]);
    return this.#ui.section('folders', this.#ui.table(rows), adder);
  }

  #scanners(): Markup {
    const rows = this.#view.config.scanners.map(({ name, device, inbox }) =>
      this.#ui.row(
        [name, device, `→ ${inbox}`],
        this.#ui.button('scan', 'scan', { name }),
        this.#ui.removeButton('scanners', name),
      ),
    );
    const adder = this.#ui.adder('scanner', 'add', (input) => [
      [input('name'), input('device'), input('inbox')],
      [input('resolution', '300'), input('mode'), input('source')],
    ]);
    return this.#ui.section('scanners', this.#ui.table(rows), adder);
  }

  #modems(): Markup {
    const rows = this.#view.config.modems.map(({ name, device }) =>
      this.#ui.row([name, device], this.#ui.removeButton('modems', name)),
    );
    const adder = this.#ui.adder('modem', 'add', (input) => [
      input('name'),
      input('device', process.platform === 'win32' ? 'COM3' : '/dev/ttyACM0'),
      input('init', 'AT+VCID=1'),
    ]);
    return this.#ui.section(
      'modems',
      html`<p>${this.#words.modemNote}</p>`,
      this.#ui.table(rows),
      adder,
    );
  }
}
