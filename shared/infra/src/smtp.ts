import { createTransport } from 'nodemailer';

/** Plain text only, so that what users typed can never become markup. */
export interface MailMessage {
  to: string;
  subject: string;
  text: string;
}

export type SendMail = (message: MailMessage) => Promise<void>;

export function smtpSender(url: string, from: string): SendMail {
  const transport = createTransport(url);
  return async ({ to, subject, text }) => {
    await transport.sendMail({ from, to: { name: '', address: to }, subject, text });
  };
}
