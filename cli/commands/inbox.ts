import { presentInbox } from '../../api/routes/inboxes.ts';
import { listInboxes, pauseInbox, resumeInbox, setInbox } from '../../core/items/inboxes.ts';
import { withTenant, type TenantOptions } from '../open-hub.ts';
import { print, printAll } from '../output.ts';

interface SetOptions extends TenantOptions {
  acceptApi?: boolean;
  ocr?: string;
  lang?: string;
  deliver?: string;
  capture?: string;
}

export function set(name: string, options: SetOptions) {
  return withTenant(options, async (hub, caller) => {
    const inbox = await setInbox(hub, caller, name, {
      acceptApi: options.acceptApi,
      ocrMode: options.ocr,
      ocrLang: options.lang,
      ocrDeliver: options.deliver,
      ocrCapture: options.capture,
    });
    print(options, presentInbox(inbox, 'en'));
  });
}

export function list(options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    const inboxes = await listInboxes(hub, caller);
    printAll(
      options,
      inboxes.map((inbox) => presentInbox(inbox, 'en')),
    );
  });
}

export function pause(name: string, options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    await pauseInbox(hub, caller, name.normalize());
    print(options, { name, paused: true });
  });
}

export function resume(name: string, options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    await resumeInbox(hub, caller, name.normalize(), { lift: true });
    print(options, { name, paused: false });
  });
}
