import { setTimeout } from 'node:timers/promises';
import { CloudPaper } from '../client/index.ts';
import type { OutputOptions } from './output.ts';

export interface ApiOptions extends OutputOptions {
  url: string;
  key?: string;
}

/** For the commands that are plain API clients. They need no data folder, and run anywhere. */
export function apiClient({ url, key }: ApiOptions) {
  if (!key) {
    throw new Error(
      'Set CLOUDPAPER_KEY to an API key. The panel makes one, and so does `cloudpaper key create`.',
    );
  }
  // The launcher's channel closes when it is killed, and nothing should be sent after that.
  process.on('disconnect', () => process.exit(1));
  return new CloudPaper({
    url,
    key,
    // Someone is watching, and a wrong address should not take a minute to show.
    retries: 4,
    sleep(seconds, cause) {
      console.error(`Waiting ${seconds} s. ${cause.message}`);
      return setTimeout(seconds * 1000);
    },
  });
}

/** Reports a file that did not get through. The command goes on, and exits with 1. */
export function reportFailure({ json }: OutputOptions, file: string, error: Error) {
  const { code } = error as { code?: string };
  if (json) console.log(JSON.stringify({ file, error: error.message, code }));
  else console.error(`${file}: ${error.message}`);
  process.exitCode = 1;
}
