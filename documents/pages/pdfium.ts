import { readFile } from 'node:fs/promises';
import { PDFiumModule } from '@hyzyla/pdfium';

/** Stands in for Japanese fonts that a PDF names without embedding them. */
export const JAPANESE_FONT = new URL(
  import.meta.resolve('@expo-google-fonts/biz-udgothic/400Regular/BIZUDGothic_400Regular.ttf'),
);

type Call =
  | 'malloc'
  | 'free'
  | `FPDF_${'InitLibrary' | 'LoadCustomDocument' | 'GetLastError' | 'CloseDocument'}`
  | `FPDF_${'GetPageCount' | 'LoadPage' | 'ClosePage' | 'GetPageWidthF' | 'GetPageHeightF'}`
  | `FPDF_${'PageToDevice' | 'RenderPageBitmap'}`
  | `FPDFBitmap_${'CreateEx' | 'FillRect' | 'GetBuffer' | 'GetStride' | 'Destroy'}`
  | `FPDFPage_${'GetAnnotCount' | 'Flatten' | 'CountObjects' | 'GetObject'}`
  | `FPDFPageObj_${'GetType' | 'GetMatrix' | 'GetFillColor' | 'GetStrokeColor'}`
  | `FPDFFormObj_${'CountObjects' | 'GetObject'}`
  | `FPDFImageObj_${'GetImageFilterCount' | 'GetImageFilter' | 'GetImageDataRaw'}`
  | 'FPDFImageObj_GetImagePixelSize'
  | 'FPDFTextObj_GetTextRenderMode'
  | 'FPDFText_GetTextObject'
  | `FPDFPath_${'CountSegments' | 'GetPathSegment' | 'GetDrawMode'}`
  | `FPDFPathSegment_${'GetPoint' | 'GetType'}`
  | `FPDFText_${'LoadPage' | 'ClosePage' | 'CountChars' | 'GetUnicode' | 'IsGenerated'}`
  | `FPDFText_${'HasUnicodeMapError' | 'IsHyphen' | 'GetLooseCharBox' | 'GetMatrix'}`;

/** The package wraps little of PDFium, and no positions of text, so we call its C interface. */
interface Module {
  wasmExports: Record<Call, (...args: number[]) => number>;
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  HEAPF32: Float32Array;
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  addFunction(callback: (...args: number[]) => number, signature: string): number;
  removeFunction(pointer: number): void;
}

export const memory = (await PDFiumModule({})) as unknown as Module;
export const pdfium = memory.wasmExports;

// This is PDFium's own file system, in memory: it sees nothing of the host's.
memory.FS.mkdirTree('/usr/share/fonts');
memory.FS.writeFile('/usr/share/fonts/japanese.ttf', await readFile(JAPANESE_FONT));
pdfium.FPDF_InitLibrary();

/** Room for what a call returns through pointers, valid until the next call. */
export const OUT = pdfium.malloc(64);
export const floatOut = (index: number) => memory.HEAPF32[OUT / 4 + index]!;
export const integerOut = (index: number) => memory.HEAP32[OUT / 4 + index]!;
