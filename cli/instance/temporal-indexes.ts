import { DatabaseSync } from 'node:sqlite';

/** What the UI's list and our two search attributes use. */
const USED = /^(default_idx|by_(workflow_id|workflow_type|status|keyword_\d+))$/;

/**
 * Temporal indexes some sixty columns of its workflow list, most of them always empty, and updating
 * those is much of its work. A search by any other column still works, by scanning.
 */
export function dropUnusedIndexes(file: string) {
  try {
    drop(file);
  } catch {
    // As on a full disk. It costs only speed, until the next start.
  }
}

function drop(file: string) {
  using db = new DatabaseSync(file, { timeout: 2000 });
  const unused = db
    .prepare(
      `select name from sqlite_master
      where type = 'index' and tbl_name = 'executions_visibility' and sql like 'CREATE INDEX%'`,
    )
    .all()
    .map(({ name }) => String(name))
    .filter((name) => !USED.test(name));
  if (unused.length === 0) return;
  db.exec(['begin immediate', ...unused.map((name) => `drop index ${name}`), 'commit'].join(';'));
}
