import { Group, Text } from '@mantine/core';
import logo from '../logo.svg';

export function Brand() {
  return (
    <Group gap={8} wrap="nowrap" flex="none">
      <img src={logo} alt="" width={28} height={28} />
      <Text fw={700} size="lg">
        Cloud Paper
      </Text>
    </Group>
  );
}
