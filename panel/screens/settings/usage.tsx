import { SimpleGrid, Stack } from '@mantine/core';
import { counted, formatBytes, formatNumber } from '../../format.ts';
import { t } from '../../language.ts';
import { Facts } from '../../parts/facts.tsx';
import { Loaded } from '../../parts/loaded.tsx';
import { Meter } from '../../parts/meter.tsx';
import { Page, Section } from '../../parts/page.tsx';
import { useAnswer } from '../../server/queries.ts';

function perWindow(limits: number[]) {
  const [minute, hour, day] = limits.map(formatNumber);
  return (
    <>
      <div>{t(`${minute} a minute`, `1 分あたり ${minute}`)}</div>
      <div>{t(`${hour} an hour`, `1 時間あたり ${hour}`)}</div>
      <div>{t(`${day} a day`, `1 日あたり ${day}`)}</div>
    </>
  );
}

export function Usage() {
  const query = useAnswer('GET /usage');
  return (
    <Page
      title={t('Plan and usage', '契約と使用量')}
      about={t(
        'Only the operator of the server can change the plan.',
        '契約の内容は、サーバーの運用者だけが変更できます。',
      )}
    >
      <Loaded query={query}>
        {({ plan, limits, usage, devices }) => (
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <Section title={t('Usage', '使用量')}>
              <Stack gap="lg">
                <Meter
                  label={t('Storage', '保管容量')}
                  used={usage.used_bytes}
                  limit={usage.capacity_bytes}
                  format={formatBytes}
                />
                <Meter
                  label={t('Documents in history', '履歴の件数')}
                  used={usage.history_items}
                  limit={usage.history_max_items}
                />
                <Meter
                  label={t('Pages read this month', '今月の読み取りページ数')}
                  used={usage.ocr_pages_this_month}
                  limit={usage.ocr_pages_per_month}
                />
                <Meter label={t('PCs', 'PC の台数')} used={devices} limit={limits.max_devices} />
              </Stack>
            </Section>
            <Section title={t('Plan', '契約')}>
              <Facts
                of={[
                  [t('Name', '名前'), plan],
                  [
                    t('Reading (OCR)', '読み取り（OCR）'),
                    limits.ocr ? t('Included', 'あり') : t('Not included', 'なし'),
                  ],
                  [
                    t('History is kept for', '履歴の保管期間'),
                    counted(usage.history_days, 'day', '日'),
                  ],
                  [
                    t('Leaving within 24 hours', '24 時間以内に消える履歴'),
                    counted(usage.expiring_24h, 'document', '件'),
                  ],
                  [t('Documents per sender', '送り手ごとの件数'), perWindow(limits.intake_items)],
                  [
                    t('Daily volume per sender', '送り手ごとの 1 日の量'),
                    formatBytes(limits.intake_bytes_per_day),
                  ],
                  [t('Highest print budget', '印刷予算の上限'), perWindow(limits.budget_ceiling)],
                ]}
              />
            </Section>
          </SimpleGrid>
        )}
      </Loaded>
    </Page>
  );
}
