import * as z from 'zod';
import { Token } from '../../protocol/encoding.ts';
import { Connection } from '../config.ts';
import type { Home } from '../home.ts';

const Outcome = z.object({ state: z.enum(['done', 'refused', 'failed']), detail: z.string() });
export type Outcome = z.output<typeof Outcome>;

/** Each field is written before the step that it makes repeatable. */
export const Entry = z.object({
  /** Before the claim. */
  token: Token,
  /** Before the document goes to the spooler. While it is there, the job may have printed. */
  spooled: z
    .object({
      connection: Connection,
      handle: z.string(),
      confirmed: z.boolean(),
      reportWithin: z.number(),
    })
    .optional(),
  /** Before the last report. */
  outcome: Outcome.optional(),
});
export type Entry = z.output<typeof Entry>;

/** The jobs that this PC has begun and the hub has not yet heard the end of, by id. */
export function journalOf(home: Home) {
  return home.records('journal', Entry);
}
