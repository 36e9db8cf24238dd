// Runs a copy of the launcher in a project whose `npm` is a stub that the test controls.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import test from 'ava';
import { inProject, scratchFolder } from '../integration/programs.js';
import { until } from '../support/wait.js';

// Like npm, it trusts a package directory that exists.
const NPM_STUB = `#!/bin/sh
echo $$ >> npm-pids
[ -d node_modules/example ] && exit 0
mkdir -p node_modules/example
while [ -e block-npm ]; do sleep 0.05; done
touch node_modules/example/index.js
`;

function createProject(t) {
  const directory = scratchFolder(t);
  const getPath = (name) => join(directory, name);
  for (const name of ['bin', 'network']) {
    cpSync(inProject(name), getPath(name), { recursive: true });
  }
  for (const name of ['cli', 'runtime']) mkdirSync(getPath(name));
  writeFileSync(getPath('package.json'), '{"type": "module"}');
  writeFileSync(getPath('package-lock.json'), '{}');
  writeFileSync(getPath('cli/main.ts'), "import '../node_modules/example/index.js';");
  writeFileSync(getPath('runtime/npm'), NPM_STUB, { mode: 0o755 });
  writeFileSync(getPath('block-npm'), '');
  // The launcher takes npm from beside process.execPath.
  const setExecPath = `process.execPath = ${JSON.stringify(getPath('runtime/node'))}`;
  writeFileSync(getPath('runtime/node'), `#!/bin/sh\nexec '${process.execPath}' "$@"`, {
    mode: 0o755,
  });

  return {
    getPath,
    unblockNpm: () => rmSync(getPath('block-npm')),
    getNpmPids: () => readFileSync(getPath('npm-pids'), 'utf8').trim().split('\n').map(Number),
    waitUntilInstalling: () => until(() => existsSync(getPath('node_modules/example'))),
    start(args = ['bin/cloudpaper.js', '--help']) {
      const preload = ['--import', `data:text/javascript,${setExecPath}`];
      const child = spawn(process.execPath, [...preload, ...args], {
        cwd: directory,
        env: {
          PATH: [getPath('runtime'), process.env.PATH].join(delimiter),
          CLOUDPAPER_CACHE: getPath('cache'),
        },
      });
      t.teardown(() => child.kill('SIGKILL'));
      const run = { child, stderr: '', exitCode: once(child, 'exit').then(([code]) => code) };
      child.stderr.on('data', (text) => (run.stderr += text));
      run.waitUntilBlocked = () =>
        until(() => /Waiting/.test(run.stderr) || child.exitCode !== null);
      return run;
    },
  };
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test('a second command waits for the install of the first', async (t) => {
  const project = createProject(t);
  const first = project.start();
  await project.waitUntilInstalling();
  const second = project.start();
  await second.waitUntilBlocked();
  project.unblockNpm();
  t.deepEqual(await Promise.all([first.exitCode, second.exitCode]), [0, 0]);
  t.is(project.getNpmPids().length, 1);
});

for (const signal of ['SIGINT', 'SIGKILL']) {
  test(`an install that ${signal} interrupts stops, and is repeated from scratch`, async (t) => {
    const project = createProject(t);
    const first = project.start();
    await project.waitUntilInstalling();
    // The launcher starts its orphan guard just after the installer.
    await until(
      () => spawnSync('pgrep', ['-P', `${first.child.pid}`, '-f', 'read _']).status === 0,
    );
    first.child.kill(signal);
    await until(() => !isRunning(project.getNpmPids()[0]), { seconds: 20 });
    project.unblockNpm();
    t.is(await project.start().exitCode, 0);
  });
}

test('a suspended process keeps its cache entry, however old its lock is', async (t) => {
  const project = createProject(t);
  writeFileSync(
    project.getPath('fill.js'),
    `import fs from 'node:fs';
    import { cached } from './bin/setup/cache.js';
    await cached('example', '1', async (directory) => {
      fs.mkdirSync(directory);
      fs.appendFileSync('fills', 'x');
      while (process.argv[2] && fs.existsSync('block-npm')) await new Promise((resolve) => setTimeout(resolve, 20));
    });`,
  );
  const first = project.start(['fill.js', 'block']);
  await until(() => existsSync(project.getPath('fills')));
  first.child.kill('SIGSTOP');
  for (const name of readdirSync(project.getPath('cache'))) {
    utimesSync(project.getPath(`cache/${name}`), 0, 0);
  }
  const second = project.start(['fill.js']);
  await second.waitUntilBlocked();
  project.unblockNpm();
  first.child.kill('SIGCONT');
  t.deepEqual(await Promise.all([first.exitCode, second.exitCode]), [0, 0]);
  t.is(readFileSync(project.getPath('fills'), 'utf8'), 'x');
});

test('a failed build leaves the previous dist/ in place', async (t) => {
  const project = createProject(t);
  mkdirSync(project.getPath('dist'));
  writeFileSync(project.getPath('dist/previous.js'), '');
  writeFileSync(project.getPath('tsconfig.build.json'), '{"include": []}');
  t.is(await project.start(['bin/build.js']).exitCode, 1);
  t.true(existsSync(project.getPath('dist/previous.js')));
});
