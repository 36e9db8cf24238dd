import {
  PasswordInput,
  TextInput,
  type PasswordInputProps,
  type TextInputProps,
} from '@mantine/core';
import { t } from '../../language.ts';

/** Not `type="email"`, which refuses the full-width letters that the server folds. */
export function EmailInput(props: TextInputProps) {
  return (
    <TextInput
      required
      label={t('Email address', 'メールアドレス')}
      inputMode="email"
      autoCapitalize="none"
      autoComplete="username"
      {...props}
    />
  );
}

export function Password(props: PasswordInputProps) {
  return (
    <PasswordInput
      required
      label={t('Password', 'パスワード')}
      autoComplete="current-password"
      visibilityToggleButtonProps={{ 'aria-label': t('Show or hide', '表示を切り替える') }}
      {...props}
    />
  );
}

export function NewPassword(props: PasswordInputProps) {
  return (
    <Password
      label={t('New password', '新しいパスワード')}
      description={t(
        'At least 12 characters. A few unrelated words do well.',
        '12 文字以上。関係のない単語をいくつかつなげると、覚えやすく安全です。',
      )}
      autoComplete="new-password"
      minLength={12}
      {...props}
    />
  );
}

export function CodeInput(props: TextInputProps) {
  return (
    <TextInput
      required
      label={t('Code from the authenticator app', '認証アプリの確認コード')}
      inputMode="numeric"
      autoComplete="one-time-code"
      {...props}
    />
  );
}
