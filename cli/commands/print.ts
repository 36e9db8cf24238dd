import { randomUUID } from 'node:crypto';
import { userInfo } from 'node:os';
import { printBatch, type BatchOrder } from '../../client/index.ts';
import { apiClient, reportFailure, type ApiOptions } from '../api-client.ts';

interface Options extends ApiOptions {
  destination: string;
  user?: string;
  copies?: number;
  faxTo?: string;
  label?: string;
  allowRepeat?: boolean;
  batch?: string;
}

export async function print(files: string[], options: Options) {
  const paper = apiClient(options);
  const { destination, copies, label, batch: batchId = randomUUID() } = options;
  const order = {
    destination,
    copies,
    label,
    user: options.user ?? userInfo().username,
    origin: files.length > 1 ? 'batch' : 'manual',
    fax_to: options.faxTo,
    allow_repeat: options.allowRepeat,
  } satisfies Partial<BatchOrder>;
  // Each request_id derives from batchId, so a second run needs it even for one file.
  if (!options.batch) {
    console.error(`If this is cut short, run it again with --batch ${batchId} to print the rest.`);
  }

  const orders = files.map((file) => ({ ...order, file }));
  for await (const { order, job, error } of printBatch(paper, orders, { batchId })) {
    if (!job) {
      reportFailure(options, order.file, error);
      continue;
    }
    const line = [order.file, job.id, job.state, job.detail].filter(Boolean).join('  ');
    console.log(options.json ? JSON.stringify({ file: order.file, ...job }) : line);
    if (job.state !== 'done') process.exitCode = 1;
  }
}
