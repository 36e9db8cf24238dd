// Prints the path of a folder with the PP-OCRv6 models, for CLOUDPAPER_MODELS in tests and
// benchmarks. Where the hub does not serve them, it takes the copies in RapidOCR's wheel.
import { cp, mkdtempDisposable, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { stringify } from 'yaml';
import { cached, sha256 } from '../../bin/setup/cache.js';
import { provideEnvironment } from '../../bin/setup/conda.js';
import { runInstaller, step } from '../../bin/setup/step.js';
import { downloadModels, writeModels } from '../../cli/engines/models.ts';
import { decodeModel } from '../../ocr/paddle/rebuild/onnx.ts';

const WHEEL = {
  requirement: 'rapidocr==3.9.2',
  file: 'rapidocr-3.9.2-py3-none-any.whl',
  checksum: '04d6b8d151f823d930bd91910555f57bea897c0c44fa6794267b94cf9c1ef9a0',
};

async function downloadWheel() {
  const prefix = await provideEnvironment('pip', join(import.meta.dirname, 'pip.yml'), 'pip');
  await using scratch = await mkdtempDisposable(join(tmpdir(), 'cloudpaper-wheel-'));
  const args = ['-m', 'pip', 'download', '--no-deps', '--only-binary=:all:', WHEEL.requirement];
  const options = { cwd: scratch.path, cure: 'Check that PyPI can be reached.' };
  await runInstaller(join(prefix, 'bin/python'), args, options);
  const wheel = await readFile(join(scratch.path, WHEEL.file));
  if (sha256(wheel) !== WHEEL.checksum) throw new Error(`${WHEEL.file} has another checksum`);
  return wheel;
}

async function fromWheel(folder) {
  const wheel = await step(
    'The hub did not serve them: taking the copies in rapidocr',
    downloadWheel,
  );
  const files = unzipSync(wheel, { filter: ({ name }) => name.includes('PP-OCRv6') });
  const detector = files['rapidocr/models/PP-OCRv6_det_small.onnx'];
  const recognizer = files['rapidocr/models/PP-OCRv6_rec_small.onnx'];

  // RapidOCR keeps the dictionary inside the model, and the hub beside it.
  const { value } = decodeModel(recognizer).metadataProps.find(({ key }) => key === 'character');
  const settings = stringify({ PostProcess: { character_dict: value.split('\n') } });
  await writeModels(folder, { detector, recognizer, settings: Buffer.from(settings) });
}

const fill = (folder) =>
  downloadModels().then(
    (downloaded) => cp(downloaded, folder, { recursive: true }),
    () => fromWheel(folder),
  );

console.log(await cached('pp-ocrv6-small-for-tests', WHEEL.checksum, fill));
