import type { Cause } from '../refusals.ts';
import type { Dictionary, PdfObjects } from './objects.ts';

// Fonts, glyphs, destinations and tags have names of their author's choosing, so a key such as /JS
// or /AA proves nothing. Each rule looks at where a dictionary stands or at what it holds.

export const FORBIDDEN_FILTERS = new Map<string, Cause>([
  ['/JBIG2Decode', 'jbig2'],
  ['/JPXDecode', 'jpeg2000'],
  ['/JPX', 'jpeg2000'],
]);

const LINK_ACTIONS = names('GoTo URI');
const OTHER_ACTIONS = names(`
  GoToR GoToE GoToDp GoTo3DView Launch Thread Sound Movie Hide Named SubmitForm ResetForm
  ImportData SetOCGState Rendition Trans RichMediaExecute JavaScript
`);
const MEDIA = names('3D Movie Sound Screen RichMedia');

/** In order of how much the cause tells the sender: a form's fields are annotations too. */
const RULES: [Cause, (pdf: PdfObjects) => boolean][] = [
  ['encrypted', (pdf) => pdf.resolve(pdf.trailer['/Encrypt']) !== undefined],
  ['form', hasForm],
  ['script', hasScript],
  ['media', hasMedia],
  ['attachment', hasAttachment],
  ['external', hasExternalContent],
  ['action', hasAction],
  ['annotation', (pdf) => annotationTypes(pdf).some((type) => type !== '/Link')],
];

/** The first thing among a PDF's objects that the strict rules forbid. */
export function findForbidden(pdf: PdfObjects): Cause | undefined {
  return RULES.find(([, isBroken]) => isBroken(pdf))?.[0] ?? findForbiddenFilter(pdf);
}

function hasForm(pdf: PdfObjects): boolean {
  const form = pdf.dictionary(pdf.catalog['/AcroForm']);
  return (
    pdf.list(form['/Fields']).length > 0 ||
    pdf.list(form['/XFA']).length > 0 ||
    annotationTypes(pdf).includes('/Widget')
  );
}

function hasScript(pdf: PdfObjects): boolean {
  const isJavaScript = (action: Dictionary) =>
    pdf.name(action['/S']) === '/JavaScript' && (!isTag(action) || '/JS' in action);
  const isScriptLink = (action: Dictionary) => /^u:\s*javascript:/i.test(pdf.name(action['/URI']));
  // A printer would run it as a program.
  const isPostScript = (stream: Dictionary) =>
    [stream['/Subtype'], stream['/Subtype2']].some((type) => pdf.name(type) === '/PS');

  return (
    pdf.dictionaries.some((dictionary) => isJavaScript(dictionary) || isScriptLink(dictionary)) ||
    pdf.streams.keys().some(isPostScript) ||
    hasNamed(pdf, '/JavaScript')
  );
}

function hasMedia(pdf: PdfObjects): boolean {
  return (
    annotationTypes(pdf).some((type) => MEDIA.has(type)) ||
    pdf.streams.keys().some((stream) => MEDIA.has(pdf.name(stream['/Type'])))
  );
}

function hasAttachment(pdf: PdfObjects): boolean {
  const holdsFile = (files: Dictionary) =>
    ['/F', '/UF', '/DOS', '/Mac', '/Unix'].some((key) =>
      pdf.streams.has(pdf.dictionary(files[key])),
    );

  return (
    hasNamed(pdf, '/EmbeddedFiles') ||
    pdf.under('/EF').some(holdsFile) ||
    pdf.under('/AF').some((file) => '/F' in file || '/UF' in file) ||
    pdf.streams.keys().some((stream) => pdf.name(stream['/Type']) === '/EmbeddedFile')
  );
}

function hasExternalContent(pdf: PdfObjects): boolean {
  return pdf.streams
    .keys()
    .some((stream) => '/F' in stream || '/F' in pdf.dictionary(stream['/Ref']));
}

function hasAction(pdf: PdfObjects): boolean {
  const typeOf = (action: Dictionary) => pdf.name(action['/S']);
  const chainTypes = (starts: Dictionary[string][]) =>
    pdf.follow(starts, ['/Next']).map(typeOf).filter(Boolean);

  const outline = pdf.follow([pdf.catalog['/Outlines']], ['/First', '/Next']);
  const onClick = chainTypes([...annotations(pdf), ...outline].map((owner) => owner['/A']));
  // An opening view that is a destination is an array which starts with a page, not an action.
  const onOpen = chainTypes([pdf.catalog['/OpenAction']]);
  const onEvent = chainTypes(
    [...new Set(pdf.under('/AA'))].flatMap((events) => Object.values(events)),
  );

  return (
    onClick.some((type) => !LINK_ACTIONS.has(type)) ||
    onOpen.some((type) => type !== '/GoTo') ||
    onEvent.some((type) => LINK_ACTIONS.has(type) || OTHER_ACTIONS.has(type)) ||
    pdf.dictionaries.some(
      (dictionary) => OTHER_ACTIONS.has(typeOf(dictionary)) && !isTag(dictionary),
    )
  );
}

function findForbiddenFilter(pdf: PdfObjects): Cause | undefined {
  return pdf.streams
    .keys()
    .flatMap((stream) => pdf.list(stream['/Filter']))
    .map((filter) => FORBIDDEN_FILTERS.get(pdf.name(filter)))
    .find(Boolean);
}

function annotations(pdf: PdfObjects): Dictionary[] {
  const declared = pdf.dictionaries.filter((each) => pdf.name(each['/Type']) === '/Annot');
  return [...pdf.under('/Annots'), ...declared];
}

function annotationTypes(pdf: PdfObjects): string[] {
  return annotations(pdf).map((annotation) => pdf.name(annotation['/Subtype']));
}

/** Whether one of the document's name trees has an entry. Many producers write empty ones. */
function hasNamed(pdf: PdfObjects, tree: string): boolean {
  const root = pdf.dictionary(pdf.catalog['/Names'])[tree];
  return pdf.follow([root], ['/Kids']).some((node) => pdf.list(node['/Names']).length > 0);
}

/** In a tagged PDF, /S is a style's name. Unlike an action, a tag has a parent. */
function isTag(dictionary: Dictionary): boolean {
  return '/P' in dictionary;
}

function names(list: string): Set<string> {
  return new Set(list.match(/\w+/g)?.map((name) => `/${name}`));
}
