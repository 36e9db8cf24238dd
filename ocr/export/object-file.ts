import { closeSync, openSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import type { Dictionary, Value } from '../../documents/strict-pdf/objects.ts';

export interface Header {
  jsonversion: number;
  pdfversion: string;
  maxobjectid: number;
}

const NEW_PDF: Header = { jsonversion: 2, pdfversion: '1.5', maxobjectid: 0 };

/** PDF objects, written one by one in qpdf's JSON, from which qpdf makes or changes a PDF. */
export class ObjectFile {
  readonly #file: number;
  #lastId: number;
  #separator = '';

  /** `header` is that of the PDF to be changed, as qpdf gave it. */
  constructor(path: string, header = NEW_PDF) {
    this.#file = openSync(path, 'w', 0o600);
    this.#lastId = header.maxobjectid;
    writeFileSync(this.#file, `{"qpdf":[${JSON.stringify(header)},{`);
  }

  /** A reference to an object that is to be set later. */
  reserve(): string {
    return `${++this.#lastId} 0 R`;
  }

  set(reference: string, value: Value): string {
    this.#write(`obj:${reference}`, { value });
    return reference;
  }

  add(value: Value): string {
    return this.set(this.reserve(), value);
  }

  /** The data is compressed here, unless `dict` says that it already is. */
  addStream(data: Buffer | string, dict: Dictionary = {}): string {
    const reference = this.reserve();
    const stored = '/Filter' in dict ? Buffer.from(data) : deflateSync(data);
    const stream = {
      dict: { '/Filter': '/FlateDecode', ...dict },
      data: stored.toString('base64'),
    };
    this.#write(`obj:${reference}`, { stream });
    return reference;
  }

  setTrailer(value: Dictionary): void {
    this.#write('trailer', { value });
  }

  [Symbol.dispose](): void {
    try {
      writeFileSync(this.#file, '}]}');
    } finally {
      closeSync(this.#file);
    }
  }

  #write(key: string, entry: unknown) {
    writeFileSync(this.#file, `${this.#separator}"${key}":${JSON.stringify(entry)}`);
    this.#separator = ',';
  }
}
