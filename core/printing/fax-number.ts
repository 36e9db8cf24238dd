/** Spaces, brackets, dots, and whatever a Japanese keyboard gives for a hyphen. */
const SEPARATORS = /[\s().・\p{Dash}ー]/gu;

/** Area codes and 0120 have ten digits in all. */
const TEN_DIGITS = /^0[1-9]{2}\d{7}$/;

/** 050, mobile and 0800 numbers have eleven. */
const ELEVEN_DIGITS = /^0([5789]0\d|60[1-9])\d{7}$/;

/** These look like area codes, but are paid or special services such as 0570 and 0990. */
const SERVICES = /^0(1[13-9]0|570|910|990)/;

/** The digits to dial, or null unless it is an ordinary number in Japan. */
export function foldFaxNumber(typed: string) {
  const digits = typed
    .normalize('NFKC')
    .replace(SEPARATORS, '')
    .replace(/^\+810?/, '0');
  const ordinary = TEN_DIGITS.test(digits) || ELEVEN_DIGITS.test(digits);
  return ordinary && !SERVICES.test(digits) ? digits : null;
}

export const lastFour = (digits: string) => digits.slice(-4);

export const maskFaxNumber = (digits: string) => digits && `******${lastFour(digits)}`;

/** Masks the number where a spooler's message quotes it. Its last four digits are enough for that. */
export function maskInText(text: string, digits: string) {
  if (!digits) return text;
  return text.replace(new RegExp(`\\d{6,}${lastFour(digits)}`, 'g'), maskFaxNumber);
}
