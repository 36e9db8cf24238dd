import { Alert, Group } from '@mantine/core';
import { counted, listed } from '../../format.ts';
import { language, t } from '../../language.ts';
import { act, openDialog } from '../../parts/actions.tsx';
import { List, Noted, RowMenu, type Column } from '../../parts/list.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { AddButton, Page } from '../../parts/page.tsx';
import { deleteChoice } from '../../parts/removal.ts';
import { Status } from '../../parts/status.tsx';
import { call } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';
import { titleOf, type DocumentType } from '../items/document-type.ts';
import { TypeForm } from './type-form.tsx';

const ADD = t('Add a type', '種類を追加');
const WIDTH = '900px';

/** A few of the words that identify a type, those in the reader's script first. */
function telltales({ required_cues, headings, cues }: DocumentType) {
  const isForeign = (word: string) => Number(/[a-z]/i.test(word) !== (language === 'en'));
  const words = [...headings, ...cues].sort((a, b) => isForeign(a) - isForeign(b));
  return [...required_cues, ...words].slice(0, 4);
}

const openEditor = (type: DocumentType) =>
  openDialog(titleOf(type), <TypeForm type={type} />, WIDTH);

function createDeleteChoice(name: string, title: string) {
  return deleteChoice(
    title,
    t(
      'Documents that were read as this type keep their fields.',
      'この種類として読み取った書類の項目は、そのまま残ります。',
    ),
    () => call('DELETE /document-types/:name', { params: { name } }),
  );
}

function InactiveTypes({ names, isAdmin }: { names: string[]; isAdmin: boolean }) {
  const listChoices = (name: string) => [
    {
      label: t('Edit', '編集'),
      run: () =>
        act(() => call('GET /document-types/:name', { params: { name } }).then(openEditor)),
    },
    createDeleteChoice(name, name),
  ];
  return (
    <Alert color="yellow">
      {t(
        'Your types exceed the total size limit, so these are not detected. Shorten or delete some types.',
        '独自の種類の合計サイズが上限を超えているため、次の種類は自動では判定されません。どれかを小さくするか、削除してください。',
      )}
      {names.map((name) => (
        <Group key={name} gap="xs">
          {name}
          {isAdmin && <RowMenu name={name} choices={listChoices(name)} />}
        </Group>
      ))}
    </Alert>
  );
}

export function DocumentTypes() {
  const query = useAnswer('GET /document-types');
  const isAdmin = useRole('admin');
  const { custom = [], built_in = [], inactive = [] } = query.data ?? {};
  const all = [...custom, ...built_in];
  const add = (from?: DocumentType) =>
    openDialog(
      ADD,
      <TypeForm taken={all} type={from && { ...from, name: '', title: { ja: '', en: '' } }} />,
      WIDTH,
    );

  function choicesFor(type: DocumentType) {
    const isOwn = custom.includes(type);
    return [
      isOwn && {
        label: t('Edit', '編集'),
        run: () => openEditor(type),
      },
      { label: t('Make a new type from this', 'これをもとに新しく作る'), run: () => add(type) },
      isOwn && createDeleteChoice(type.name, titleOf(type)),
    ];
  }

  const columns: Column<DocumentType>[] = [
    { title: t('Type', '種類'), cell: (type) => <Noted note={type.name}>{titleOf(type)}</Noted> },
    {
      title: t('Source', '区分'),
      cell: (type) => (
        <Status
          look={
            custom.includes(type) ? ['busy', t('Yours', '独自')] : ['quiet', t('Built in', '標準')]
          }
        />
      ),
    },
    {
      title: t('Identified by', '見分け方'),
      cell: (type) => listed(telltales(type)),
    },
    { title: t('Fields', '項目'), cell: (type) => counted(type.fields.length, 'field', '項目') },
    { title: t('Lines', '明細'), cell: (type) => counted(type.columns.length, 'column', '列') },
    {
      title: '',
      cell: (type) => isAdmin && <RowMenu name={titleOf(type)} choices={choicesFor(type)} />,
    },
  ];
  return (
    <Page
      title={t('Document types', '書類の種類')}
      about={t(
        "What is picked out of each kind of document. Add your own, such as one customer's order form.",
        '書類の種類ごとに、抽出する項目を決めます。取引先専用の注文書など、独自の種類も追加できます。',
      )}
      actions={<AddButton onClick={() => add()}>{ADD}</AddButton>}
    >
      {inactive.length > 0 && <InactiveTypes names={inactive} isAdmin={isAdmin} />}
      <Loaded query={query}>
        {() => <List rows={all} rowKey={({ name }) => name} columns={columns} />}
      </Loaded>
    </Page>
  );
}
