import type { ModemConfig } from '../config.ts';
import { persist, type Context } from '../context.ts';
import { decodeName } from '../text.ts';
import { CallerIdReader, type CallerId } from './caller-id.ts';
import { readSerial } from './serial.ts';

const SILENCE_MS = 400;
const MAX_LINE = 1024;

/** Listens for caller ID, and opens the modem again whenever it goes away. It never answers. */
export function listenToModem(
  context: Pick<Context, 'activity' | 'signal'>,
  { name, device, init }: ModemConfig,
  onCall: (call: CallerId) => void,
): Promise<never> {
  const subject = `modem ${name}`;
  const reader = new CallerIdReader();
  const announce = (call: CallerId | undefined) => call && onCall(call);
  let silence: NodeJS.Timeout | undefined;

  function hear(line: string): void {
    if (line === 'OK') context.activity.solved(subject);
    if (line === 'ERROR') throw new Error(`The modem does not know ${init}. Some want AT#CID=1.`);
    announce(reader.read(line));
    clearTimeout(silence);
    silence = setTimeout(() => announce(reader.flush()), SILENCE_MS);
  }

  return persist(context, subject, async () => {
    let unfinished = '';
    for await (const chunk of readSerial(device, `${init}\r`, context.signal)) {
      const lines = (unfinished + chunk.toString('latin1')).split(/[\r\n]+/);
      unfinished = lines.pop()!.slice(-MAX_LINE);
      for (const line of lines) hear(decodeName(Buffer.from(line, 'latin1')));
    }
    throw new Error(`${device} was disconnected.`);
  });
}
