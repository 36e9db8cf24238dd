import type { Printer } from '../protocol/printers.ts';
import { oneLine } from './text.ts';

const EVENTS_KEPT = 30;

/** What the agent is doing, for its log and its settings page. */
export class Activity {
  readonly events: { at: Date; text: string }[] = [];
  /** Troubles that have not passed yet, by subject. */
  readonly problems = new Map<string, string>();
  connected = false;
  printers: Printer[] = [];
  #write: (line: string) => void;

  constructor(write: (line: string) => void = console.error) {
    this.#write = write;
  }

  note(subject: string, message: string): void {
    const event = { at: new Date(), text: oneLine(`${subject}: ${message}`, 1000) };
    this.events.unshift(event);
    this.events.splice(EVENTS_KEPT);
    this.#write(`${event.at.toISOString()} ${event.text}`);
  }

  /** Logs a trouble once, however often a retry meets it. */
  problem(subject: string, message: string): void {
    if (this.problems.get(subject) !== message) this.note(subject, message);
    this.problems.set(subject, message);
  }

  solved(subject: string): void {
    this.problems.delete(subject);
  }
}
