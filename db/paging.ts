import type { Db } from './connect.ts';

/** A row's place in a list. */
export interface Position {
  createdAt: Date;
  seq: number;
}

export interface PageRequest {
  limit: number;
  after?: Position;
}

export interface Paged<Row> {
  rows: Row[];
  /** Where the next page starts, if there is one. */
  next?: Position;
}

/** The end of a `where` clause that selects one page, and one row more for `paged`. */
export function pageClause(sql: Db, order: 'oldest' | 'newest', { limit, after }: PageRequest) {
  const [beyond, direction] = order === 'oldest' ? [sql`>`, sql`asc`] : [sql`<`, sql`desc`];
  return sql`
    ${after ? sql`and (created_at, seq) ${beyond} (${after.createdAt}, ${after.seq})` : sql``}
    order by created_at ${direction}, seq ${direction}
    limit ${limit + 1}`;
}

export function paged<Row extends Position>(rows: Row[], { limit }: PageRequest): Paged<Row> {
  return { rows: rows.slice(0, limit), next: rows.length > limit ? rows[limit - 1] : undefined };
}
