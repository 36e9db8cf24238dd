import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import test from 'ava';
import { REFUSALS } from '../../documents/refusals.ts';
import { makeJpeg, makePdf, pdfStream, truncatedJpeg } from '../support/files.js';
import { openDesk } from './desk.js';

const { inspector, save } = openDesk();

const SCRIPT = '<< /S /JavaScript /JS (1) >>';
const URI = '/S /URI /URI (https://example.com/)';
const GO_TO = '/S /GoTo /D [0 /Fit]';
const IMAGE = '/Subtype /Image /Width 1 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceRGB';

const inCatalog = (catalog, ...objects) => makePdf({ catalog, objects });
const annotated = (entries, ...objects) =>
  makePdf({ page: `/Annots [<< /Rect [0 0 9 9] ${entries} >>]`, objects });
const linked = (action, ...objects) => annotated(`/Subtype /Link /A ${action}`, ...objects);
const outlined = (action) =>
  inCatalog(
    '/Outlines << /First 4 0 R >>',
    '<< /Title (a) /Next 5 0 R >>',
    `<< /Title (b) /A ${action} >>`,
  );
const using = (...objects) => makePdf({ page: '/Thumb 4 0 R', objects });
const drawing = (content) => makePdf({ content });
const inlineImage = (filter) => `BI /W 1 /H 1 /BPC 1 /CS /G ${filter} ID ( EI `;
const edit = (pdf, from, to) => Buffer.from(pdf.toString('latin1').replace(from, to), 'latin1');
const viaQpdf = (pdf, ...options) => execFileSync('qpdf', [save(pdf), ...options, '-']);
const jpegImage = (jpeg) => using(pdfStream(`${IMAGE} /Filter /DCTDecode`, jpeg));

const jpeg = await makeJpeg();
const withSpareBytes = Buffer.concat([
  jpeg.subarray(0, -2),
  Buffer.alloc(40, 1),
  jpeg.subarray(-2),
]);

const ACCEPTED = {
  'forbidden words as text': drawing(
    'BT (/JavaScript (BI) \\) /F /JBIG2Decode ID) Tj ET % /JPXDecode',
  ),
  'a web link': linked(`<< ${URI} >>`),
  'links that lead to each other': linked('4 0 R', `<< ${GO_TO} /Next [<< ${URI} >> 4 0 R] >>`),
  'an outline': outlined(`<< ${GO_TO} >>`),
  'an opening destination': inCatalog('/OpenAction [4 0 R /Fit]'),
  'an opening GoTo': inCatalog(`/OpenAction << ${GO_TO} >>`),
  'an empty form': inCatalog('/AcroForm << /Fields 4 0 R /DA (x) >>', '[]'),
  'empty containers': inCatalog(
    '/AF [] /AA << >> /Names << /EmbeddedFiles << /Names [] >> /JavaScript << >> >>',
  ),
  'a slide transition': makePdf({ page: '/Trans << /S /Wipe >>' }),
  'fonts named like forbidden keys': using(
    '<< /Font << /JS 3 0 R /AA 3 0 R /EF 3 0 R /AF 3 0 R >> >>',
  ),
  'a tag named like an action': inCatalog(
    '/StructTreeRoot 4 0 R',
    '<< /K << /S /Sound /P 4 0 R >> >>',
  ),
  'a plain inline image': drawing(inlineImage('')),
  'object streams': viaQpdf(makePdf(), '--object-streams=generate'),
  'false linearization hints': edit(viaQpdf(makePdf(), '--linearize'), /\/E \d/, '/E 9'),
  'bytes before the header': Buffer.concat([Buffer.from('\ufeff\r\n'), makePdf()]),
  'bytes after the end': Buffer.concat([makePdf(), Buffer.alloc(300)]),
  'a repeated key': inCatalog('/Lang (ja) /Lang (en)'),
  'an unused object at offset 0': edit(
    makePdf({ objects: ['null'] }),
    /((?:\d{10} 00000 n \n){3})\d{10}/,
    '$10000000000',
  ),
  'a wrong object count': edit(makePdf(), '/Size 6', '/Size 5'),
  'a scan with spare bytes in its JPEG': jpegImage(withSpareBytes),
  'XMP that does not decode': inCatalog(
    '/Metadata 4 0 R',
    pdfStream('/Type /Metadata /Filter /FlateDecode', 'xmp'),
  ),
  'XMP of the wrong length': edit(
    inCatalog('/Metadata 4 0 R', pdfStream('', '<x:xmpmeta/>')),
    '/Length 12',
    '/Length 10',
  ),
  'a broken title': edit(
    makePdf({ objects: ['<< /Title no quotes >>'] }),
    '/Root',
    '/Info 4 0 R /Root',
  ),
};

const REFUSED = {
  script: {
    'on opening': inCatalog(`/OpenAction ${SCRIPT}`),
    'under an escaped name': inCatalog('/OpenAction << /#53 /Java#53cript /J#53 (1) >>'),
    'inside an object stream': viaQpdf(linked('4 0 R', SCRIPT), '--object-streams=generate'),
    'after a link': linked(`<< ${URI} /Next [${SCRIPT}] >>`),
    'for the whole document': inCatalog(`/Names << /JavaScript << /Names [(a) ${SCRIPT}] >> >>`),
    'as an address': linked('<< /S /URI /URI (JavaScript:1) >>'),
    'in PostScript': using(pdfStream('/Subtype /PS', 'showpage')),
  },
  action: {
    'that launches a program': linked('<< /S /Launch /F (a) /P 1 >>'),
    'with an indirect type': linked('<< /S 4 0 R >>', '/GoToR'),
    'of an unknown type after a link': linked(`<< ${URI} /Next << /S /Novel >> >>`),
    'in the outline': outlined('<< /S /Novel >>'),
    'that opens a site on opening': inCatalog(`/OpenAction << ${URI} >>`),
    'that opens a site after the opening view': inCatalog(
      `/OpenAction << ${GO_TO} /Next << ${URI} >> >>`,
    ),
    'on a page event': makePdf({ page: `/AA << /O << ${URI} >> >>` }),
    'in a presentation step': makePdf({ page: '/PresSteps << /NA << /S /Hide >> >>' }),
  },
  form: {
    'with a field': inCatalog('/AcroForm << /Fields [4 0 R] >>', '<< /FT /Tx /T (a) >>'),
    'in XFA': inCatalog('/AcroForm << /Fields [] /XFA 4 0 R >>', pdfStream('', '<xdp/>')),
    'as a lone widget': annotated('/Subtype /Widget'),
  },
  attachment: {
    'in a nested name tree': inCatalog(
      '/Names << /EmbeddedFiles << /Kids [<< /Names [(a) << /F (a) >>] >>] >> >>',
    ),
    'associated with a page': makePdf({
      page: '/AF [<< /EF << /F 4 0 R >> >>]',
      objects: [pdfStream('', 'a')],
    }),
  },
  external: { 'as stream data': using(pdfStream(`${IMAGE} /F (picture.jpg)`)) },
  media: Object.fromEntries(
    ['3D', 'Movie', 'Sound', 'Screen', 'RichMedia'].map((type) => [
      type,
      annotated(`/Subtype /${type}`),
    ]),
  ),
  annotation: {
    'that is a stamp': annotated('/Subtype /Stamp'),
    'with an indirect type': annotated('/Subtype 4 0 R', '/Text'),
  },
  encrypted: {
    'with a password': viaQpdf(makePdf(), '--encrypt', 'user', 'owner', '256', '--'),
    'with restrictions only': viaQpdf(makePdf(), '--encrypt', '', 'owner', '256', '--'),
  },
  jbig2: {
    'as a filter': using(pdfStream(`${IMAGE} /Filter /JBIG2Decode`, 'a')),
    'behind references': using(
      pdfStream(`${IMAGE} /Filter 5 0 R`, '00>'),
      '[/AHx 6 0 R]',
      '/JBIG2Decode',
    ),
    'in a stream of the wrong length': edit(
      using(pdfStream(`${IMAGE} /Filter /JBIG2Decode`, 'abcdef')),
      '/Length 6',
      '/Length 2',
    ),
    'inline, after another image': drawing(inlineImage('') + inlineImage('/F /#4aBIG2Decode')),
  },
  jpeg2000: {
    'as a filter': using(pdfStream(`${IMAGE} /Filter [/JPXDecode]`, 'a')),
    'inline in a form with the usual compression': using(
      pdfStream('/Subtype /Form /Filter /FlateDecode', deflateSync(inlineImage('/F /JPXDecode'))),
    ),
    'inline in a compressed form': using(
      pdfStream('/Subtype /Form /Filter /Fl', deflateSync(inlineImage('/F [/JPXDecode]'))),
    ),
  },
  damaged: {
    'by being cut short': makePdf().subarray(0, -150),
    'by being cut short in an update': Buffer.concat([makePdf(), Buffer.from('6 0 obj\n<< /Ty')]),
    'by a shifted cross-reference table': edit(makePdf(), '1 0 obj', '% added line\n1 0 obj'),
    'by a wrong stream length': edit(drawing('0 0 m 9 9 l S'), '/Length 13', '/Length 10'),
    'by an image that does not inflate': using(
      pdfStream(`${IMAGE} /Filter /FlateDecode`, 'not deflated'),
    ),
    'by a scan that is cut short': jpegImage(await truncatedJpeg()),
    'by an unclosed string on a page': drawing('BT (open Tj ET'),
    'by a broken dictionary': makePdf({ page: '/Rotate ninety' }),
    'in an image that poses as metadata': makePdf({
      page: '/Metadata 4 0 R /Thumb 4 0 R',
      objects: [pdfStream('/Filter /Fl', 'bad')],
    }),
    'by a loop of pages': edit(makePdf(), '/Kids [4', '/Kids [2'),
    'by a missing page': edit(makePdf({ pages: 2 }), '6 0 R]', '9 0 R]'),
    'by a page that stands twice': edit(makePdf({ pages: 2 }), '6 0 R]', '4 0 R]'),
  },
  pageCount: {
    'too high': edit(makePdf(), '/Count 1', '/Count 7'),
    'too low': edit(makePdf({ pages: 3 }), '/Count 3', '/Count 1'),
  },
  noPages: { 'at all': makePdf({ pages: 0 }) },
  notPdf: { 'but an image': jpeg, 'but nothing': Buffer.alloc(0) },
};

for (const [name, pdf] of Object.entries(ACCEPTED)) {
  test(`accepts a PDF with ${name}`, async (t) => {
    t.deepEqual(await inspector.checkPdf(save(pdf)), {
      accepted: true,
      mime: 'application/pdf',
      pages: 1,
    });
  });
}

for (const [cause, cases] of Object.entries(REFUSED)) {
  for (const [name, pdf] of Object.entries(cases)) {
    test(`refuses as ${cause}: ${name}`, async (t) => {
      const verdict = await inspector.checkPdf(save(pdf));
      t.deepEqual(verdict, REFUSALS[cause]);
      t.is(verdict.code, 'pdf');
    });
  }
}

test('counts the pages of a long document', async (t) => {
  t.like(await inspector.checkPdf(save(makePdf({ pages: 321 }))), { pages: 321 });
});

test("a file's name has no say in its verdict", async (t) => {
  const path = save(ACCEPTED['a repeated key'], '@file is damaged 請求書.txt');
  t.like(await inspector.checkPdf(path), { accepted: true });
});

test('accepts the sample invoice', async (t) => {
  const sample = readFileSync(new URL('../../samples/invoice.pdf', import.meta.url));
  t.like(await inspector.checkPdf(save(sample)), { accepted: true, pages: 1 });
});
