import { paperSize, sizeInName } from '../paper.ts';
import { Rejection, type PrintOrder } from '../spooler.ts';
import { NO_PDF } from './client.ts';
import type { Attributes, Received, Typed } from './codec.ts';

const SIDES = {
  off: 'one-sided',
  'long-edge': 'two-sided-long-edge',
  'short-edge': 'two-sided-short-edge',
};

/** The printer attributes that `jobAttributes` reads. */
export const CAPABILITIES = [
  'copies-supported',
  'destination-uri-schemes-supported',
  'document-format-supported',
  'media-source-supported',
  'media-supported',
  'sides-supported',
];

function lacks(printer: Received, name: string, value: string): boolean {
  return printer.get(`${name}-supported`)?.includes(value) === false;
}

/** Printers drop a setting that they lack without a word, so look before sending. */
function demand(printer: Received, name: string, value: string): void {
  if (!lacks(printer, name, value)) return;
  const supported = printer.get(`${name}-supported`)!.join(', ');
  throw new Rejection(`The printer cannot do ${name} ${value}. It has: ${supported}.`);
}

/** Only for paper with a name. Label printers describe their rolls in too many ways to judge. */
function demandPaper(printer: Received, paper: string): void {
  const { width, height, pwgName } = paperSize(paper);
  const names = printer.get('media-supported')?.map(String) ?? [];
  function fits(name: string) {
    const size = sizeInName(name);
    // A name that does not spell out its size may be any paper.
    if (!size) return true;
    const spare = [size.width - width, size.height - height];
    return spare.every((mm) => mm > -2 && (mm < 2 || name.includes('_max_')));
  }
  if (!pwgName || names.length === 0 || names.some(fits)) return;
  throw new Rejection(`The printer cannot do paper ${paper}. It has: ${names.join(', ')}.`);
}

function media({ profile: { paper, tray }, kind }: PrintOrder): Attributes {
  const size = paper ? paperSize(paper) : undefined;
  if (size?.pwgName && !tray) return { media: ['keyword', size.pwgName] };
  if (!size && !tray) return {};

  const hundredths = (mm: number): Typed => ['integer', Math.round(mm * 100)];
  const collection: Attributes = {
    'media-size': size && [
      'collection',
      { 'x-dimension': hundredths(size.width), 'y-dimension': hundredths(size.height) },
    ],
    'media-source': tray ? ['keyword', tray] : undefined,
  };
  if (size && kind === 'label') {
    for (const side of ['top', 'bottom', 'left', 'right']) {
      collection[`media-${side}-margin`] = ['integer', 0];
    }
  }
  return { 'media-col': ['collection', collection] };
}

/** A fax machine speaks IPP FaxOut. CUPS fax queues and their back ends read `phone`. */
function recipient(faxTo: string, printer: Received): Attributes {
  if (!faxTo) return {};
  if (!printer.get('destination-uri-schemes-supported')?.includes('tel')) {
    return { phone: ['text', faxTo] };
  }
  return { 'destination-uris': ['collection', { 'destination-uri': ['uri', `tel:${faxTo}`] }] };
}

/** An order's settings in IPP. Throws a `Rejection` if the printer would not honour them. */
export function jobAttributes(order: PrintOrder, printer: Received): Attributes {
  const { paper, duplex, color, tray } = order.profile;
  if (lacks(printer, 'document-format', 'application/pdf')) throw new Rejection(NO_PDF);
  if (paper) demandPaper(printer, paper);
  if (duplex && duplex !== 'off') demand(printer, 'sides', SIDES[duplex]);
  if (tray) demand(printer, 'media-source', tray);
  const mostCopies = Number(printer.get('copies-supported')?.[1] ?? 1);
  if (order.copies > mostCopies) {
    throw new Rejection(`The printer cannot make ${order.copies} copies, only ${mostCopies}.`);
  }

  return {
    copies: ['integer', order.copies],
    'multiple-document-handling':
      order.copies > 1 ? ['keyword', 'separate-documents-collated-copies'] : undefined,
    sides: duplex && ['keyword', SIDES[duplex]],
    'print-color-mode': color && ['keyword', color],
    'print-scaling': order.kind === 'label' ? ['keyword', 'none'] : undefined,
    ...media(order),
    ...recipient(order.faxTo, printer),
  };
}
