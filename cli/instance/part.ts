import { fork } from 'node:child_process';
import { extname } from 'node:path';
import type { DataFolder } from './data-folder.ts';
import type { Recipe } from './service.ts';

const MAIN = new URL(`../main${extname(import.meta.filename)}`, import.meta.url);

/** What `cloudpaper api` and `cloudpaper worker` send to their parent once they are ready. */
interface Report {
  engine?: string | null;
}

/** One of our own commands, run as a part of an instance. */
export class Part implements Recipe {
  readonly name: 'api' | 'worker';
  readonly stopMs = 15_000;
  readonly #data: DataFolder;
  readonly #variables: NodeJS.ProcessEnv;
  report?: Report;

  constructor(name: Part['name'], data: DataFolder, variables: NodeJS.ProcessEnv) {
    this.name = name;
    this.#data = data;
    this.#variables = variables;
  }

  spawn() {
    this.report = undefined;
    const inherited = Object.entries(process.env).filter(
      ([name]) => !name.startsWith('CLOUDPAPER_'),
    );
    return fork(MAIN, [this.name, '--data', this.#data.path], {
      env: { ...Object.fromEntries(inherited), ...this.#variables },
      // Warnings about libraries' internals are not the operator's to act on.
      execArgv: ['--no-deprecation'],
      detached: true,
      stdio: ['ignore', 2, 2, 'ipc'],
    }).on('message', (report: Report) => (this.report = report));
  }

  isReady() {
    return this.report !== undefined;
  }
}
