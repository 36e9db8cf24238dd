import { Anchor, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useHashLocation } from 'wouter/use-hash-location';
import { language, t } from '../../language.ts';
import { Form } from '../../parts/form.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { call, type Answers } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { Gate } from './gate.tsx';
import { EmailInput, NewPassword } from './inputs.tsx';

/** Where the owner link, an invitation and a reset link all lead. */
export function Setup() {
  const token = useHashLocation()[0].slice(1);
  const link = useAnswer('POST /setup/check', { body: { token } }, { live: false, version: token });
  const isReset = link.data?.user?.invited === false;
  return (
    <Gate
      title={isReset ? t('Reset your password', 'パスワードの再設定') : t('Welcome', 'ようこそ')}
    >
      <Loaded query={link}>
        {(found) => <SetupForm key={found.user?.id} token={token} {...found} />}
      </Loaded>
      {link.error && (
        <Anchor href="/" mt="md" size="sm">
          {t('Go to sign-in', 'ログイン画面へ')}
        </Anchor>
      )}
    </Gate>
  );
}

function SetupForm({ token, tenant, user }: Answers['POST /setup/check'] & { token: string }) {
  const form = useForm({
    initialValues: { email: user?.email ?? '', name: user?.name ?? '', password: '' },
  });

  async function submit() {
    await call('POST /setup', { body: { ...form.values, token, language } });
    location.replace('/');
    // The link is spent now, so the form stays busy until the next page comes.
    await new Promise(() => {});
  }

  return (
    <Form label={t('Save and sign in', '保存してログイン')} submit={submit}>
      <Text size="sm" c="dimmed">
        {user
          ? t(
              `Choose your password for ${tenant}.`,
              `「${tenant}」で使うパスワードを決めてください。`,
            )
          : t(
              `Create the owner's account for ${tenant}.`,
              `「${tenant}」の所有者のアカウントを作成します。`,
            )}
      </Text>
      <TextInput
        required
        autoFocus
        label={t('Your name', 'お名前')}
        autoComplete="name"
        {...form.getInputProps('name')}
      />
      <EmailInput readOnly={user !== null} {...form.getInputProps('email')} />
      <NewPassword {...form.getInputProps('password')} />
    </Form>
  );
}
