import { createHash } from 'node:crypto';
import { createWriteStream, type WriteStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import { parse as parseDisposition } from 'content-disposition';
import { koaBody, type ExtendedFormidableOptions } from 'koa-body';
import { Problem, storageFailed } from '../../core/problem.ts';
import type { Scratch } from '../../core/scratch.ts';
import { cleanFilename, type SentFile } from '../../core/stored-files.ts';
import type { Context } from './context.ts';
import { decodeUtf8 } from './utf8.ts';

type Part = Parameters<NonNullable<ExtendedFormidableOptions['onPart']>>[0] & {
  headers?: Record<string, string>;
};

export interface MultipartLimits {
  files: number;
  fileBytes: number;
  bodyBytes: number;
}

export interface Form {
  /** The files in parts named `file`, in the order sent. */
  files: SentFile[];
  fields: Record<string, string>;
}

const MIB = 1024 * 1024;

/** Text fields, part headers and parts that we ignore, which would otherwise grow in memory. */
const MAX_OTHER_BYTES = MIB;

/** Normalizing a file name takes quadratic time on combining marks. */
const MAX_DISPOSITION_BYTES = 16 * 1024;

/**
 * Streams a form's files into `scratch`. Formidable only splits the parts: its own file handling
 * loses their order, garbles names, checks sizes late and takes typed text fields for files.
 */
export async function readForm(
  ctx: Context,
  scratch: Scratch,
  limits: MultipartLimits,
): Promise<Form> {
  if (!ctx.is('multipart/form-data')) return { files: [], fields: {} };
  if (ctx.request.length > limits.bodyBytes) throw tooLarge('body', limits.bodyBytes);
  if (ctx.get('Content-Encoding')) throw broken();
  return new FormReader(ctx, scratch, limits).read();
}

class FormReader {
  readonly #ctx: Context;
  readonly #scratch: Scratch;
  readonly #limits: MultipartLimits;
  readonly #form: Form = { files: [], fields: Object.create(null) as Form['fields'] };
  readonly #streams: WriteStream[] = [];
  readonly #outcome = Promise.withResolvers<void>();
  #refused = false;
  #bodyBytes = 0;
  #fileBytes = 0;

  constructor(ctx: Context, scratch: Scratch, limits: MultipartLimits) {
    this.#ctx = ctx;
    this.#scratch = scratch;
    this.#limits = limits;
  }

  async read(): Promise<Form> {
    const { req } = this.#ctx;
    // Paused, so that counting does not start the flow before the parser listens.
    req.pause().on('data', (chunk: Buffer) => this.#count(chunk));
    if (req.destroyed) throw broken();
    // 'binary' keeps a character that spans two chunks whole until we decode it.
    const formidable = { encoding: 'binary', onPart: (part: Part) => this.#take(part) } as const;
    const parsing: unknown = koaBody({ multipart: true, formidable })(this.#ctx, async () => {});
    Promise.resolve(parsing).then(
      () => this.#outcome.resolve(),
      () => this.#refuse(broken()),
    );
    try {
      await this.#outcome.promise;
      await Promise.all(this.#streams.map((stream) => finished(stream))).catch((error) => {
        throw storageFailed(error);
      });
      return this.#form;
    } finally {
      await Promise.allSettled(this.#streams.map((stream) => finished(stream.destroy())));
    }
  }

  #refuse(problem: Problem) {
    this.#refused = true;
    this.#outcome.reject(problem);
    // The rest is read and dropped: many clients cannot see an answer while they are still sending.
    this.#ctx.req.unpipe().resume();
  }

  #count({ length }: Buffer) {
    if (this.#refused) return;
    const { bodyBytes } = this.#limits;
    if (this.#bodyBytes - this.#fileBytes > MAX_OTHER_BYTES) {
      this.#refuse(tooLarge('other', MAX_OTHER_BYTES));
    }
    if ((this.#bodyBytes += length) > bodyBytes) this.#refuse(tooLarge('body', bodyBytes));
  }

  #take(part: Part) {
    if (this.#refused) return;
    const disposition = part.headers?.['content-disposition'] ?? '';
    if (disposition.length > MAX_DISPOSITION_BYTES) return this.#refuse(createDispositionProblem());
    const header = this.#decode(disposition);
    const { name = '', filename } = parseDisposition(header, { multipart: true }).parameters;
    if (name === 'file') this.#takeFile(part, filename ?? '');
    else if (filename === undefined) this.#takeField(part, name);
    else this.#refuse(misnamedPart());
  }

  #takeField(part: Part, name: string) {
    const chunks: Buffer[] = [];
    part.on('data', (chunk: Buffer) => chunks.push(Buffer.from(chunk)));
    part.on('end', () => (this.#form.fields[name] = this.#decode(Buffer.concat(chunks))));
  }

  #takeFile(part: Part, filename: string) {
    if (this.#refused) return;
    if (this.#form.files.length === this.#limits.files) {
      return this.#refuse(tooManyFiles(this.#limits.files));
    }
    const { req } = this.#ctx;
    const path = this.#scratch.newPath();
    const file = { path, filename: cleanFilename(filename), size: 0, sentSha256: '' };
    const hash = createHash('sha256');
    const stream = createWriteStream(path, { mode: 0o600, highWaterMark: MIB })
      .on('error', (error) => this.#refuse(storageFailed(error)))
      .on('drain', () => req.resume())
      .on('finish', () => req.resume());
    this.#form.files.push(file);
    this.#streams.push(stream);

    part.on('data', (chunk: Buffer) => {
      if (this.#refused) return;
      this.#fileBytes += chunk.length;
      file.size += chunk.length;
      if (file.size > this.#limits.fileBytes) {
        return this.#refuse(tooLarge('file', this.#limits.fileBytes));
      }
      hash.update(chunk);
      // Copied, because the parser reuses its buffer for bytes that looked like a boundary.
      if (!stream.write(Buffer.from(chunk))) req.pause();
    });
    part.on('end', () => {
      file.sentSha256 = hash.digest('hex');
      stream.end();
    });
  }

  #decode(bytes: Buffer | string) {
    try {
      return decodeUtf8(bytes);
    } catch {
      this.#refuse(notUtf8());
      return '';
    }
  }
}

const SUBJECTS = {
  file: { en: 'A file', ja: 'ファイル' },
  body: { en: 'The body', ja: '本文' },
  other: { en: 'The part of the body that is not files', ja: '本文のファイル以外の部分' },
};

export function tooLarge(subject: keyof typeof SUBJECTS, bytes: number) {
  const { en, ja } = SUBJECTS[subject];
  const size = `${Math.floor(bytes / MIB)} MiB`;
  const sentence = { en: `${en} is over ${size}.`, ja: `${ja}が ${size} を超えています。` };
  return new Problem(413, sentence, { code: 'too_large' });
}

function tooManyFiles(most: number) {
  const sentence = {
    en: `Too many files: the limit for one request is ${most}.`,
    ja: `ファイルは 1 回に ${most} 個までです。`,
  };
  return new Problem(413, sentence, { code: 'too_many_files' });
}

function broken() {
  return new Problem(413, {
    en: 'The multipart body is broken, compressed or cut short.',
    ja: 'multipart の本文が壊れているか、圧縮されているか、途中で切れています。',
  });
}

function misnamedPart() {
  const sentence = {
    en: 'Every file must be in a part named "file".',
    ja: 'ファイルはすべて file という名前の項目に入れてください。',
  };
  return new Problem(422, sentence, { code: 'file' });
}

function notUtf8() {
  const sentence = {
    en: 'A file name or text field is not UTF-8. Convert it from Shift_JIS (Windows-31J) before sending.',
    ja: 'ファイル名か文字の項目が UTF-8 ではありません。Shift_JIS（Windows-31J）は UTF-8 にしてから送ってください。',
  };
  return new Problem(422, sentence, { code: 'file' });
}

function createDispositionProblem() {
  const sentence = {
    en: `A part's Content-Disposition must be at most ${MAX_DISPOSITION_BYTES} bytes.`,
    ja: `パートの Content-Disposition は ${MAX_DISPOSITION_BYTES} バイトまでです。`,
  };
  return new Problem(413, sentence, { code: 'too_large' });
}
