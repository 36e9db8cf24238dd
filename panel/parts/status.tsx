import { Badge } from '@mantine/core';
import { t } from '../language.ts';

const COLORS = { good: 'green', busy: 'ink', warning: 'yellow', bad: 'red', quiet: 'gray' };

/** A state as people see it. The word carries the meaning, and the colour only helps. */
export type Look = readonly [tone: keyof typeof COLORS, label: string];

export function Status({ look: [tone, label] }: { look: Look }) {
  return (
    <Badge
      variant="light"
      color={COLORS[tone]}
      radius="sm"
      tt="none"
      fz="xs"
      fw={600}
      miw="max-content"
    >
      {label}
    </Badge>
  );
}

/** For a select that filters a list by state. */
export function stateChoices(looks: Record<string, Look>) {
  const states = Object.entries(looks).map(([value, [, label]]) => ({ value, label }));
  return [{ value: '', label: t('Any state', 'すべての状態') }, ...states];
}
