import type { Settings } from '../settings.ts';

const TIMEOUT_MS = 15_000;
const THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'];

export type Mailer = Awaited<ReturnType<typeof openMailer>>;

/** Sends through the operator's SMTP server. Hold it with `using`. */
export async function openMailer({ url, from }: NonNullable<Settings['mail']>) {
  // Most instances send no mail, and need not load this.
  const { createTransport } = await import('nodemailer');

  const server = new URL(url);
  const defaults = {
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    // A password never crosses a network in the clear.
    requireTLS: server.password !== '' && !THIS_MACHINE.includes(server.hostname),
  };
  // Given a URL, nodemailer takes options from its query alone.
  for (const [name, value] of Object.entries(defaults)) {
    if (!server.searchParams.has(name)) server.searchParams.set(name, String(value));
  }
  const transport = createTransport(server.href);
  return {
    async send(mail: { to: string; subject: string; text: string }) {
      const sender = { name: 'Cloud Paper', address: from };
      await transport.sendMail({
        ...mail,
        from: sender,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
    },
    [Symbol.dispose]: () => transport.close(),
  };
}
