import type { Route } from '../http/route.ts';
import { budgetRoutes } from './budgets.ts';
import { callRoutes } from './calls.ts';
import { deliveryRoutes } from './deliveries.ts';
import { destinationRoutes } from './destinations.ts';
import { deviceRoutes } from './devices.ts';
import { documentTypeRoutes } from './document-types.ts';
import { fieldRoutes } from './fields.ts';
import { historyRoutes } from './history.ts';
import { inboxRoutes } from './inboxes.ts';
import { itemRoutes } from './items.ts';
import { jobRoutes } from './jobs.ts';
import { ocrExportRoutes } from './ocr-exports.ts';
import { ocrRoutes } from './ocr.ts';
import { searchRoutes } from './search.ts';
import { tenantRoutes } from './tenant.ts';
import { uploadRoutes } from './uploads.ts';

/** The tenant API, under /api/v1. */
export const routes = [
  ...tenantRoutes,
  ...deviceRoutes,
  ...destinationRoutes,
  ...budgetRoutes,
  ...jobRoutes,
  ...inboxRoutes,
  ...uploadRoutes,
  ...itemRoutes,
  ...ocrRoutes,
  ...ocrExportRoutes,
  ...fieldRoutes,
  ...documentTypeRoutes,
  ...searchRoutes,
  ...historyRoutes,
  ...callRoutes,
  ...deliveryRoutes,
] satisfies Route[];
