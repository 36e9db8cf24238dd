import { Radio, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { formatTime } from '../../format.ts';
import { t } from '../../language.ts';
import { askFirst, openDialog, showOnce } from '../../parts/actions.tsx';
import { Form } from '../../parts/form.tsx';
import { List, Noted, RowMenu, type Column } from '../../parts/list.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { AddButton, Page } from '../../parts/page.tsx';
import { deleteChoice } from '../../parts/removal.ts';
import { Status } from '../../parts/status.tsx';
import { call } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { hasRole, ROLES, useRole, useSession, type Role, type User } from '../../shell/session.ts';
import { EmailInput } from '../access/inputs.tsx';

const RIGHTS: Record<Role, string> = {
  viewer: t('Sees documents, jobs and their state.', '書類やジョブ、各種の状態を閲覧できます。'),
  reviewer: t(
    'Also corrects and confirms documents.',
    '閲覧に加えて、読み取り結果の修正と確定ができます。',
  ),
  admin: t(
    'Also changes settings, and manages viewers and reviewers.',
    '設定の変更と、閲覧者・確認担当の管理もできます。',
  ),
  owner: t(
    'Also manages admins and owners, and makes full keys.',
    '管理者・所有者の管理と、全権限の API キーの発行もできます。',
  ),
};

const COLUMNS: Column<User>[] = [
  {
    title: t('User', '利用者'),
    cell: ({ name, email }) => <Noted note={name && email}>{name || email}</Noted>,
  },
  { title: t('Role', '権限'), cell: ({ role }) => ROLES[role] },
  {
    title: t('Two-step sign-in', '2 段階認証'),
    cell: ({ totp }) => (totp ? <Status look={['good', t('On', '有効')]} /> : '—'),
  },
  {
    title: t('Last sign-in', '最終ログイン'),
    cell: (user) =>
      user.invited ? (
        <Status look={['busy', t('Invited', '招待中')]} />
      ) : (
        formatTime(user.signed_in_at)
      ),
  },
  { title: '', cell: (user) => <UserActions user={user} /> },
];

export function Users() {
  const query = useAnswer('GET /users');
  const invite = t('Invite a user', '利用者を招待');
  return (
    <Page
      title={t('Users', '利用者')}
      about={t('The people who can sign in to this panel.', 'このパネルにログインできる人です。')}
      actions={<AddButton onClick={() => openDialog(invite, <UserForm />)}>{invite}</AddButton>}
    >
      <Loaded query={query}>
        {({ users }) => <List rows={users} rowKey={({ id }) => id} columns={COLUMNS} />}
      </Loaded>
    </Page>
  );
}

function showLink({ url }: { url: string }) {
  const advice = t(
    'Give this link to the user and no one else. It works once: an invitation for 7 days, a reset for 24 hours.',
    'このリンクを本人にだけ渡してください。使えるのは 1 回で、期限は招待が 7 日、再設定が 24 時間です。',
  );
  showOnce(t('Link to set a password', 'パスワード設定用のリンク'), url, advice);
}

function UserActions({ user }: { user: User }) {
  const me = useSession().user;
  if (user.id === me.id || (hasRole(user, 'admin') && me.role !== 'owner')) return null;
  const params = { id: user.id };
  const changeRole = t('Change the role', '権限を変更');
  const newLink = user.invited
    ? t('Invite again', '招待リンクを再発行')
    : t('Reset the password', 'パスワードを再設定');
  const askForLink = () =>
    askFirst({
      title: newLink,
      text: t(
        `Whoever opens the link sets a new password for ${user.email}. That also turns off two-step sign-in.`,
        `リンクを開いた人が ${user.email} のパスワードを設定し直せます。2 段階認証も解除されます。`,
      ),
      label: t('Make a link', 'リンクを発行'),
      action: () => call('POST /users/:id/link', { params }),
      onDone: showLink,
    });
  return (
    <RowMenu
      name={user.email}
      choices={[
        { label: changeRole, run: () => openDialog(changeRole, <UserForm user={user} />) },
        { label: newLink, run: askForLink },
        deleteChoice(
          user.email,
          t(
            'They are signed out at once. The audit log keeps what they did.',
            'すぐにログアウトされます。操作の記録は残ります。',
          ),
          () => call('DELETE /users/:id', { params }),
        ),
      ]}
    />
  );
}

function UserForm({ user }: { user?: User }) {
  const form = useForm({
    initialValues: { email: user?.email ?? '', role: user?.role ?? 'viewer' },
  });
  const roles = (Object.keys(ROLES) as Role[]).slice(0, useRole('owner') ? 4 : 2);
  async function submit() {
    if (!user) return call('POST /users', { body: form.values });
    await call('PATCH /users/:id', { params: { id: user.id }, body: form.values });
  }
  return (
    <Form
      inDialog
      label={user ? t('Save', '保存') : t('Make the invitation', '招待リンクを発行')}
      submit={submit}
      onDone={(link) => link && showLink(link)}
    >
      <EmailInput
        data-autofocus
        autoComplete="off"
        readOnly={!!user}
        {...form.getInputProps('email')}
      />
      <Radio.Group label={t('Role', '権限')} {...form.getInputProps('role')}>
        <Stack gap="sm" mt="xs">
          {roles.map((role) => (
            <Radio key={role} value={role} label={ROLES[role]} description={RIGHTS[role]} />
          ))}
        </Stack>
      </Radio.Group>
    </Form>
  );
}
