// Compares the load's ledger with what the receiver, the printer, the database and the storage hold.
import { hash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { removeOrphans, trimHistory } from '../../core/cleanup.ts';
import { until } from '../../test/support/wait.js';
import { LIMIT } from './load.js';

const READ_EVENTS = ['item.ocr.started', 'item.ocr.done'];

async function openWork({ hub, temporal }, tenant) {
  const [rows] = await hub.sql`select
    (select count(*) from items where tenant_id = ${tenant.id} and state <> 'archived') as items,
    (select count(*) from jobs where open) as jobs,
    (select count(*) from deliveries where state in ('queued', 'sending', 'retrying')) as deliveries,
    (select count(*) from outbox) as outbox`;
  const query = `Tenant = "${tenant.id}" AND ExecutionStatus = "Running" AND WorkflowType IN ("item", "delivery", "printJob")`;
  return { ...rows, workflows: (await temporal.workflow.count(query)).count };
}

/** Waits for as long as open work keeps shrinking, and returns what is stuck. */
export async function settle(stack, tenant) {
  let [least, since, open] = [Infinity, Date.now()];
  await until(
    async () => {
      open = await openWork(stack, tenant).catch(() => ({ unknown: 1e9 }));
      const total = Object.values(open).reduce((a, b) => a + b);
      if (total < least) [least, since] = [total, Date.now()];
      return total === 0 || Date.now() - since > 150_000;
    },
    { seconds: 1800, everyMs: 1000 },
  );
  return Object.entries(open).flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []));
}

async function storedHash(hub, tenantId, id) {
  const bytes = await hub.storage.read({ tenantId, id }, 'original');
  return bytes && hash('sha256', await buffer(bytes));
}

async function checkDocuments(hub, { tenant, documents, downloaded }) {
  const rows = await hub.sql`select id, ocr_status from items where tenant_id = ${tenant.id}`;
  const lost = [];
  for (const [id, { sha256 }] of documents) {
    if (downloaded.get(id) !== sha256 || (await storedHash(hub, tenant.id, id)) !== sha256)
      lost.push(id);
  }
  return {
    lost,
    storedTwice: rows.filter(({ id }) => !documents.has(id)).map(({ id }) => id),
    unread: rows
      .filter(({ id, ocrStatus }) => documents.get(id)?.read && ocrStatus !== 'done')
      .map(({ id }) => id),
  };
}

async function checkJobs({ jobs, cups }, rows) {
  const prints = Map.groupBy(await cups.printed('office'), ({ name }) => name);
  const printedOnce = (id) =>
    prints.get(id)?.length === 1 && hash('sha256', prints.get(id)[0].bytes) === jobs.get(id);
  return {
    jobsUnaccounted: [
      ...new Set(rows.map(({ id }) => id)).symmetricDifference(new Set(jobs.keys())),
    ],
    printedTwice: [...prints].filter(([, copies]) => copies.length > 1).map(([id]) => id),
    misreported: rows
      .filter(({ id, state }) =>
        state === 'done' ? !printedOnce(id) : state === 'expired' && prints.has(id),
      )
      .map(({ id }) => id),
  };
}

async function checkEvents(hub, { documents, events, receiver }, jobs) {
  const expected = [
    ...[...documents].flatMap(([id, { read }]) =>
      ['item.received', ...(read ? READ_EVENTS : [])].map((event) => `${event} ${id}`),
    ),
    ...jobs.map(({ id, state }) => `job.${state === 'expired' ? 'expired' : 'finished'} ${id}`),
  ];
  const early = await hub.sql`
    select id from (
      select id, first, lag(first) over (order by turn) as previous
      from deliveries, lateral (select min(seq) as first from delivery_attempts where delivery_id = id) attempts
      where connection_id = ${receiver.id}
    ) ordered where first < previous`;
  return {
    undelivered: expected.filter((key) => !events.get(key)?.answered),
    underSeveralIds: [...events].filter(([, { ids }]) => ids.size > 1).map(([key]) => key),
    outOfOrder: early.map(({ id }) => id),
  };
}

async function checkFiles(hub, { tenant, documents }) {
  await trimHistory(hub);
  // As the daily sweep would find them tomorrow.
  const tomorrow = new Date(Date.now() + 86_400_000);
  await removeOrphans(hub, tomorrow);
  const owners = await Array.fromAsync(hub.storage.ownersBefore(tenant.id, tomorrow));
  return { orphaned: owners.filter((id) => !documents.has(id)) };
}

/** Every list in `wrong` is empty if the promise held. */
export async function verdict({ hub }, load) {
  const jobs = await hub.sql`select id, state from jobs where tenant_id = ${load.tenant.id}`;
  const limited = await hub.sql`select id from items where tenant_id = ${load.limitedTenant.id}`;
  const wrong = {
    ...(await checkFiles(hub, load)),
    ...(await checkDocuments(hub, load)),
    ...(await checkJobs(load, jobs)),
    ...(await checkEvents(hub, load, jobs)),
    pastTheLimit: limited.slice(LIMIT).map(({ id }) => id),
    surprises: load.surprises,
  };
  const byState = Object.entries(Object.groupBy(jobs, ({ state }) => state));
  return {
    wrong,
    jobStates: Object.fromEntries(byState.map(([state, rows]) => [state, rows.length])),
  };
}
