import { Anchor, Button, Stack, Tabs, Text, Textarea, TextInput } from '@mantine/core';
import { modals } from '@mantine/modals';
import { useInputState } from '@mantine/hooks';
import { useState } from 'react';
import { formatExactTime } from '../../format.ts';
import { t } from '../../language.ts';
import { act, showOnce, tell } from '../../parts/actions.tsx';
import { Copyable } from '../../parts/copyable.tsx';
import { Facts } from '../../parts/facts.tsx';
import { Form } from '../../parts/form.tsx';
import { call, type Answers } from '../../server/call.ts';
import { useSession } from '../../shell/session.ts';

const AGENT = 'cloudpaper-agent.mjs';

export function Pairing() {
  return (
    <Stack>
      <Text size="sm">
        1.{' '}
        <Anchor href={`/${AGENT}`} download inherit underline="always">
          {t('Download the agent', 'エージェントをダウンロード')}
        </Anchor>
        {t(
          ' to the PC. It needs Node.js 26 or later.',
          'して、PC に置きます（Node.js 26 以降が必要です）。',
        )}
      </Text>
      <Tabs defaultValue="code" keepMounted={false}>
        <Tabs.List mb="md">
          <Tabs.Tab value="code">{t('By code', 'コードで接続')}</Tabs.Tab>
          <Tabs.Tab value="paste">{t('By paste', '貼り付けで接続')}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="code">
          <ByCode />
        </Tabs.Panel>
        <Tabs.Panel value="paste">
          <ByPaste />
        </Tabs.Panel>
      </Tabs>
    </Stack>
  );
}

function Command({ words }: { words: string }) {
  return (
    <Stack gap={6}>
      <Text size="sm">2. {t('Run this on the PC.', 'PC で次のコマンドを実行します。')}</Text>
      <Copyable text={`node ${AGENT} ${words}`} />
    </Stack>
  );
}

function ByCode() {
  const { url } = useSession();
  const [code, setCode] = useInputState('');
  const [request, setRequest] = useState<Answers['GET /pairings/:code']>();
  if (request) return <Approval code={code} request={request} />;

  async function lookUp() {
    const found = await call('GET /pairings/:code', { params: { code } });
    if (found.status === 'pending') return found;
    throw new Error(
      t(
        'That code has expired or been used. Run the command again.',
        'このコードは期限切れか使用済みです。コマンドをもう一度実行してください。',
      ),
    );
  }
  return (
    <Form label={t('Next', '次へ')} submit={lookUp} onDone={setRequest}>
      <Command words={`pair ${url}`} />
      <TextInput
        required
        label={`3. ${t('The code that the PC shows', 'PC に表示されたコード')}`}
        placeholder="XXXX-XXXX"
        autoComplete="off"
        value={code}
        onChange={setCode}
      />
    </Form>
  );
}

function Approval({ code, request }: { code: string; request: Answers['GET /pairings/:code'] }) {
  const args = { params: { code } };
  async function deny() {
    await call('POST /pairings/:code/deny', args);
    modals.closeAll();
  }
  return (
    <Form
      inDialog
      label={t('Approve', '承認する')}
      submit={() => call('POST /pairings/:code/approve', args)}
      onDone={() =>
        tell(
          t(
            'Paired. Now start the agent with “run”.',
            '接続しました。続けて、PC で「run」を実行してください。',
          ),
        )
      }
    >
      <Text size="sm">
        {t(
          'Approve it only if this is the PC that you mean.',
          '接続しようとしている PC であることを確かめてから、承認してください。',
        )}
      </Text>
      <Facts
        of={[
          [t('Name', '名前'), request.name],
          ['OS', request.os],
          [t('IP address', 'IP アドレス'), request.ip],
          [t('Requested at', '申請日時'), formatExactTime(request.created_at)],
        ]}
      />
      <Button variant="subtle" color="red" size="compact-sm" mr="auto" onClick={() => act(deny)}>
        {t('I do not know this PC: deny it', '心当たりがないので拒否する')}
      </Button>
    </Form>
  );
}

function ByPaste() {
  const [request, setRequest] = useInputState('');
  function showBundle({ bundle }: { bundle: string }) {
    const advice = t(
      'Run this on the PC to finish.',
      'PC でこのコマンドを実行すると、接続が完了します。',
    );
    showOnce(t('Connection details', '接続情報'), `node ${AGENT} pair-accept ${bundle}`, advice);
  }
  return (
    <Form
      inDialog
      label={t('Approve', '承認する')}
      submit={() => call('POST /devices', { body: { request } })}
      onDone={showBundle}
    >
      <Command words="pair-request" />
      <Textarea
        required
        rows={4}
        label={`3. ${t('The request that the PC shows', 'PC に表示された登録依頼')}`}
        value={request}
        onChange={setRequest}
      />
    </Form>
  );
}
