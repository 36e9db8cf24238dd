import { Button, Menu } from '@mantine/core';
import { ChevronDown, CircleUser, Languages, LogOut } from 'lucide-react';
import { Link } from 'wouter';
import { t } from '../language.ts';
import { act } from '../parts/actions.tsx';
import { call } from '../server/call.ts';
import { ROLES, useSession } from './session.ts';

async function signOut() {
  await call('DELETE /session');
  // A fresh page, so that nothing of this user's stays in memory.
  location.assign('/');
}

export function UserMenu() {
  const { user } = useSession();
  const body = { name: user.name, mail_alerts: user.mail_alerts, language: t('ja', 'en') };
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <Button
          variant="default"
          bd={0}
          ml="auto"
          maw={200}
          rightSection={<ChevronDown size={14} />}
        >
          {user.name}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>
          {user.email} · {ROLES[user.role]}
        </Menu.Label>
        <Menu.Item component={Link} href="/account" leftSection={<CircleUser size={16} />}>
          {t('Your account', 'アカウント設定')}
        </Menu.Item>
        <Menu.Item
          leftSection={<Languages size={16} />}
          onClick={() => act(() => call('PUT /account', { body }))}
        >
          {t('日本語', 'English')}
        </Menu.Item>
        <Menu.Item leftSection={<LogOut size={16} />} onClick={() => act(signOut)}>
          {t('Sign out', 'ログアウト')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
