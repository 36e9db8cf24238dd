import { only, type Db } from './connect.ts';

/** Counts the connections of other Cloud Paper processes. Those of the pooling check are our own. */
export async function countOtherClients(sql: Db) {
  const rows = await sql<{ count: number }[]>`
    select count(*) from pg_stat_activity
    where datname = current_database() and application_name = 'cloudpaper'
      and pid <> pg_backend_pid() and query not like 'select pg_backend_pid()%'`;
  return only(rows).count;
}
