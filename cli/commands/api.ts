import { startApi } from '../../api/server.ts';
import { builds } from '../builds.ts';
import { settingsFor, type HubOptions } from '../open-hub.ts';
import { runPart } from '../run-part.ts';

export function api(options: HubOptions) {
  return runPart('api', settingsFor(options), (hub, stopping) => startApi(hub, stopping, builds));
}
