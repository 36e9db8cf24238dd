import { ActionIcon, Button, Card, Menu, Table, Text } from '@mantine/core';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../language.ts';

export interface Column<Row> {
  /** Empty for a column of buttons. */
  title: string;
  cell: (row: Row) => ReactNode;
  numeric?: boolean;
}

interface Props<Row> {
  rows: Row[];
  rowKey: (row: Row) => string;
  columns: Column<Row>[];
  empty?: ReactNode;
  /** For a list that comes a page at a time. */
  pages?: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage: () => unknown };
}

/** A table, whose rows become cards on a phone. */
export function List<Row>({ rows, rowKey, columns, empty, pages }: Props<Row>) {
  if (rows.length === 0) return empty;
  return (
    <Card p={0}>
      <Table className="list" horizontalSpacing="md" verticalSpacing="sm">
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ title, numeric }) => (
              <Table.Th key={title} data-numeric={numeric}>
                {title || <span className="unseen">{t('Actions', '操作')}</span>}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={rowKey(row)}>
              {columns.map(({ title, cell, numeric }) => (
                <Table.Td key={title} data-title={title} data-numeric={numeric}>
                  <div>{cell(row)}</div>
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {pages?.hasNextPage && (
        <Button
          variant="subtle"
          loading={pages.isFetchingNextPage}
          onClick={() => pages.fetchNextPage()}
        >
          {t('Show more', 'さらに表示')}
        </Button>
      )}
    </Card>
  );
}

/** A cell's text, with a quieter line under it. */
export function Noted({ children, note }: { children: ReactNode; note?: ReactNode }) {
  return (
    <>
      <div>{children}</div>
      <Text component="div" size="xs" fw={400} c="dimmed">
        {note}
      </Text>
    </>
  );
}

export interface Choice {
  label: string;
  run: () => unknown;
  danger?: boolean;
}

interface MenuProps {
  name: string;
  /** One that is `false` does not apply. */
  choices: (Choice | false)[];
  size?: number;
}

/** What can be done with the thing called `name`. */
export function RowMenu({ name, choices, size }: MenuProps) {
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <ActionIcon
          variant="default"
          size={size}
          aria-label={t(`Actions for ${name}`, `${name} の操作`)}
        >
          <Ellipsis size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {choices.map(
          (choice) =>
            choice && (
              <Menu.Item
                key={choice.label}
                c={choice.danger ? 'red' : undefined}
                onClick={() => choice.run()}
              >
                {choice.label}
              </Menu.Item>
            ),
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
