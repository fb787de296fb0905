import { createTransport } from 'nodemailer';

/** Plain text only, so that what users typed can never become markup. */
export interface MailMessage {
  to: string;
  subject: string;
  text: string;
}

export type SendMail = (message: MailMessage) => Promise<void>;

/** Somebody may be waiting for a code, and the library's own limits are minutes long. */
const TIMEOUTS_MS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

export function smtpSender(url: string, from: string): SendMail {
  const address = new URL(url);
  for (const [name, limit] of Object.entries(TIMEOUTS_MS)) {
    if (!address.searchParams.has(name)) address.searchParams.set(name, String(limit));
  }
  const transport = createTransport(address.href);
  return async ({ to, subject, text }) => {
    await transport.sendMail({ from, to: { name: '', address: to }, subject, text });
  };
}
