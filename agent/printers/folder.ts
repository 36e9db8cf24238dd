import { access, constants, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { syncFolder, writeSynced } from '../disk.ts';
import { ifMissing } from '../errors.ts';
import type { PrintOrder, Spooler } from './spooler.ts';

function fileName({ name, copies, faxTo }: PrintOrder): string {
  if (faxTo) return `${name}-fax-${faxTo}.pdf`;
  return copies > 1 ? `${name}-${copies}-copies.pdf` : `${name}.pdf`;
}

/**
 * Prints by renaming a hidden draft. Whether the draft is still there tells if the job printed,
 * even when another program has already taken the PDF away.
 */
export function folderSpooler(folder: string): Spooler {
  const device = async () => String((await stat(folder)).dev);
  const draft = (name: string) => join(folder, `.${name}.part`);

  return {
    async status() {
      await access(folder, constants.W_OK);
      return { state: 'idle', reasons: [] };
    },

    async prepare(order) {
      await writeSynced(draft(order.name), order.document);
      await syncFolder(folder);
      return device();
    },

    async send(order, handle) {
      await rename(draft(order.name), join(folder, fileName(order)));
      await syncFolder(folder);
      return handle;
    },

    async progress({ name, handle, confirmed }) {
      if (confirmed) return { state: 'done', detail: '' };
      if (await stat(draft(name)).catch(ifMissing)) return { state: 'unsent', detail: '' };
      // The draft also seems gone when the share that holds it is no longer mounted.
      if ((await device()) === handle) return { state: 'done', detail: '' };
      return { state: 'failed', detail: 'The folder was disconnected. The job may have printed.' };
    },

    cancel: ({ name }) => rm(draft(name), { force: true }),
  };
}
