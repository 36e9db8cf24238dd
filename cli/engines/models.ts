import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { cached, download, sha256 } from '../../bin/setup/cache.js';
import { step } from '../../bin/setup/step.js';

/** A models folder holds these, named as on huggingface.co/PaddlePaddle. */
const MODEL_FILES = {
  detector: {
    path: 'PP-OCRv6_small_det_onnx/inference.onnx',
    revision: '28fe5895c24fd108c19eb3e8479f4ab385fbfc62',
    checksum: 'd73e0058b7a8086bbd57f3d10b8bcd4ff95363f67e06e2762b5e814fe9c9410e',
  },
  recognizer: {
    path: 'PP-OCRv6_small_rec_onnx/inference.onnx',
    revision: 'b8f84f0b80c529de40b4fbb3544b84fa7233a513',
    checksum: '5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634',
  },
  settings: {
    path: 'PP-OCRv6_small_rec_onnx/inference.yml',
    revision: 'b8f84f0b80c529de40b4fbb3544b84fa7233a513',
    checksum: 'ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1',
  },
};

export type ModelFiles = Record<keyof typeof MODEL_FILES, Uint8Array>;

/** The folder that the operator chose, if any. A wrong one is an error, not a reason to fall back. */
export function chosenModels(): string | undefined {
  if (!process.env.CLOUDPAPER_MODELS) return undefined;
  const folder = resolve(process.env.CLOUDPAPER_MODELS);
  const paths = Object.values(MODEL_FILES).map(({ path }) => path);
  const missing = paths.filter((path) => !existsSync(join(folder, path)));
  if (missing.length === 0) return folder;
  throw new Error(
    `CLOUDPAPER_MODELS is ${folder}, which lacks ${missing.join(', ')}. ` +
      'Copy them from huggingface.co/PaddlePaddle, or unset CLOUDPAPER_MODELS.',
  );
}

export function downloadModels(): Promise<string> {
  return cached('pp-ocrv6-small', JSON.stringify(MODEL_FILES), (folder) =>
    step('Downloading the PP-OCRv6 models, 31 MB (first time only)', async () => {
      const detector = await fromHub(MODEL_FILES.detector);
      const recognizer = await fromHub(MODEL_FILES.recognizer);
      const settings = await fromHub(MODEL_FILES.settings);
      await writeModels(folder, { detector, recognizer, settings });
    }),
  );
}

function fromHub({ path, revision, checksum }: typeof MODEL_FILES.detector) {
  const [repository, file] = path.split('/');
  const url = `https://huggingface.co/PaddlePaddle/${repository}/resolve/${revision}/${file}`;
  return download(url, checksum);
}

export async function writeModels(folder: string, files: ModelFiles): Promise<void> {
  for (const [part, { path }] of Object.entries(MODEL_FILES)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), files[part as keyof ModelFiles]);
  }
}

/** The folder that holds the published models of `folder`, rebuilt as the engine runs them. */
export async function prepareModels(folder: string): Promise<string> {
  const files: ModelFiles = {
    detector: await readFile(join(folder, MODEL_FILES.detector.path)),
    recognizer: await readFile(join(folder, MODEL_FILES.recognizer.path)),
    settings: await readFile(join(folder, MODEL_FILES.settings.path)),
  };
  // The result depends on the code that rebuilds them as much as on the models.
  const recipe = join(import.meta.dirname, '../../ocr/paddle/rebuild');
  const sources = await Promise.all(
    (await readdir(recipe)).map((name) => readFile(join(recipe, name))),
  );
  const version = [...Object.values(files), ...sources].map(sha256).join();

  return cached('pp-ocrv6-rebuilt', version, async (target) => {
    const { rebuildModels } = await import('../../ocr/paddle/rebuild/index.ts');
    await mkdir(target);
    await rebuildModels(files, target);
  });
}
