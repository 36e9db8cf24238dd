import {
  ActionIcon,
  Button,
  Checkbox,
  Fieldset,
  Group,
  NativeSelect,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import { Plus, Trash2 } from 'lucide-react';
import { choices } from '../../format.ts';
import { language, t } from '../../language.ts';
import { Form } from '../../parts/form.tsx';
import { NameInput } from '../../parts/name-input.tsx';
import { call } from '../../server/call.ts';
import type { DocumentType, FieldType } from '../items/document-type.ts';

const KINDS: Record<FieldType['kind'], string> = {
  text: t('Text', '文字'),
  code: t('Code or number', 'コード・番号'),
  date: t('Date', '日付'),
  amount: t('Amount', '金額'),
  number: t('Quantity', '数量'),
  percent: t('Percentage', '率（%）'),
  unit: t('Unit', '単位'),
  jan: t('JAN code', 'JAN コード'),
  organization: t('Company', '会社名'),
  registration_number: t('Registration number', '登録番号'),
  address: t('Address', '住所'),
  postal_code: t('Postal code', '郵便番号'),
  phone: t('Phone or fax', '電話・FAX 番号'),
  email: t('Email address', 'メールアドレス'),
  url: 'URL',
  currency: t('Currency', '通貨'),
  tax_breakdown: t('Tax by rate', '税率ごとの内訳'),
  bank_account: t('Bank account', '振込先'),
  person: t("Person's name", '氏名'),
  name_reading: t('Reading of a name', 'ふりがな'),
  department: t('Department', '部署'),
  job_title: t('Job title', '役職'),
};

const OTHER_LANGUAGE = language === 'ja' ? 'en' : 'ja';
const TITLE = t('Shown as', '表示名');
const NAME = t('Name in the API', 'API での名前');
const NAME_RULE = {
  pattern: '[a-z][a-z0-9_]{0,39}',
  title: t('a-z, 0-9 and _', '英小文字・数字・_'),
};

const joinWords = (words: string[]) => words.join(', ');

const splitWords = (text: string) =>
  text
    .split(/[,、，]/)
    .map((word) => word.trim())
    .filter(Boolean);

/** One title is enough. It stands in for the other language until someone gives that one. */
function filledIn(title: FieldType['title']) {
  return { ...title, [OTHER_LANGUAGE]: title[OTHER_LANGUAGE] || title[language] };
}

const toRow = (field: FieldType) => ({
  ...field,
  labels: joinWords(field.labels),
  row: randomId(),
});

const blankRow = () =>
  toRow({ name: '', title: { ja: '', en: '' }, kind: 'text', labels: [], key: false });

function fromRow({ name, title, kind, labels, key, party }: ReturnType<typeof toRow>) {
  return { name, title: filledIn(title), kind, labels: splitWords(labels), key, party };
}

function toDraft(type?: DocumentType) {
  return {
    name: type?.name ?? '',
    title: type?.title ?? { ja: '', en: '' },
    headings: joinWords(type?.headings ?? []),
    required_cues: joinWords(type?.required_cues ?? []),
    cues: joinWords(type?.cues ?? []),
    fields: type?.fields.map(toRow) ?? [blankRow()],
    columns: type?.columns.map(toRow) ?? [],
  };
}

type Draft = ReturnType<typeof toDraft>;

function fromDraft(draft: Draft) {
  return {
    name: draft.name,
    title: filledIn(draft.title),
    headings: splitWords(draft.headings),
    required_cues: splitWords(draft.required_cues),
    cues: splitWords(draft.cues),
    fields: draft.fields.map(fromRow),
    columns: draft.columns.map(fromRow),
  };
}

interface Props {
  /** To change, or to start from. */
  type?: DocumentType;
  /** Given for a new type. */
  taken?: DocumentType[];
}

export function TypeForm({ type, taken }: Props) {
  const form = useForm({ initialValues: toDraft(type) });
  const submit = () =>
    call('PUT /document-types/:name', {
      params: { name: form.values.name },
      body: fromDraft(form.values),
    });
  return (
    <Form inDialog label={t('Save', '保存')} submit={submit}>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          required
          data-autofocus
          label={TITLE}
          {...form.getInputProps(`title.${language}`)}
        />
        {taken && (
          <NameInput
            label={NAME}
            placeholder="sakura_order"
            taken={taken}
            {...NAME_RULE}
            {...form.getInputProps('name')}
          />
        )}
      </SimpleGrid>
      <Fieldset legend={t('Identified by (comma-separated)', '見分け方（「、」で区切る）')}>
        <SimpleGrid cols={{ base: 1, sm: 3 }}>
          <TextInput
            label={t('Its headings', '表題')}
            description={t('Such as Order form', '例: 発注書、注文票')}
            {...form.getInputProps('headings')}
          />
          <TextInput
            label={t('Words that must all be there', '必ず載っている語')}
            description={t("Such as one customer's name", '例: 取引先の会社名')}
            {...form.getInputProps('required_cues')}
          />
          <TextInput
            label={t('Words that hint at it', '手がかりになる語')}
            description={t('For when there is no heading', '表題がないときに使います')}
            {...form.getInputProps('cues')}
          />
        </SimpleGrid>
      </Fieldset>
      <Rows
        form={form}
        list="fields"
        legend={t('Fields', '項目')}
        add={t('Add a field', '項目を追加')}
      />
      <Rows
        form={form}
        list="columns"
        legend={t('Columns of its lines', '明細の列')}
        add={t('Add a column', '列を追加')}
      />
      <Text size="xs" c="dimmed">
        {t(
          'A document without a required value waits for review.',
          '必須の値が見つからない書類は「要確認」になります。',
        )}
      </Text>
    </Form>
  );
}

interface RowsProps {
  form: UseFormReturnType<Draft>;
  list: 'fields' | 'columns';
  legend: string;
  add: string;
}

function Rows({ form, list, legend, add }: RowsProps) {
  const column = { size: 'xs', flex: '1 1 120px' };
  return (
    <Fieldset legend={legend}>
      <Stack gap="sm">
        {form.values[list].map(({ row }, index) => {
          const input = (name: string) => form.getInputProps(`${list}.${index}.${name}`);
          return (
            <Group key={row} gap="xs" align="flex-end">
              <TextInput required label={TITLE} {...column} {...input(`title.${language}`)} />
              <TextInput required label={NAME} {...column} {...NAME_RULE} {...input('name')} />
              <NativeSelect
                label={t('Kind of value', '値の種類')}
                data={choices(KINDS)}
                {...column}
                {...input('kind')}
              />
              <TextInput
                label={t('Labels on the page', '書類上の見出し')}
                size="xs"
                flex="2 1 160px"
                {...input('labels')}
              />
              <Checkbox
                label={t('Required', '必須')}
                size="xs"
                mb={7}
                {...form.getInputProps(`${list}.${index}.key`, { type: 'checkbox' })}
              />
              <ActionIcon
                variant="default"
                aria-label={t('Remove', '削除')}
                onClick={() => form.removeListItem(list, index)}
              >
                <Trash2 size={15} />
              </ActionIcon>
            </Group>
          );
        })}
        <Button
          variant="subtle"
          size="compact-sm"
          mr="auto"
          leftSection={<Plus size={14} />}
          onClick={() => form.insertListItem(list, blankRow())}
        >
          {add}
        </Button>
      </Stack>
    </Fieldset>
  );
}
