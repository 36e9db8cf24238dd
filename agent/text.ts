import { isUtf8 } from 'node:buffer';

/** Text from outside, made fit for a field of the protocol. */
export function oneLine(text: string, maxLength: number): string {
  return text
    .replace(/\p{Cc}+/gu, ' ')
    .trim()
    .slice(0, maxLength)
    .toWellFormed();
}

/** Japanese scanners and modems write Windows-31J where others write UTF-8. */
export function decodeName(bytes: Buffer): string {
  return new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'shift_jis').decode(bytes).normalize('NFC');
}

/** The digits of a telephone number however it was typed, or '' if it is not one. */
export function phoneDigits(text: string): string {
  const digits = text.normalize('NFKC').replace(/[\s().\p{Pd}ー−]/gu, '');
  return /^\+?\d{1,20}$/.test(digits) ? digits : '';
}

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
