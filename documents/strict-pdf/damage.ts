import { isReference, type PdfObjects } from './objects.ts';

// qpdf gives the same exit status for a producer's quirk as for a file cut short, so its warnings
// are told apart by kind. A warning that is not listed here is harmless.

const FILE_DAMAGE = [
  /file is damaged|reconstruct|recovering damaged/,
  /loop detected (following xref|resolving object)/,
  /object stream.* (wrong type|not a stream|invalid|incorrect|contain itself|too large)|self-referential/,
  /Cross-reference stream data has the wrong size|unexpected xref entry type|impossibly large id/,
  /pages tree|page tree|ignoring page/i,
];

const OBJECT_DAMAGE = [
  /expected endstream|stream length|\/Length key|unable to recover/,
  /error decoding stream data|filter type is not|inconsistent with filters/,
  /unknown token|unexpected ([)>]|EOF|brace|array|dictionary|'endobj')|invalid character/,
  /EOF (found )?while reading|non-name object|parse error|error during parsing|error reading object/,
  /too many errors|giving up|deeply nested|limits error/,
  /supposed to be a stream|non-stream in an array/,
];

const HARMLESS = [
  // These tables only help a browser to show the first page early.
  /linearization (data|hint stream|dictionary)/,
  // qpdf says this for any warning from the JPEG decoder, even for the spare bytes that scanners
  // leave. A JPEG that is cut short draws another message.
  /JPEG data is corrupt/,
];

/** Whether any of qpdf's warnings means that readers may differ on what the pages show. */
export function showsDamage(warnings: string[], pdf: PdfObjects): boolean {
  const matchesAny = (kinds: RegExp[], warning: string) => kinds.some((kind) => kind.test(warning));
  const serious = warnings.filter((warning) => !matchesAny(HARMLESS, warning));
  if (serious.some((warning) => matchesAny(FILE_DAMAGE, warning))) return true;

  const damaged = serious.filter((warning) => matchesAny(OBJECT_DAMAGE, warning));
  if (damaged.length === 0) return false;
  const metadata = metadataObjects(pdf);
  return damaged.some((warning) => !metadata.has(`${/object (\d+ \d+)/.exec(warning)?.[1]} R`));
}

/** The title, the author, XMP and so on, unless the same object also serves as something else. */
function metadataObjects(pdf: PdfObjects): Set<string> {
  const info = pdf.dictionary(pdf.trailer['/Info']);
  const metadata = new Set<string>();
  const others = new Set<string>();
  for (const dictionary of pdf.dictionaries) {
    for (const [key, value] of Object.entries(dictionary)) {
      const isMetadata = key === '/Metadata' || key === '/Info' || dictionary === info;
      for (const reference of [value].flat().filter(isReference)) {
        (isMetadata ? metadata : others).add(reference);
      }
    }
  }
  return metadata.difference(others);
}

/** A file cut short inside a late update ends in objects, and readers show the older version. */
export function endsInUpdate(bytes: Buffer): boolean {
  const end = bytes.toString('latin1', Math.max(0, bytes.length - 2048));
  return /\d \d+ obj\b/.test(end.slice(end.lastIndexOf('startxref')));
}
