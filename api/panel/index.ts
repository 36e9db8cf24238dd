import type { AnswersOf } from '../http/route.ts';
import type { routes } from '../routes/index.ts';
import type { PanelRoute } from './route.ts';
import { accountRoutes } from './routes/account.ts';
import { connectionRoutes } from './routes/connections.ts';
import { destinationRoutes } from './routes/destinations.ts';
import { documentRoutes } from './routes/documents.ts';
import { inboxRoutes } from './routes/inboxes.ts';
import { keyRoutes } from './routes/keys.ts';
import { overviewRoutes } from './routes/overview.ts';
import { sessionRoutes } from './routes/session.ts';
import { userRoutes } from './routes/users.ts';
import { sharedRoutes, type SharedName } from './shared-routes.ts';

const ownRoutes = [
  ...sessionRoutes,
  ...accountRoutes,
  ...userRoutes,
  ...keyRoutes,
  ...connectionRoutes,
  ...inboxRoutes,
  ...documentRoutes,
  ...destinationRoutes,
  ...overviewRoutes,
];

/** What the browser app calls, under /panel/api. */
export const panelRoutes: PanelRoute[] = [...ownRoutes, ...sharedRoutes];

/** The answer of each route by its name, such as `GET /keys`. The browser app is typed by this. */
export type Answers = AnswersOf<(typeof ownRoutes)[number]> &
  Pick<AnswersOf<(typeof routes)[number]>, SharedName>;
