import { Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState } from 'react';
import { t } from '../../language.ts';
import { Form } from '../../parts/form.tsx';
import { call, Refusal } from '../../server/call.ts';
import { Gate } from './gate.tsx';
import { CodeInput, EmailInput, Password } from './inputs.tsx';

export function SignIn() {
  const form = useForm({ initialValues: { email: '', password: '', code: '' } });
  const [needsCode, setNeedsCode] = useState(false);

  async function submit() {
    try {
      await call('POST /session', { body: form.values });
      // A fresh page, so that nothing stays of whoever was signed in before.
      location.reload();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'totp_required')) throw error;
      setNeedsCode(true);
    }
  }

  return (
    <Gate title={t('Sign in', 'ログイン')}>
      <Form label={t('Sign in', 'ログイン')} submit={submit}>
        <EmailInput autoFocus {...form.getInputProps('email')} />
        <Password {...form.getInputProps('password')} />
        {needsCode && <CodeInput autoFocus {...form.getInputProps('code')} />}
      </Form>
      <Text size="xs" c="dimmed" mt="lg">
        {t(
          'New here, or lost your password? Ask an administrator for a link. The operator of the server can make one with “cloudpaper user link”.',
          '初めての方やパスワードを忘れた方は、管理者にリンクの発行を依頼してください。サーバーの運用者は「cloudpaper user link」で発行できます。',
        )}
      </Text>
    </Gate>
  );
}
