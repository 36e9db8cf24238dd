import {
  Button,
  Center,
  NativeSelect,
  SimpleGrid,
  Stack,
  Switch,
  Text,
  TextInput,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { renderSVG } from 'uqr';
import { LANGUAGES, t } from '../../language.ts';
import { act, openDialog, tell } from '../../parts/actions.tsx';
import { Copyable } from '../../parts/copyable.tsx';
import { Form } from '../../parts/form.tsx';
import { Page, Section } from '../../parts/page.tsx';
import { Status } from '../../parts/status.tsx';
import { call, type Answers } from '../../server/call.ts';
import { ROLES, useRole, useSession } from '../../shell/session.ts';
import { CodeInput, NewPassword, Password } from '../access/inputs.tsx';

const CURRENT_PASSWORD = t('Current password', '現在のパスワード');

export function Account() {
  const { user } = useSession();
  return (
    <Page title={t('Your account', 'アカウント設定')} about={`${user.email} · ${ROLES[user.role]}`}>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Preferences />
        <PasswordChange />
        <TwoStep />
      </SimpleGrid>
    </Page>
  );
}

function Preferences() {
  const { user, mail } = useSession();
  const isAdmin = useRole('admin');
  const { name, language, mail_alerts } = user;
  const form = useForm({ initialValues: { name, language, mail_alerts } });
  return (
    <Section title={t('Preferences', '基本設定')}>
      <Form
        label={t('Save', '保存')}
        submit={() => call('PUT /account', { body: form.values })}
        onDone={() => tell(t('Saved.', '保存しました。'))}
      >
        <TextInput required label={t('Your name', 'お名前')} {...form.getInputProps('name')} />
        <NativeSelect
          label={t('Language', '言語')}
          data={LANGUAGES}
          {...form.getInputProps('language')}
        />
        {isAdmin && (
          <Switch
            label={t('Mail me what needs attention', '対応が必要なことをメールで受け取る')}
            description={
              !mail &&
              t(
                'The operator has not set up mail on this server yet.',
                'このサーバーには、まだメール送信が設定されていません。',
              )
            }
            {...form.getInputProps('mail_alerts', { type: 'checkbox' })}
          />
        )}
      </Form>
    </Section>
  );
}

function PasswordChange() {
  const form = useForm({ initialValues: { current_password: '', password: '' } });
  return (
    <Section title={t('Password', 'パスワード')}>
      <Form
        label={t('Change the password', 'パスワードを変更')}
        submit={() => call('POST /account/password', { body: form.values })}
        onDone={() => {
          form.reset();
          tell(
            t(
              'Changed. Other devices are signed out.',
              '変更しました。ほかの端末はログアウトされます。',
            ),
          );
        }}
      >
        <Password label={CURRENT_PASSWORD} {...form.getInputProps('current_password')} />
        <NewPassword {...form.getInputProps('password')} />
      </Form>
    </Section>
  );
}

function TwoStep() {
  const { totp } = useSession().user;
  const title = t('Two-step sign-in', '2 段階認証');
  async function begin() {
    const fresh = totp ? undefined : await call('POST /account/totp/new');
    openDialog(title, <TwoStepForm fresh={fresh} />);
  }
  return (
    <Section
      title={title}
      actions={<Status look={totp ? ['good', t('On', '有効')] : ['quiet', t('Off', '無効')]} />}
    >
      <Stack align="flex-start">
        <Text size="sm">
          {t(
            'Signing in also asks for a code from an authenticator app on your phone.',
            'ログインのときに、スマートフォンの認証アプリに表示されるコードも確認します。',
          )}
        </Text>
        <Button variant="default" onClick={() => act(begin)}>
          {totp ? t('Turn off', '無効にする') : t('Set up', '設定する')}
        </Button>
      </Stack>
    </Section>
  );
}

/** With a fresh secret it turns two-step sign-in on, and without one off. */
function TwoStepForm({ fresh }: { fresh?: Answers['POST /account/totp/new'] }) {
  const form = useForm({ initialValues: { current_password: '', code: '' } });
  const route = fresh ? 'POST /account/totp/enable' : 'POST /account/totp/disable';
  return (
    <Form
      inDialog
      danger={!fresh}
      label={fresh ? t('Turn on', '有効にする') : t('Turn off', '無効にする')}
      submit={() => call(route, { body: { ...form.values, secret: fresh?.secret } })}
    >
      {fresh && (
        <>
          <Text size="sm">
            {t(
              'Scan this with your authenticator app, or type in the key below it.',
              '認証アプリでこの QR コードを読み取るか、下のキーを入力してください。',
            )}
          </Text>
          <Center>
            <img
              src={`data:image/svg+xml,${encodeURIComponent(renderSVG(fresh.uri))}`}
              alt={t('QR code', 'QR コード')}
              width={180}
              height={180}
            />
          </Center>
          <Copyable text={fresh.secret} />
          <CodeInput {...form.getInputProps('code')} />
        </>
      )}
      <Password label={CURRENT_PASSWORD} {...form.getInputProps('current_password')} />
    </Form>
  );
}
