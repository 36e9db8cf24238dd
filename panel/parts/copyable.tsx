import { ActionIcon, Code, CopyButton, Group } from '@mantine/core';
import { Check, Copy } from 'lucide-react';
import { t } from '../language.ts';

export function Copyable({ text }: { text: string }) {
  return (
    <Group gap={6} wrap="nowrap" align="flex-start">
      <Code className="copyable">{text}</Code>
      {/* Browsers keep the clipboard from plain http. There a click selects the whole text. */}
      {isSecureContext && (
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <ActionIcon
              variant="default"
              onClick={copy}
              aria-label={copied ? t('Copied', 'コピーしました') : t('Copy', 'コピー')}
            >
              {copied ? <Check size={15} /> : <Copy size={15} />}
            </ActionIcon>
          )}
        </CopyButton>
      )}
    </Group>
  );
}
