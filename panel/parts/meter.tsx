import { Group, Progress, Text } from '@mantine/core';
import { formatNumber } from '../format.ts';
import { t } from '../language.ts';

interface Props {
  label: string;
  used: number;
  /** Null for no limit. */
  limit: number | null;
  format?: (amount: number) => string;
}

export function Meter({ label, used, limit, format = formatNumber }: Props) {
  const share = limit ? used / limit : 0;
  const color = share >= 1 ? 'red' : share >= 0.8 ? 'yellow' : 'ink';
  return (
    <div>
      <Group justify="space-between" mb={6}>
        <Text size="sm">{label}</Text>
        <Text size="sm" c="dimmed">
          <b>{format(used)}</b> / {limit === null ? t('no limit', '上限なし') : format(limit)}
        </Text>
      </Group>
      <Progress value={Math.min(share, 1) * 100} color={color} aria-label={label} />
    </div>
  );
}
