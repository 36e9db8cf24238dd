import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { build } from 'esbuild';

const BANNER = `#!/usr/bin/env node
// Cloud Paper agent (Apache-2.0). Needs Node 26 or later. Start with: node cloudpaper-agent.mjs --help`;

/** The packages inside the file ask for their notices to travel with it. */
async function notices(inputs: string[]): Promise<string> {
  const folders = inputs.flatMap(
    (path) => /^.*node_modules\/(zod|commander)\//.exec(path)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].map((folder) => readFile(join(folder, 'LICENSE'), 'utf8'));
  return `/* This file includes zod and commander.\n\n${(await Promise.all(texts)).join('\n')}*/\n`;
}

/** The whole agent as the text of one module. */
export async function buildAgent(): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [join(import.meta.dirname, `main${extname(import.meta.filename)}`)],
    inject: [join(import.meta.dirname, '../bin/setup/node-version.js')],
    absWorkingDir: process.cwd(),
    bundle: true,
    platform: 'node',
    // An old Node parses the whole file before it runs the version check at the top.
    target: 'es2022',
    format: 'esm',
    charset: 'utf8',
    minify: true,
    banner: { js: BANNER },
    metafile: true,
    write: false,
  });
  return outputFiles[0]!.text + (await notices(Object.keys(metafile.inputs)));
}

if (import.meta.main) {
  const path = process.argv[2] ?? 'dist/cloudpaper-agent.mjs';
  await mkdir(dirname(path), { recursive: true });
  const temporaryPath = `${path}.${process.pid}.tmp`;
  await writeFile(temporaryPath, await buildAgent(), { mode: 0o755 });
  await rename(temporaryPath, path);
  console.log(path);
}
