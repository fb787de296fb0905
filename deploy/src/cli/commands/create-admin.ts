import { text } from 'node:stream/consumers';
import askHidden from '@inquirer/password';
import type { CreatedAdmin } from '@terrace/contracts/staff/admins';
import { PlainError } from '@terrace/infra/plain-error';
import { printResult, wantsJson } from '../output.ts';
import { drawQrCode } from '../qr-code.ts';
import { connect } from '../site-client.ts';

const ask = (message: string) =>
  askHidden({ message, mask: true }, { output: process.stderr }).catch(() => {
    throw new PlainError('Cancelled.');
  });

/** Never an argument, which the shell's history and the list of processes would show. */
async function readPassword() {
  if (!process.stdin.isTTY) {
    const piped = (await text(process.stdin)).replace(/\r?\n$/, '');
    if (piped) return piped;
    throw new PlainError('Run this in a terminal, or send the password to standard input.');
  }
  const password = await ask('Password:');
  if (password !== (await ask('Password again:')))
    throw new PlainError('The passwords do not match.');
  return password;
}

function describe({ email, sign_in_url: address, authenticator }: CreatedAdmin) {
  const lines = [`${email} is an admin. Sign in at ${address}`];
  if (!authenticator) return lines;
  return [
    ...lines,
    '',
    'Signing in needs a code from an authenticator app. Add this key to yours now:',
    `  ${authenticator.secret}`,
    '',
    'Each of these works once in place of a code. Keep them safe; they are not shown again:',
    ...authenticator.recovery_codes.map((code) => `  ${code}`),
  ];
}

export async function createAdmin(
  email: string,
  { name, replace }: { name?: string; replace?: boolean },
): Promise<void> {
  const site = await connect();
  const input = { email, name, replace, password: await readPassword() };
  const admin = await site.request<CreatedAdmin>('POST', '/api/admin/admins', input);
  printResult(admin, describe);
  if (admin.authenticator && process.stdout.isTTY && !wantsJson)
    console.log(`\nOr scan the key:\n${drawQrCode(admin.authenticator.uri)}`);
}
