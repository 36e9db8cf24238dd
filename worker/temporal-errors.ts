import { NamespaceNotFoundError } from '@temporalio/common';
import type { Settings } from '../core/settings.ts';
import { STAGE, TENANT } from '../workflows/names.ts';

export const GRPC_STATUS = {
  invalidArgument: 3,
  notFound: 5,
  permissionDenied: 7,
  unimplemented: 12,
  unauthenticated: 16,
};

export class MissingSearchAttributesError extends Error {
  constructor(namespace: string) {
    super(
      `The Temporal namespace "${namespace}" lacks our search attributes, which a worker adds only if it has operator access. ` +
        `Create ${TENANT.name} and ${STAGE.name}, both of type Keyword.`,
    );
  }
}

/** Whether a call failed with one of these gRPC statuses. The SDK wraps some failures. */
export function hasGrpcStatus(error: unknown, ...statuses: number[]): boolean {
  if (!(error instanceof Error)) return false;
  const { code, cause } = error as Error & { code?: number };
  return (code !== undefined && statuses.includes(code)) || hasGrpcStatus(cause, ...statuses);
}

/** What the operator must change, or undefined if the error does not point at a setting. */
export function describeConfigurationError(error: unknown, settings: Settings) {
  const { temporalAddress: address, temporalNamespace: namespace } = settings;
  if (error instanceof MissingSearchAttributesError) return error.message;
  if (hasGrpcStatus(error, GRPC_STATUS.unauthenticated, GRPC_STATUS.permissionDenied)) {
    return `Temporal at ${address} denies access to the namespace "${namespace}". Check TEMPORAL_API_KEY, the client certificate and TEMPORAL_NAMESPACE.`;
  }
  if (error instanceof NamespaceNotFoundError || hasGrpcStatus(error, GRPC_STATUS.notFound)) {
    return `Temporal at ${address} has no namespace "${namespace}". Create it, or set TEMPORAL_NAMESPACE.`;
  }
  return undefined;
}
