import { Refusal } from '@terrace/infra/refusal';
import type { RequestContext } from '../../core/feature.ts';
import { checkTextCanGo, sendText } from '../mail/texts.ts';
import { isEmail } from './addresses.ts';
import { CODE_MINUTES, type CodeSubject, issueCode } from './one-time-codes.ts';

type Compose = (code: string) => { subject: string; text: string };

/** `action` completes "Enter it to …". */
export const codeMessage =
  ({ settings }: RequestContext, action: string): Compose =>
  (code) => ({
    subject: `${code} is your ${settings.company_name} code`,
    text:
      `Your code is ${code}. Enter it to ${action}\n\n` +
      `It works once, for ${CODE_MINUTES} minutes. Do not share it. If you did not ask for it, you can ignore this message.`,
  });

/** Makes a code and sends it at once. A text is the mail's subject. */
export async function sendCode(context: RequestContext, subject: CodeSubject, compose: Compose) {
  const to = subject.address;
  if (!isEmail(to)) checkTextCanGo(context, to);
  const message = compose(await issueCode(context.db, subject));
  try {
    await (isEmail(to)
      ? context.mail.sendNow({ to, ...message })
      : sendText(context, to, `${message.subject}. Do not share it.`));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    context.log.error({ err: error }, 'a code could not be sent');
    throw new Refusal(502, 'code_not_sent', 'We could not send the code. Please try again.');
  }
}
