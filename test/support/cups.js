// A private cupsd on loopback. Its only back end writes down what a printer would have received.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../cli/instance/ports.ts';

const CUPSD = '/usr/sbin/cupsd';
const PROGRAMS = ['/usr/lib/cups', '/usr/libexec/cups'].find(existsSync);

export const hasCups = existsSync(CUPSD) && PROGRAMS !== undefined;

const backend = (root) => `#!/bin/sh
if [ -e "${root}/empty/$PRINTER" ]; then
  echo 'STATE: +media-empty-error' >&2
  while [ -e "${root}/empty/$PRINTER" ]; do sleep 0.1; done
  echo 'STATE: -media-empty-error' >&2
fi
out="${root}/printed/$PRINTER/$1-$$"
cat \${6:+"$6"} > "$out.data"
printf '%s\\n' "$3" "$4" "$5" > "$out.tmp"
mv "$out.tmp" "$out.job"
`;

const choices = (keyword, type, names, code = () => '') => `*OpenUI *${keyword}: ${type}
*Default${keyword}: ${names[0]}
${names.map((name) => `*${keyword} ${name}: "${code(name)}"`).join('\n')}
*CloseUI: *${keyword}`;

/** A driver for a one-sided PDF printer with two trays and paper of any size. */
export const DRIVER = `*PPD-Adobe: "4.3"
*FormatVersion: "4.3"
*LanguageVersion: English
*LanguageEncoding: ISOLatin1
*NickName: "Test"
*cupsManualCopies: True
*cupsFilter: "application/vnd.cups-pdf 0 -"
${choices('PageSize', 'PickOne', ['A4'], () => '<</PageSize[595 842]>>setpagedevice')}
${choices('InputSlot', 'PickOne', ['Main', 'Manual'])}
*DefaultImageableArea: A4
*ImageableArea A4: "18 18 577 824"
*DefaultPaperDimension: A4
*PaperDimension A4: "595 842"
*HWMargins: 4 4 4 4
*MaxMediaWidth: "842"
*MaxMediaHeight: "1191"
*CustomPageSize True: "pop pop pop <</PageSize[5 -2 roll]>>setpagedevice"
*ParamCustomPageSize Width: 1 points 36 842
*ParamCustomPageSize Height: 2 points 36 1191
*ParamCustomPageSize WidthOffset: 3 points 0 0
*ParamCustomPageSize HeightOffset: 4 points 0 0
*ParamCustomPageSize Orientation: 5 int 0 0
`;

async function configure(root, port, queues) {
  await chmod(root, 0o755);
  for (const folder of ['bin/backend', 'ppd', 'ssl', 'spool', 'cache', 'state', 'empty']) {
    await mkdir(join(root, folder), { recursive: true });
  }
  for (const folder of ['daemon', 'filter']) {
    await symlink(join(PROGRAMS, folder), join(root, 'bin', folder));
  }
  await writeFile(join(root, 'bin/backend/record'), backend(root), { mode: 0o700 });

  let printers = '';
  for (const [name, { driver }] of Object.entries(queues)) {
    await mkdir(join(root, 'printed', name), { recursive: true });
    if (driver) await writeFile(join(root, 'ppd', `${name}.ppd`), driver);
    printers += `<Printer ${name}>\nDeviceURI record:/\nState Idle\nAccepting Yes\n</Printer>\n`;
  }
  await writeFile(join(root, 'printers.conf'), printers);
  await writeFile(
    join(root, 'cups-files.conf'),
    `ServerRoot ${root}
ServerBin ${root}/bin
ServerKeychain ${root}/ssl
RequestRoot ${root}/spool
TempDir ${root}/spool/tmp
CacheDir ${root}/cache
StateDir ${root}/state
ErrorLog ${root}/error.log
AccessLog ${root}/access.log
PageLog ${root}/page.log
Printcap ${root}/printcap
`,
  );
  await mkdir(join(root, 'spool/tmp'));
  await writeFile(
    join(root, 'cupsd.conf'),
    `Listen 127.0.0.1:${port}
Listen ${root}/cups.sock
ServerName localhost
Browsing No
BrowseLocalProtocols none
DefaultShared No
WebInterface No
MaxJobs 0
<Location />
Order allow,deny
Allow localhost
</Location>
`,
  );
}

/** Starts cupsd with these queues. A queue is raw unless it has a `driver`. */
export async function startCups(queues) {
  const root = await mkdtemp(join(tmpdir(), 'cups-'));
  const port = await freePort();
  await configure(root, port, queues);
  const args = ['-f', '-c', join(root, 'cupsd.conf'), '-s', join(root, 'cups-files.conf')];
  const cupsd = spawn(CUPSD, args, { stdio: 'ignore' });
  const exited = once(cupsd, 'exit');
  process.on('exit', () => cupsd.kill());
  const socket = join(root, 'cups.sock');
  while (!existsSync(socket)) {
    if (cupsd.exitCode !== null) throw new Error(await readFile(join(root, 'error.log'), 'utf8'));
    await sleep(20);
  }

  return {
    root,
    socket,
    uri: (queue, scheme = 'ipp') => `${scheme}://127.0.0.1:${port}/printers/${queue}`,
    takePaperOut: (queue) => writeFile(join(root, 'empty', queue), ''),
    putPaperIn: (queue) => rm(join(root, 'empty', queue)),

    /** Every print so far, oldest first. */
    async printed(queue) {
      const folder = join(root, 'printed', queue);
      const records = (await readdir(folder)).filter((name) => name.endsWith('.job'));
      records.sort((a, b) => parseInt(a) - parseInt(b));
      const read = async (record) => {
        const [name, copies, options] = (await readFile(join(folder, record), 'utf8')).split('\n');
        const bytes = await readFile(join(folder, record.replace(/job$/, 'data')));
        return { name, copies: Number(copies), options: options.split(' '), bytes };
      };
      return Promise.all(records.map(read));
    },

    async stop() {
      cupsd.kill();
      await exited;
      await rm(root, { recursive: true, force: true });
    },
  };
}
