import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';

const SQLITE_BUSY = 5;
const POLL_INTERVAL_MS = 100;

/**
 * Runs `callback` in one process at a time. SQLite is Node's only access to the operating system's
 * file locks, which outlast a suspended holder and end with a killed one, whatever the clock says.
 * The empty lock file stays, since deleting it would let two processes lock different files.
 * @template T
 * @param {string} path
 * @param {() => Promise<T>} callback
 * @param {string} [waitMessage] Printed to standard error if the lock is held.
 */
export async function withLock(path, callback, waitMessage) {
  const database = openLockFile(`${path}.sqlite`);
  try {
    for (let attempt = 1; !tryLock(database); attempt++) {
      if (attempt === 1 && waitMessage) console.error(waitMessage);
      await sleep(POLL_INTERVAL_MS);
    }
    return await callback();
  } finally {
    database.close();
  }
}

/** @param {string} path */
function openLockFile(path) {
  try {
    return new DatabaseSync(path, { timeout: 0 });
  } catch (cause) {
    throw new Error(`Cannot open the lock file ${path}. Check that its directory is writable.`, {
      cause,
    });
  }
}

/** @param {DatabaseSync} database */
function tryLock(database) {
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    return true;
  } catch (error) {
    if (/** @type {{errcode?: number}} */ (error).errcode === SQLITE_BUSY) return false;
    throw error;
  }
}
