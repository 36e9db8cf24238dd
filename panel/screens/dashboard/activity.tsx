import { Box, SimpleGrid, Stack } from '@mantine/core';
import { formatBytes, formatNumber } from '../../format.ts';
import { language, t } from '../../language.ts';
import { Loaded } from '../../parts/loaded.tsx';
import { Meter } from '../../parts/meter.tsx';
import { Section } from '../../parts/page.tsx';
import { useAnswer } from '../../server/queries.ts';

const dayNames = new Intl.DateTimeFormat(language, { month: 'numeric', day: 'numeric' });

/** The last seven midnights where the reader is, in Unix seconds. */
function lastWeek() {
  const now = new Date();
  return [6, 5, 4, 3, 2, 1, 0].map(
    (ago) => new Date(now.getFullYear(), now.getMonth(), now.getDate() - ago).getTime() / 1000,
  );
}

export function Activity() {
  const days = lastWeek();
  const query = useAnswer('GET /activity', { query: { days: days.join() } });
  const about = t('The last 7 days', '過去 7 日間');
  return (
    <Loaded query={query}>
      {({ printed, received, budget, storage }) => (
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
          <Section title={t('Pages printed', '印刷したページ数')} about={about}>
            <Stack>
              <Bars days={days} counts={printed} limit={budget.limit} />
              <Meter label={t('Budget, last 24 hours', '予算（直近 24 時間）')} {...budget} />
            </Stack>
          </Section>
          <Section title={t('Documents received', '届いた書類の件数')} about={about}>
            <Stack>
              <Bars days={days} counts={received} />
              <Meter label={t('Storage', '保管容量')} format={formatBytes} {...storage} />
            </Stack>
          </Section>
        </SimpleGrid>
      )}
    </Loaded>
  );
}

/** A list of days and counts, drawn as bars. The limit's line shows once a day comes near it. */
function Bars({ days, counts, limit }: { days: number[]; counts: number[]; limit?: number }) {
  const most = Math.max(...counts, 1);
  const line = limit && most * 4 >= limit ? limit : 0;
  const share = (count: number) => count / Math.max(most, line);
  return (
    <Box
      component="ol"
      className="bars"
      style={{ '--limit': share(line) }}
      data-limit={
        line ? t(`Budget ${formatNumber(line)}`, `予算 ${formatNumber(line)}`) : undefined
      }
    >
      {counts.map((count, index) => (
        <li key={days[index]}>
          <time>{dayNames.format(days[index]! * 1000)}</time>
          <Box className="bar" style={{ '--share': share(count) }} />
          <b>{formatNumber(count)}</b>
        </li>
      ))}
    </Box>
  );
}
