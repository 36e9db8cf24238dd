import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, open } from 'node:fs/promises';
import { isatty } from 'node:tty';
import { codeOf } from '../errors.ts';
import { powershellCommand } from '../powershell.ts';
import { pause } from '../waiting.ts';

const READ_MS = 100;

const WINDOWS_BRIDGE = `
$port = New-Object IO.Ports.SerialPort $in.device, 9600
$port.DtrEnable = $true
$port.RtsEnable = $true
$port.ReadTimeout = 1000
$port.Open()
$port.Write($in.greeting)
$agent = Get-Process -Id $in.pid
$out = [Console]::OpenStandardOutput()
while (-not $agent.HasExited) {
  try { $out.WriteByte($port.ReadByte()); $out.Flush() } catch [TimeoutException] {}
}`;

async function* onWindows(device: string, greeting: string, signal: AbortSignal) {
  const input = { device, greeting, pid: process.pid };
  const { program, args, env } = powershellCommand(WINDOWS_BRIDGE, input);
  const bridge = spawn(program, args, { env, signal, windowsHide: true });
  const fail = (error: Error) => bridge.stdout.destroy(error);
  bridge.on('error', fail).stdin.end();
  bridge.stderr.on('data', (text: Buffer) => fail(new Error(text.toString())));
  try {
    yield* bridge.stdout as AsyncIterable<Buffer>;
  } finally {
    bridge.kill();
  }
}

async function* onUnix(device: string, greeting: string, signal: AbortSignal) {
  // Without O_NONBLOCK, opening a modem waits for a carrier and reading it cannot be stopped.
  const flags = constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK;
  const port = await open(device, flags);
  try {
    if (!isatty(port.fd)) throw new Error(`${device} is not a serial port.`);
    // A child's standard input turns blocking, so stty gets a descriptor of its own.
    const own = await open(device, flags);
    const stty = spawn('stty', ['9600', 'raw', '-echo', 'clocal'], { stdio: [own.fd] });
    await once(stty, 'exit').finally(() => own.close());
    if (stty.exitCode !== 0) throw new Error(`stty cannot set up ${device}.`);
    await port.write(greeting);

    const buffer = Buffer.alloc(4096);
    for (;;) {
      await pause(READ_MS, signal);
      const read = await port.read(buffer).catch((error) => {
        if (codeOf(error) !== 'EAGAIN') throw error;
      });
      if (read?.bytesRead === 0) return;
      if (read) yield Buffer.from(buffer.subarray(0, read.bytesRead));
    }
  } finally {
    await port.close();
  }
}

/** Opens a serial port at 9600 baud, writes the greeting, and yields what the port says. */
export const readSerial = process.platform === 'win32' ? onWindows : onUnix;
