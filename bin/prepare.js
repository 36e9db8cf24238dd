// npm's `prepare` hook. It builds dist/ for a tarball, or for a project that installs this one from
// git. A checkout runs its source, so `npm install` there builds nothing.
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import './setup/node-version.js';

const { inProject } = await import('./setup/folders.js');
const { launch } = await import('./setup/launch.js');

const { npm_command: command = '', INIT_CWD: calledFrom = '.' } = process.env;
const calledHere = (realpathSync(calledFrom) + sep).startsWith(inProject(''));

if (['pack', 'publish'].includes(command) || !calledHere) {
  await launch(process.execPath, [inProject('bin/build.js')], { needsOnlyNode: true });
}
