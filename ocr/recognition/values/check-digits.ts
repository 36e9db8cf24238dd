const weighted = (digits: string, weights: [number, number]) =>
  [...digits].reverse().reduce((sum, digit, i) => sum + Number(digit) * weights[i % 2]!, 0);

/** T and 13 digits, of which the first checks the rest. It cannot tell 0 from 9. */
export function isValidRegistrationNumber(number: string): boolean {
  if (!/^T\d{13}$/.test(number)) return false;
  return Number(number[1]) === 9 - (weighted(number.slice(2), [1, 2]) % 9);
}

/** A JAN, EAN, UPC or case code, whose last digit checks the rest. */
export function isValidJan(code: string): boolean {
  return /^(\d{8}|\d{12,14})$/.test(code) && weighted(code, [1, 3]) % 10 === 0;
}
