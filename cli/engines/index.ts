import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { provideEnvironment } from '../../bin/setup/conda.js';
import { inProject } from '../../bin/setup/folders.js';
import type { Engines, PaddleSetup, TesseractSetup } from '../../ocr/engine.ts';
import { paddleReads, tesseractLanguages } from '../../ocr/languages.ts';
import { chosenModels, downloadModels, prepareModels } from './models.ts';
import { findRuntimeLoadError, provideRuntime, RUNTIME_PLATFORMS } from './runtime.ts';

/** Provides each engine once. After a failure, the next page tries again. */
function once<T>(provide: () => Promise<T>) {
  let provided: Promise<T> | undefined;
  return () =>
    (provided ??= provide().catch((error: unknown) => {
      provided = undefined;
      throw error;
    }));
}

interface EngineOptions {
  platform?: string;
  installRuntime?: () => Promise<string>;
  printNotice?: (text: string) => void;
}

/** Installs PP-OCRv6, or returns why this machine cannot use it. */
async function installPaddle({
  platform = `${process.platform}-${process.arch}`,
  installRuntime = provideRuntime,
}: EngineOptions): Promise<PaddleSetup | string> {
  if (!RUNTIME_PLATFORMS.includes(platform)) return `ONNX Runtime has no build for ${platform}.`;

  const chosen = chosenModels();
  let models;
  try {
    models = await prepareModels(chosen ?? (await downloadModels()));
  } catch (error) {
    if (chosen) throw error;
    return (
      `the PP-OCRv6 models could not be had (${(error as Error).message}). ` +
      'Allow huggingface.co, or set CLOUDPAPER_MODELS to a copy of the models (docs/reading.md), and start again.'
    );
  }

  const runtime = await installRuntime();
  const loadError = await findRuntimeLoadError(runtime);
  if (loadError) return `ONNX Runtime in ${runtime} does not load on this machine (${loadError}).`;
  return { name: 'pp-ocrv6-small', runtime, models };
}

const provideTesseract = once(() =>
  provideEnvironment('tesseract', inProject('cli/engines/tesseract.yml'), 'Tesseract'),
);

async function getTesseractSetup(lang: string): Promise<TesseractSetup> {
  const prefix = await provideTesseract();
  const data = join(prefix, 'share/tessdata');
  const languages = tesseractLanguages(lang);
  const unknown = languages.find((name) => !existsSync(join(data, `${name}.traineddata`)));
  if (unknown !== undefined) {
    throw new Error(
      `There is no language "${unknown}". Use ja, en or one of Tesseract's codes, such as deu or kor, joined by +.`,
    );
  }
  return { name: 'tesseract', program: join(prefix, 'bin/tesseract'), data, languages };
}

/** PP-OCRv6 for Japanese and English where it can run, and otherwise Tesseract. */
export function createEngines(options: EngineOptions = {}): Engines {
  const { printNotice = console.error } = options;
  const getPaddleSetup = once(async () => {
    const result = await installPaddle(options);
    if (typeof result !== 'string') return result;
    printNotice(`Reading with Tesseract, which makes more mistakes, because ${result}`);
    return undefined;
  });
  return {
    async provide(lang) {
      const paddle = paddleReads(lang) ? await getPaddleSetup() : undefined;
      return paddle ?? getTesseractSetup(lang);
    },
  };
}

export const engines = createEngines();
