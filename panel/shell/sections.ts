import * as icons from 'lucide-react';
import type { ComponentType } from 'react';
import { t } from '../language.ts';
import { Connections } from '../screens/connections/connections.tsx';
import { Deliveries } from '../screens/connections/deliveries.tsx';
import { Dashboard } from '../screens/dashboard/dashboard.tsx';
import { Documents } from '../screens/items/documents.tsx';
import { ReviewQueue } from '../screens/items/review-queue.tsx';
import { DocumentTypes } from '../screens/inboxes/document-types.tsx';
import { Inboxes } from '../screens/inboxes/inboxes.tsx';
import { Budgets } from '../screens/printing/budgets.tsx';
import { Calls } from '../screens/printing/calls.tsx';
import { Destinations } from '../screens/printing/destinations.tsx';
import { Devices } from '../screens/printing/devices.tsx';
import { Jobs } from '../screens/printing/jobs.tsx';
import { AuditLog } from '../screens/settings/audit-log.tsx';
import { Keys } from '../screens/settings/keys.tsx';
import { Usage } from '../screens/settings/usage.tsx';
import { Users } from '../screens/settings/users.tsx';
import { hasRole, useSession, type Role } from './session.ts';

const screen = (
  path: string,
  label: string,
  icon: icons.LucideIcon,
  Screen: ComponentType,
  role: Role = 'viewer',
) => ({ path, label, icon, Screen, role });

const SECTIONS = [
  {
    title: '',
    screens: [screen('/', t('Dashboard', 'ダッシュボード'), icons.LayoutDashboard, Dashboard)],
  },
  {
    title: t('Receiving', '受け取る'),
    screens: [
      screen('/documents', t('Documents', '書類'), icons.FileText, Documents),
      screen('/review', t('Review', '要確認'), icons.ListChecks, ReviewQueue),
      screen('/inboxes', t('Inboxes', '受け口'), icons.Inbox, Inboxes),
      screen('/types', t('Document types', '書類の種類'), icons.Shapes, DocumentTypes),
      screen('/calls', t('Calls', '着信'), icons.PhoneIncoming, Calls),
    ],
  },
  {
    title: t('Printing', '印刷・FAX'),
    screens: [
      screen('/jobs', t('Jobs', 'ジョブ'), icons.Files, Jobs),
      screen('/destinations', t('Destinations', '印刷先'), icons.Printer, Destinations),
      screen('/budgets', t('Budgets', '予算'), icons.Gauge, Budgets),
      screen('/pcs', t('PCs', 'PC'), icons.Monitor, Devices),
    ],
  },
  {
    title: t('Integration', 'システム連携'),
    screens: [
      screen('/connections', t('Connections', '送信先'), icons.Webhook, Connections),
      screen('/deliveries', t('Deliveries', '送信履歴'), icons.Send, Deliveries),
      screen('/keys', t('API keys', 'API キー'), icons.KeyRound, Keys, 'admin'),
    ],
  },
  {
    title: t('Administration', '管理'),
    screens: [
      screen('/users', t('Users', '利用者'), icons.Users, Users, 'admin'),
      screen('/usage', t('Plan and usage', '契約と使用量'), icons.ChartPie, Usage),
      screen('/audit', t('Audit log', '操作の記録'), icons.ScrollText, AuditLog, 'admin'),
    ],
  },
];

/** The menu, with the screens that the user's role includes. */
export function useSections() {
  const { user } = useSession();
  return SECTIONS.map(({ title, screens }) => {
    return { title, screens: screens.filter(({ role }) => hasRole(user, role)) };
  });
}
