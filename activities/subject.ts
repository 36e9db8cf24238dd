import type { Hub } from '../core/hub.ts';

/** The row that a workflow drives. Its id is also the workflow's id. */
export interface Subject {
  tenantId: string;
  id: string;
}

/** An activity that runs a use case on the workflow's row. The result must hold only ids, counts and codes. */
export function forSubject<Result>(
  hub: Hub,
  useCase: (hub: Hub, tenantId: string, id: string) => Promise<Result>,
) {
  return ({ tenantId, id }: Subject) => useCase(hub, tenantId, id);
}
