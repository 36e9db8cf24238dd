import { Anchor, Button, Card, Group, NativeSelect, Progress, Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { Camera, UploadCloud } from 'lucide-react';
import { useRef, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../language.ts';
import { Status } from '../../parts/status.tsx';
import { useAnswer } from '../../server/queries.ts';
import { useUploads, type Sending } from './uploads.ts';

export function Upload({ preferred }: { preferred: string }) {
  const inboxes = useAnswer('GET /inboxes').data?.inboxes;
  const [chosen, setChosen] = useState('');
  const camera = useRef<HTMLInputElement>(null);
  const { sendings, send } = useUploads();
  if (!inboxes) return null;

  const names = inboxes.filter(({ accept_api }) => accept_api).map(({ name }) => name);
  const inbox = [chosen, preferred].find((name) => names.includes(name)) ?? names[0];
  if (!inbox) {
    return (
      <Anchor component={Link} href="/inboxes" size="sm">
        {t(
          'To upload here, let an inbox accept from the API.',
          'ここからアップロードするには、受け口の「API から受け取る」を有効にしてください。',
        )}
      </Anchor>
    );
  }
  return (
    <Card padding="sm">
      <Group align="flex-end" gap="sm">
        <Dropzone
          flex="4 1 320px"
          p="xs"
          onDrop={(files) => void send(inbox, files)}
          // The picker offers these alone, which makes an iPhone convert its photos. The server judges what is dropped.
          inputProps={{
            accept: 'application/pdf,image/jpeg,image/png',
            'aria-label': t('Files', 'ファイル'),
          }}
          useFsAccessApi={false}
        >
          <Group justify="center" gap="sm" wrap="nowrap">
            <UploadCloud size={26} color="var(--mantine-color-ink-8)" />
            <div>
              <Text size="sm" fw={600}>
                {t('Drop files here, or choose them', 'ここにファイルをドロップ、または選択')}
              </Text>
              <Text size="xs" c="dimmed">
                {t('PDF, JPEG or PNG, up to 20 MiB each', 'PDF・JPEG・PNG、1 つ 20 MiB まで')}
              </Text>
            </div>
          </Group>
        </Dropzone>
        <NativeSelect
          flex="1 1 120px"
          label={t('Into', '入れる受け口')}
          data={names}
          value={inbox}
          onChange={(event) => setChosen(event.target.value)}
        />
        <Button
          className="touch-only"
          variant="light"
          leftSection={<Camera size={16} />}
          onClick={() => camera.current?.click()}
        >
          {t('Take a photo', '撮影する')}
        </Button>
        <input
          hidden
          ref={camera}
          type="file"
          accept="image/jpeg"
          capture="environment"
          onChange={({ target }) => {
            void send(inbox, [...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </Group>
      <Stack gap={6} mt={sendings.length > 0 ? 'sm' : 0} aria-live="polite">
        {sendings.map((sending) => (
          <SendingLine key={sending.key} sending={sending} />
        ))}
      </Stack>
    </Card>
  );
}

function SendingLine({ sending: { name, progress, waiting, item, error } }: { sending: Sending }) {
  if (error) {
    return (
      <Text size="sm" c="red">
        {error.startsWith(name) ? error : `${name}: ${error}`}
      </Text>
    );
  }
  return (
    <Group justify="space-between" wrap="nowrap">
      <Text size="sm" truncate>
        {name}
      </Text>
      {item ? (
        <Status
          look={
            item.duplicate
              ? ['quiet', t('Already here', '受け取り済み')]
              : ['good', t('Uploaded', 'アップロード完了')]
          }
        />
      ) : waiting ? (
        <Status look={['warning', t('Waits for the limit per minute', '1 分の上限の空き待ち')]} />
      ) : (
        <Progress
          w={160}
          flex="none"
          value={progress * 100}
          animated={progress === 1}
          aria-label={name}
        />
      )}
    </Group>
  );
}
