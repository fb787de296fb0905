import iconv from 'iconv-lite';
import { FileProblem } from '../problems.ts';
import type { OpenFile } from './table.ts';

/** By how the file starts, in hexadecimal. Without a mark, Latin text shows by its zero bytes. */
const WIDE_ENCODINGS = [
  [/^fffe0000/, 'utf-32le'],
  [/^0000feff/, 'utf-32be'],
  [/^(fffe|(..00){2})/, 'utf-16le'],
  [/^(feff|(00..){2})/, 'utf-16be'],
] as const;

const OTHER_FORMATS = [
  [/^504b0304/, 'an archive inside an archive'],
  [/^d0cf11e0/, 'an old .xls spreadsheet, or one with a password'],
  [/^1f8b/, 'compressed'],
  [/^25504446/, 'a PDF'],
] as const;

export async function firstBytes(open: OpenFile) {
  for await (const chunk of open()) return Buffer.from(chunk.subarray(0, 8)).toString('hex');
  throw new FileProblem('The file is empty.');
}

/** The whole file is checked, since its only accent may be in the last row. */
async function surveyUtf8(open: OpenFile) {
  const decoder = new TextDecoder();
  const seen = { valid: 0, invalid: 0 };
  const count = (text: string) => {
    const invalid = text.match(/\uFFFD/g)?.length ?? 0;
    seen.invalid += invalid;
    seen.valid += (text.match(/\P{ASCII}/gu)?.length ?? 0) - invalid;
  };
  for await (const chunk of open()) count(decoder.decode(chunk, { stream: true }));
  count(decoder.decode());
  return seen;
}

export async function detectEncoding(open: OpenFile) {
  const start = await firstBytes(open);
  const format = OTHER_FORMATS.find(([signature]) => signature.test(start))?.[1];
  if (format) throw new FileProblem(`The file is ${format}. Save the listings as CSV or .xlsx.`);

  const wide = WIDE_ENCODINGS.find(([signature]) => signature.test(start))?.[1];
  if (wide) return wide;
  // One damaged byte must not garble every other accent of a UTF-8 file.
  const { valid, invalid } = await surveyUtf8(open);
  return invalid > valid && !start.startsWith('efbbbf') ? 'windows-1252' : 'utf-8';
}

export type Encoding = Awaited<ReturnType<typeof detectEncoding>>;

/** Leaves `\n` as the only line ending, and drops byte-order marks and control characters. */
const tidy = (text: string) =>
  text.replace(/\r+\n|\r/g, '\n').replace(/[^\P{Cc}\t\n]|\uFEFF/gu, '');

export async function* decodeText(open: OpenFile, encoding: Encoding): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  let held = '';
  for await (const chunk of open()) {
    const text = held + decoder.write(Buffer.from(chunk));
    // The other half of a line ending may come with the next chunk.
    held = /\r{1,2}$/.exec(text)?.[0] ?? '';
    yield tidy(text.slice(0, text.length - held.length));
  }
  yield tidy(held + (decoder.end() ?? ''));
}
