import { z } from 'zod';
import * as calls from '../../core/calls/calls.ts';
import { CallFacts } from '../../core/shapes.ts';
import { route } from '../http/route.ts';
import { GivenTime, NextCursor, nextCursor, pageOf, pageQuery } from '../http/schemas.ts';

const Call = z.object({ id: z.string(), ...CallFacts.shape }).meta({ id: 'Call' });

const presentCall = (call: calls.Call) => ({ id: call.id, ...calls.describeCall(call) });

export const callRoutes = [
  route({
    method: 'GET',
    path: '/calls',
    operation: 'listCalls',
    summary: 'List incoming calls, newest first',
    scope: 'calls',
    query: pageQuery(100).extend({ since: GivenTime.optional() }),
    answer: z.object({ calls: z.array(Call), next_cursor: NextCursor }),
    async handle({ hub, caller, query }) {
      const page = await calls.listCalls(hub, caller, query.since, pageOf(query));
      return { calls: page.rows.map(presentCall), next_cursor: nextCursor(page) };
    },
  }),

  route({
    method: 'GET',
    path: '/calls/:id',
    operation: 'getCall',
    summary: 'Show a call',
    scope: 'calls',
    answer: Call,
    async handle({ hub, caller, params }) {
      return presentCall(await calls.getCall(hub, caller, params.id));
    },
  }),
];
