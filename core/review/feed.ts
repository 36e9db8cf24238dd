import { selectFeed } from '../../db/catalogue.ts';
import type { Hub } from '../hub.ts';
import type { Caller } from '../tenants/caller.ts';
import { feedTopic } from './catalogue.ts';
import { withRevisions } from './revision.ts';

/** The items that became ready or were corrected after `position`. With `wait`, it waits for one. */
export async function readFeed(
  hub: Hub,
  { tenant }: Caller,
  { position, limit, wait }: { position: number; limit: number; wait?: AbortSignal },
) {
  const look = async () => {
    const rows = await selectFeed(hub.sql, tenant.id, position, limit);
    return rows.length > 0 ? rows : undefined;
  };
  const items = await (wait ? hub.notices.waitFor(feedTopic(tenant.id), wait, look) : look());
  return withRevisions(hub.sql, tenant.id, items ?? []);
}
