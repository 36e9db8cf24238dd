import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../../documents/child-serve.ts';

const MEBIBYTE = 1024 * 1024;
const kept = [];
const forever = () => new Promise(() => {});

if (process.env.FAIL_TO_START) throw new Error('No such engine');

serve({
  echo: (input) => input,
  pid: () => process.pid,
  environment: () => process.env,
  print: () => console.log('noise'),
  sleep: (ms) => sleep(ms),
  crash: (signal) => process.kill(process.pid, signal ?? 'SIGKILL') && forever(),
  crashOnce(markerFile) {
    if (existsSync(markerFile)) return 'survived';
    writeFileSync(markerFile, '');
    process.kill(process.pid, 'SIGKILL');
  },
  async waitForFile(path) {
    while (!existsSync(path)) await sleep(20);
    return 'released';
  },
  readProperty: (name) => kept.missing[name],
  fail() {
    throw Object.assign(new RangeError('Out of range'), { code: 'E_RANGE' });
  },
  trap() {
    throw new WebAssembly.RuntimeError('unreachable');
  },
  spin(pidFile) {
    const sleeper = spawn('sleep', ['600']);
    if (pidFile) writeFileSync(pidFile, `${process.pid} ${sleeper.pid}`);
    for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  },
  async leak(mebibytes) {
    kept.push(Buffer.alloc(mebibytes * MEBIBYTE, 1));
    if (kept.length > 1) await forever();
  },
  fillWasm() {
    kept.push(new Uint8Array(new WebAssembly.Memory({ initial: 6400 }).buffer).fill(1));
    return forever();
  },
  fillGrandchild() {
    const program = `globalThis.kept = Buffer.alloc(${400 * MEBIBYTE}, 1); setInterval(() => {}, 1e6)`;
    return once(spawn(process.execPath, ['-e', program]), 'exit');
  },
});
