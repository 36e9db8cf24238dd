import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { choices, formatNumber } from '../../format.ts';
import { t } from '../../language.ts';
import { openDialog } from '../../parts/actions.tsx';
import { asCount, CountInput } from '../../parts/count-input.tsx';
import { Form } from '../../parts/form.tsx';
import { List, Noted, RowMenu, type Column } from '../../parts/list.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { AddButton, Page } from '../../parts/page.tsx';
import { call, type Answers } from '../../server/call.ts';
import { useAnswer } from '../../server/queries.ts';
import { useRole } from '../../shell/session.ts';

type Plan = Answers['GET /budgets'];
type Budget = Plan['budgets'][number];

const SCOPES: Record<Budget['scope'], string> = {
  tenant: t('Whole office', '全体'),
  destination: t('Destination', '印刷先ごと'),
  user: t('Person', '依頼者ごと'),
  auto: t('Automatic jobs', '自動印刷'),
};

const WINDOWS = [
  ['per_minute', t('Per minute', '1 分')],
  ['per_hour', t('Per hour', '1 時間')],
  ['per_day', t('Per day', '1 日')],
] as const;

function defaultFor({ defaults }: Plan, scope: Budget['scope']): Budget {
  const { Min, Hour, Day } = defaults[scope];
  return { scope, key: '', per_minute: Min, per_hour: Hour, per_day: Day };
}

/** Each scope's own budgets, then the plan's default for whatever has none. */
function rowsOf(plan: Plan) {
  return (Object.keys(SCOPES) as Budget['scope'][]).flatMap((scope) => {
    const own = plan.budgets.filter((budget) => budget.scope === scope);
    return scope === 'tenant' && own.length > 0 ? own : [...own, defaultFor(plan, scope)];
  });
}

const isDefault = ({ scope, key }: Budget) => scope !== 'tenant' && key === '';

export function Budgets() {
  const query = useAnswer('GET /budgets');
  const isAdmin = useRole('admin');
  const set = t('Set a budget', '予算を設定');
  const plan = query.data;
  const edit = (budget: Budget) =>
    plan && openDialog(set, <BudgetForm budget={budget} caps={plan.hard_caps} />);
  const columns: Column<Budget>[] = [
    {
      title: t('For', '対象'),
      cell: (row) => (
        <Noted
          note={
            isDefault(row) ? t("The plan's default", '契約の既定値') : row.key && SCOPES[row.scope]
          }
        >
          {row.key || SCOPES[row.scope]}
        </Noted>
      ),
    },
    ...WINDOWS.map(([name, title]) => {
      return { title, cell: (row: Budget) => formatNumber(row[name]), numeric: true };
    }),
    {
      title: '',
      cell: (row) =>
        isAdmin &&
        !isDefault(row) && (
          <RowMenu
            name={row.key || SCOPES[row.scope]}
            choices={[{ label: t('Edit', '編集'), run: () => edit(row) }]}
          />
        ),
    },
  ];
  return (
    <Page
      title={t('Budgets', '予算')}
      about={t(
        'Limits in pages times copies, which stop a runaway program. A destination that passes its budget stops until you resume it.',
        '誤った大量印刷を防ぐための上限です（ページ数 × 部数）。予算を超えた印刷先は、再開するまで自動で停止します。',
      )}
      actions={
        plan && <AddButton onClick={() => edit(defaultFor(plan, 'destination'))}>{set}</AddButton>
      }
    >
      <Loaded query={query}>
        {(loaded) => (
          <List
            rows={rowsOf(loaded)}
            rowKey={(row) => `${row.scope} ${row.key}`}
            columns={columns}
          />
        )}
      </Loaded>
    </Page>
  );
}

function BudgetForm({ budget, caps }: { budget: Budget; caps: Plan['hard_caps'] }) {
  const destinations = useAnswer('GET /destinations').data?.destinations ?? [];
  const form = useForm({ initialValues: budget });
  form.watch('scope', () => form.setFieldValue('key', ''));
  const { scope, key } = form.values;
  const pages = Object.fromEntries(WINDOWS.map(([name]) => [name, asCount(form.values[name])]));
  return (
    <Form
      inDialog
      label={t('Save', '保存')}
      submit={() => call('PUT /budgets', { body: { scope, key, ...pages } })}
    >
      <NativeSelect
        label={t('For', '対象')}
        data={choices(SCOPES)}
        {...form.getInputProps('scope')}
      />
      {scope === 'user' && (
        <TextInput
          required
          label={t('Person', '依頼者')}
          description={t(
            'As your software names them in its jobs.',
            '業務システムがジョブの user に指定する名前です。',
          )}
          {...form.getInputProps('key')}
        />
      )}
      {(scope === 'destination' || scope === 'auto') && (
        <NativeSelect
          required
          label={t('Destination', '印刷先')}
          data={[
            { value: '', label: t('Choose…', '選択してください') },
            ...destinations.map(({ name }) => name),
          ]}
          {...form.getInputProps('key')}
        />
      )}
      <SimpleGrid cols={3}>
        {WINDOWS.map(([name, label]) => (
          <CountInput
            key={name}
            label={label}
            description={t(`Up to ${formatNumber(caps[name])}`, `${formatNumber(caps[name])} まで`)}
            {...form.getInputProps(name)}
          />
        ))}
      </SimpleGrid>
    </Form>
  );
}
