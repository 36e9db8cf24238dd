import type { Client, Connection } from '@temporalio/client';
import { STAGE, TENANT } from '../workflows/names.ts';
import { ensureSchedules } from './schedules.ts';
import { DEADLINE_MS } from './starter.ts';
import { GRPC_STATUS, hasGrpcStatus, MissingSearchAttributesError } from './temporal-errors.ts';

const KEYWORD = 2;
const RETENTION_SECONDS = 30 * 24 * 3600;

const ATTRIBUTES = [TENANT.name, STAGE.name];

/** The id of the namespace that each connection has prepared. A new database has another id. */
const preparedNamespaceIds = new WeakMap<Client['connection'], string>();

/** False for a new Temporal database. Makes no operator call, which Temporal Cloud would deny. */
export async function isPrepared(client: Client) {
  const id = await getNamespaceId(client);
  return id === preparedNamespaceIds.get(client.connection) && (await hasSearchAttributes(client));
}

/** Gives the namespace our schedules, retention and search attributes, if it lacks them. */
export async function prepareNamespace(client: Client) {
  const id = await getNamespaceId(client);
  await ensureSchedules(client);
  try {
    await configureNamespace(client);
  } catch (error) {
    if (!isForbidden(error)) throw error;
    await assertSearchAttributes(client);
  }
  preparedNamespaceIds.set(client.connection, id);
}

export async function assertSearchAttributes(client: Client) {
  if (await hasSearchAttributes(client)) return;
  throw new MissingSearchAttributesError(client.options.namespace);
}

async function getNamespaceId(client: Client) {
  const { namespaceInfo } = await client.withDeadline(Date.now() + DEADLINE_MS, () =>
    client.workflowService.describeNamespace({ namespace: client.options.namespace }),
  );
  return namespaceInfo?.id ?? '';
}

/** Temporal rejects a query that names an unknown attribute. */
async function hasSearchAttributes(client: Client) {
  const query = ATTRIBUTES.map((name) => `${name} = "none"`).join(' AND ');
  try {
    await client.withDeadline(Date.now() + DEADLINE_MS, () => client.workflow.count(query));
    return true;
  } catch (error) {
    if (hasGrpcStatus(error, GRPC_STATUS.invalidArgument)) return false;
    throw error;
  }
}

async function configureNamespace(client: Client) {
  const { namespace } = client.options;
  const { operatorService, workflowService } = client.connection as Connection;
  const { customAttributes } = await client.withDeadline(Date.now() + DEADLINE_MS, () =>
    operatorService.listSearchAttributes({ namespace }),
  );
  const missing = ATTRIBUTES.filter((name) => !(name in customAttributes));
  if (missing.length === 0) return;
  // Only on first use, so that a retention which the operator sets later stands.
  const config = { workflowExecutionRetentionTtl: { seconds: RETENTION_SECONDS as never } };
  await workflowService.updateNamespace({ namespace, config }).catch((error: unknown) => {
    if (!isForbidden(error)) throw error;
  });
  // Last, because they are the sign that the retention is set.
  const searchAttributes = Object.fromEntries(missing.map((name) => [name, KEYWORD]));
  await operatorService.addSearchAttributes({ namespace, searchAttributes });
}

function isForbidden(error: unknown) {
  const { permissionDenied, unauthenticated, unimplemented } = GRPC_STATUS;
  return hasGrpcStatus(error, permissionDenied, unauthenticated, unimplemented);
}
