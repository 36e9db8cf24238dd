import { keepMailed, recordMailed } from '../../db/alerts.ts';
import { selectUsers } from '../../db/users.ts';
import type { Hub } from '../hub.ts';
import { errorCode } from '../log.ts';
import type { Tenant } from '../tenants/caller.ts';
import { tenantOrigin } from '../tenants/hosts.ts';
import { listTenants } from '../tenants/tenants.ts';
import { DAY, HOUR } from '../time.ts';
import { hasRole, type User } from '../users/roles.ts';
import { listAlerts, type Alert } from './alerts.ts';
import { openMailer, type Mailer } from './mailer.ts';

/**
 * Sends each admin one mail with what is new to them. A mail that fails is not recorded, so the
 * next run sends it again. Returns how many were sent and how many failed.
 */
export async function mailAlerts(hub: Hub) {
  const counts = { sent: 0, failed: 0 };
  if (!hub.settings.mail) return counts;
  using mailer = await openMailer(hub.settings.mail);
  for (const tenant of await listTenants(hub)) {
    const readers = (await selectUsers(hub.sql, tenant.id)).filter(readsAlerts);
    if (tenant.access !== 'full' || readers.length === 0) continue;
    // Before looking, so that what happens while we send counts as new the next time.
    const now = new Date();
    const alerts = await listAlerts(hub, tenant);
    for (const user of readers) {
      try {
        if (await mailNews(hub, mailer, { tenant, user, alerts, now })) counts.sent++;
      } catch (error) {
        // Only the code: a mail server's message quotes the address.
        hub.log.warn({ code: errorCode(error), user: user.id }, 'an alert could not be mailed');
        counts.failed++;
      }
    }
  }
  return counts;
}

const readsAlerts = (user: User) =>
  user.mailAlerts && user.passwordHash !== null && hasRole(user, 'admin');

interface Round {
  tenant: Tenant;
  user: User;
  alerts: Alert[];
  now: Date;
}

async function mailNews(hub: Hub, mailer: Mailer, { tenant, user, alerts, now }: Round) {
  const keysOf = (some: Alert[]) => some.map(({ key }) => key);
  const mailed = await keepMailed(hub.sql, user.id, keysOf(alerts));
  const news = alerts.filter((alert) => isNews(alert, mailed.get(alert.key), now));
  if (news.length === 0) return false;
  await mailer.send({ to: user.email, ...compose(hub, tenant, user, news) });
  await recordMailed(hub.sql, user.id, keysOf(news), now);
  return true;
}

/** An alert is news when it begins, and when it has happened again after a quiet time. */
function isNews({ latest, urgent }: Alert, mailedAt: Date | undefined, now: Date) {
  if (!mailedAt) return true;
  const isQuietOver = now.getTime() - mailedAt.getTime() >= (urgent ? HOUR : DAY) * 1000;
  return isQuietOver && latest !== null && latest > mailedAt;
}

function compose(hub: Hub, tenant: Tenant, { language }: User, news: Alert[]) {
  const origin = tenantOrigin(hub.settings, tenant.ref);
  const words = {
    en: {
      subject: `${tenant.name}: ${news.length === 1 ? '1 thing needs' : `${news.length} things need`} attention`,
      footer: 'To stop these mails, change your account:',
    },
    ja: {
      subject: `${tenant.name}: 対応が必要なことが ${news.length} 件あります`,
      footer: 'このメールは、アカウント設定で停止できます。',
    },
  }[language];
  const paragraphs = news.map(({ sentence, path }) => `${sentence[language]}\n${origin}${path}`);
  return {
    subject: `[Cloud Paper] ${words.subject}`,
    text: [...paragraphs, `-- \n${words.footer}\n${origin}/account\n`].join('\n\n'),
  };
}
