import { AppShell, Burger, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { SearchX } from 'lucide-react';
import { useEffect } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { t } from '../language.ts';
import { Brand } from '../parts/brand.tsx';
import { Empty } from '../parts/loaded.tsx';
import { Page } from '../parts/page.tsx';
import { DocumentScreen } from '../screens/items/document.tsx';
import { Account } from '../screens/settings/account.tsx';
import { useAnswer } from '../server/queries.ts';
import { CrashGuard } from './crash-guard.tsx';
import { Navigation } from './navigation.tsx';
import { useSections } from './sections.ts';
import { TenantNotice } from './tenant-notice.tsx';
import { UserMenu } from './user-menu.tsx';

export function Frame() {
  const [menuIsOpen, menu] = useDisclosure();
  const tenant = useAnswer('GET /tenant').data;
  const screens = useSections().flatMap((section) => section.screens);
  const [location] = useLocation();
  useEffect(() => void scrollTo(0, 0), [location]);
  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 232, breakpoint: 'md', collapsed: { mobile: !menuIsOpen } }}
      padding={{ base: 'md', md: 'xl' }}
    >
      <a className="skip-link" href="#screen">
        {t('Skip to the content', '本文へ移動')}
      </a>
      <AppShell.Header px="md">
        <Group h="100%" wrap="nowrap" gap="sm">
          <Burger
            opened={menuIsOpen}
            onClick={menu.toggle}
            hiddenFrom="md"
            size="sm"
            aria-label={t('Menu', 'メニュー')}
            aria-expanded={menuIsOpen}
          />
          <Brand />
          <Text c="dimmed" size="sm" truncate visibleFrom="sm">
            {tenant?.name}
          </Text>
          <UserMenu />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar data-open={menuIsOpen || undefined}>
        <Navigation onChoose={menu.close} />
      </AppShell.Navbar>
      <AppShell.Main id="screen" tabIndex={-1}>
        {tenant && <TenantNotice tenant={tenant} />}
        <CrashGuard key={location}>
          <Switch>
            {screens.map(({ path, Screen }) => (
              <Route key={path} path={path} component={Screen} />
            ))}
            <Route path="/documents/:id">{({ id }) => <DocumentScreen id={id} />}</Route>
            <Route path="/account" component={Account} />
            <Route component={NotFound} />
          </Switch>
        </CrashGuard>
      </AppShell.Main>
    </AppShell>
  );
}

function NotFound() {
  return (
    <Page title={t('Page not found', 'ページが見つかりません')}>
      <Empty icon={SearchX}>
        {t(
          'There is no such page, or your role does not include it.',
          'このページは存在しないか、表示する権限がありません。',
        )}
      </Empty>
    </Page>
  );
}
