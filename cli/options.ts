import { InvalidArgumentError, Option, type Command } from 'commander';

export const OCR_MODES = ['text', 'text+tables', 'text+tables+recognize'];

export const choice = (flags: string, description: string, choices: string[]) =>
  new Option(flags, description).choices(choices);

export const captureOption = () =>
  choice('--capture <kind>', 'flat pages, photos of paper, or either', ['auto', 'scan', 'photo']);

export const langOption = () =>
  new Option('--lang <lang>', 'ja+en, ja, en or a Tesseract language');

export interface ConfirmationOptions {
  confirmDelete?: number;
}

export const createConfirmationOption = () =>
  new Option('--confirm-delete <count>', 'the number of items that this deletes').argParser(number);

/** A subcommand that works in one tenant. */
export const inTenant = (parent: Command, usage: string, description: string) =>
  parent.command(usage).description(description).option('--tenant <ref>', 'the tenant', 'main');

export function number(text: string) {
  const value = Number(text.normalize('NFKC'));
  if (text.trim() === '' || Number.isNaN(value))
    throw new InvalidArgumentError('It must be a number.');
  return value;
}

export const commaList = (text: string) => text.split(/[\s,、，]+/).filter(Boolean);

export const repeatable = (text: string, earlier: string[] = []) => [...earlier, text];

/** Unix seconds, or a date and time with the year first. Without a zone it is local time. */
export function time(given: string) {
  const text = given.normalize('NFKC').trim();
  if (/^\d{9,11}$|^0$/.test(text)) return new Date(Number(text) * 1000);
  // With slashes, a date alone is local midnight. With hyphens it would be UTC's.
  const date = new Date(text.includes('T') ? text : text.replace(/^(\d+)\D(\d+)\D/, '$1/$2/'));
  if (/^\d{4}\D\d\d?\D\d/.test(text) && !Number.isNaN(date.getTime())) return date;
  throw new InvalidArgumentError('Write it as 2026-03-31, "2026-03-31 09:00" or in Unix seconds.');
}

/** An action that loads its module only when it runs, which keeps every other command quick. */
export function lazy<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => Promise<unknown>>>,
  name: Name,
) {
  return async function (this: Command) {
    const args = [...(this.processedArgs as unknown[]), this.optsWithGlobals()] as never[];
    await (await load())[name](...args);
  };
}
