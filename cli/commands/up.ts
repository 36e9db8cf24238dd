import { inProject } from '../../bin/setup/folders.js';
import { exposureWarning } from '../exposure.ts';
import { DataFolder } from '../instance/data-folder.ts';
import { Instance } from '../instance/instance.ts';
import type { HubOptions } from '../open-hub.ts';
import { stopRequested } from '../stop-signal.ts';

export async function up(options: HubOptions & { port?: string }) {
  const data = new DataFolder(options.data);
  data.loadSettingsFile();
  const instance = new Instance(data);
  const stopping = stopRequested();
  try {
    await Promise.race([start(instance, data, options), stopping]);
    await stopping;
    console.error('Stopping…');
  } finally {
    await instance.stop();
  }
}

async function start(instance: Instance, data: DataFolder, options: Parameters<typeof up>[0]) {
  const port = options.port ?? process.env.CLOUDPAPER_PORT;
  // The use cases load while the servers start.
  const [{ settings, temporalUi, engine }, { usingHub }, first] = await Promise.all([
    instance.start({ ...process.env, CLOUDPAPER_PORT: port }),
    import('../open-hub.ts'),
    import('../first-tenant.ts'),
  ]);
  const created = await usingHub(settings, 'up', first.createFirstTenant);

  const url = settings.publicUrl.origin;
  const lines = [
    '',
    'Cloud Paper is ready.',
    `  URL          ${url}`,
    `  Temporal UI  ${temporalUi}`,
    `  OCR engine   ${engine ?? 'none yet'}`,
    `  Data folder  ${data.path}`,
  ];
  if (created) {
    lines.push(
      '',
      'These two are shown only once:',
      `  API key      ${created.key}`,
      `  Owner link   ${created.ownerUrl}`,
      '',
      'Paste this into another terminal to read a scanned invoice:',
      `  ${curlLine(url, created.key, first.FIRST_INBOX)}`,
    );
  }
  const warning = exposureWarning(settings);
  if (warning) lines.push('', warning);
  lines.push('', 'Ctrl-C stops everything.', '');
  (options.json ? console.error : console.log)(lines.join('\n'));
  if (options.json) console.log(JSON.stringify({ url, temporal_ui: temporalUi }));
}

function curlLine(url: string, key: string, inbox: string) {
  const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
  const file = quoted(`file=@"${inProject('samples/invoice.jpg')}"`);
  const target = quoted(`${url}/api/v1/inboxes/${inbox}/items?wait=60`);
  return `curl -sS -H 'Authorization: Bearer ${key}' -F ${file} ${target}`;
}
