import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { outputOf, runProgram } from './programs.ts';
import { escapeMarkup } from './text.ts';

const NAME = 'cloudpaper-agent';

type Command = [program: string, ...args: string[]];

/** A file that tells the system to keep the agent running, and the commands that apply it. */
export interface Service {
  path: string;
  text: string;
  encoding?: 'utf16le';
  start: Command[];
  stop: Command[];
  advice?: string;
}

export interface ServiceOptions {
  command: Command;
  home: string;
  user: { username: string; uid: number };
}

function systemd({ command, user }: ServiceOptions): Service {
  const root = user.uid === 0;
  const systemctl = (...args: string[]): Command => [
    'systemctl',
    root ? '--system' : '--user',
    ...args,
  ];
  const quote = (word: string) => JSON.stringify(word).replace(/[%$]/g, '$&$&');
  return {
    path: join(
      root ? '/etc/systemd/system' : join(homedir(), '.config/systemd/user'),
      `${NAME}.service`,
    ),
    text: `[Unit]
Description=Cloud Paper agent

[Service]
ExecStart=${command.map(quote).join(' ')}
Restart=always
RestartSec=5

[Install]
WantedBy=${root ? 'multi-user' : 'default'}.target
`,
    start: [systemctl('daemon-reload'), systemctl('enable', NAME), systemctl('restart', NAME)],
    stop: [systemctl('disable', '--now', NAME)],
    advice: root
      ? undefined
      : 'To keep it running while you are logged out: loginctl enable-linger',
  };
}

function launchd({ command, home, user }: ServiceOptions): Service {
  const path = join(homedir(), 'Library/LaunchAgents', `${NAME}.plist`);
  const string = (text: string) => `<string>${escapeMarkup(text)}</string>`;
  return {
    path,
    text: `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key>${string(NAME)}
  <key>ProgramArguments</key><array>${command.map(string).join('')}</array>
  <key>EnvironmentVariables</key><dict><key>PATH</key>${string(process.env.PATH ?? '')}</dict>
  <key>KeepAlive</key><true/>
  <key>StandardErrorPath</key>${string(join(home, 'agent.log'))}
</dict>
</plist>
`,
    start: [['launchctl', 'bootstrap', `gui/${user.uid}`, path]],
    stop: [['launchctl', 'bootout', `gui/${user.uid}/${NAME}`]],
  };
}

/** A task in the user's session, since a Windows service sees neither their printers nor shares. */
function scheduledTask({ command, home, user }: ServiceOptions): Service {
  const path = join(home, `${NAME}.xml`);
  const quote = (word: string) => `"${word.replace(/\\+$/, '$&$&')}"`;
  const account = `<UserId>${escapeMarkup(user.username)}</UserId>`;
  return {
    path,
    encoding: 'utf16le',
    // The trigger that repeats each minute restarts an agent that has stopped.
    text: `\ufeff<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
    <LogonTrigger>${account}</LogonTrigger>
    <TimeTrigger>
      <Repetition><Interval>PT1M</Interval></Repetition>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Author">${account}<LogonType>InteractiveToken</LogonType></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
  </Settings>
  <Actions Context="Author">
    <Exec>
      <Command>conhost.exe</Command>
      <Arguments>--headless ${escapeMarkup(command.map(quote).join(' '))}</Arguments>
    </Exec>
  </Actions>
</Task>
`,
    start: [
      ['schtasks', '/Create', '/F', '/TN', NAME, '/XML', path],
      ['schtasks', '/Run', '/TN', NAME],
    ],
    stop: [
      ['schtasks', '/End', '/TN', NAME],
      ['schtasks', '/Delete', '/F', '/TN', NAME],
    ],
  };
}

export function serviceOn(platform: NodeJS.Platform, options: ServiceOptions): Service {
  if (platform === 'win32') return scheduledTask(options);
  return platform === 'darwin' ? launchd(options) : systemd(options);
}

/** The service that runs this very program, as this user. */
export function ownService(home: string): Service {
  const command: Command = [process.execPath, process.argv[1]!, 'agent', '--home', home, 'run'];
  return serviceOn(process.platform, { command, home, user: userInfo() });
}

export async function uninstall({ path, stop }: Service): Promise<void> {
  // These fail when it is not running or not installed, which is just as good.
  for (const [program, ...args] of stop) await runProgram(program, args);
  await rm(path, { force: true });
}

export async function install(service: Service): Promise<void> {
  await uninstall(service);
  await mkdir(dirname(service.path), { recursive: true });
  await writeFile(service.path, service.text, service.encoding);
  for (const [program, ...args] of service.start) await outputOf(program, args);
}
