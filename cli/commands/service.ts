import { userInfo } from 'node:os';
import { cacheFolder, inProject, isCheckout } from '../../bin/setup/folders.js';
import { DataFolder } from '../instance/data-folder.ts';
import type { HubOptions } from '../open-hub.ts';

/** Prints a unit that runs this installation on this data folder, as this user. */
export function service(options: HubOptions) {
  const quote = (word: string) => JSON.stringify(word).replaceAll('%', '%%');
  const launcher = inProject(isCheckout ? 'bin/cloudpaper.js' : '../bin/cloudpaper.js');
  const data = new DataFolder(options.data).path;
  const args = [launcher, 'up', '--data', data].map((word) => quote(word).replaceAll('$', '$$$$'));

  console.log(`[Unit]
Description=Cloud Paper
Wants=network-online.target
After=network-online.target
RequiresMountsFor=${quote(data)}

[Service]
User=${userInfo().username}
Environment=${quote(`CLOUDPAPER_CACHE=${cacheFolder()}`)}
ExecStart=${quote(process.execPath)} ${args.join(' ')}
Restart=always
RestartSec=5
# Only the main process is signalled, and it stops the others in order.
KillMode=mixed
TimeoutStopSec=90
# A document that takes too much memory costs one child process, not the service.
OOMPolicy=continue
# For port 443.
AmbientCapabilities=CAP_NET_BIND_SERVICE

[Install]
WantedBy=multi-user.target`);
  return Promise.resolve();
}
