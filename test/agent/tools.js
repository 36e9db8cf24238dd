import { spawnSync } from 'node:child_process';
import test from 'ava';

export function hasProgram(name) {
  return spawnSync('which', [name]).status === 0;
}

/** `test` if a system package is there. If not, its tests are skipped, except in CI. */
export function testWith(name, present = hasProgram(name)) {
  if (present) return test;
  if (process.env.CI) throw new Error(`CI must have ${name} installed.`);
  const skip = (title) => test.skip(`${title} (needs ${name}, which is not installed)`, () => {});
  return Object.assign(skip, { serial: skip });
}
