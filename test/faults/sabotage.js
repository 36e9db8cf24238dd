import { LIMIT } from '../../bench/faults/load.js';
import { verdict } from '../../bench/faults/verdict.js';

/** Breaks each promise once behind a finished run's back, and asks for the verdict again. */
export async function verdictAfterSabotage(stack, load) {
  const { sql, storage } = stack.hub;
  const [lost, unknown, unread] = [...load.documents].filter(([, { read }]) => read);
  await storage.remove({ tenantId: load.tenant.id, id: lost[0] });
  await sql`update items set ocr_status = 'failed' where id = ${unread[0]}`;
  await sql`
    update delivery_attempts set seq = default
    where delivery_id = (select id from deliveries order by turn limit 1)`;

  const [first, second] = load.events.keys().filter((key) => key.startsWith('job.'));
  const events = new Map(load.events);
  events.delete(first);
  events.set(second, { ids: new Set(['dlv_1', 'dlv_2']), answered: true });

  const printed = await load.cups.printed('office');
  const pressed = await stack.tenant({ plan: 'bulk' });
  for (let i = 0; i <= LIMIT; i++) await pressed.newItem();

  return verdict(stack, {
    ...load,
    documents: new Map([...load.documents].filter(([id]) => id !== unknown[0])),
    jobs: new Map([...load.jobs, ['job_lost', '']]),
    events,
    cups: { printed: () => [...printed, ...printed] },
    limitedTenant: pressed,
    surprises: ['an answer that no fault excuses'],
  });
}
