import { IMPORT_MAX_BYTES } from '@terrace/contracts/rules/imports';
import { countKnownColumns } from '../mapping/columns.ts';
import { FileProblem } from '../problems.ts';
import { type Archive, openArchive } from './archive.ts';
import { decodeText, detectEncoding, firstBytes } from './decode-text.ts';
import { readBlm } from './read-blm.ts';
import { readCsv } from './read-csv.ts';
import { readKyero } from './read-kyero.ts';
import { readReso } from './read-reso.ts';
import { isWorkbook, readXlsx } from './read-xlsx.ts';
import type { OpenFile, Table } from './table.ts';

const LISTING_FILE = /\.(csv|tsv|xlsx|xml|blm|json)$/;
const OPENING_LENGTH = 200;

export const isArchive = async (open: OpenFile) => (await firstBytes(open)).startsWith('504b0304');

export const asArchive = async (open: OpenFile) =>
  (await isArchive(open)) ? openArchive(open) : undefined;

async function listingFileIn(archive: Archive) {
  if (archive.has('mimetype'))
    throw new FileProblem('This is an OpenDocument file. Save the listings as CSV or .xlsx.');
  const candidates = [...archive].filter(([name]) => LISTING_FILE.test(name));
  const [only, another] = candidates;
  if (only && !another) {
    const [name, { size, open }] = only;
    if (size <= IMPORT_MAX_BYTES || !(await isArchive(open))) return open;
    // An archive is held in memory, so one inside another must still be within the limit.
    throw new FileProblem(`${name} is larger than ${IMPORT_MAX_BYTES / 2 ** 20} MB.`);
  }
  const found =
    candidates
      .slice(0, 5)
      .map(([name]) => name)
      .join(', ') || 'none';
  throw new FileProblem(
    `A ZIP must hold exactly one file of listings beside its photos. It has: ${found}.`,
  );
}

async function readText(open: OpenFile, siteLanguage: string) {
  const encoding = await detectEncoding(open);
  const text = () => decodeText(open, encoding);
  let opening = '';
  for await (const chunk of text()) {
    opening = (opening + chunk).trimStart();
    if (opening.length >= OPENING_LENGTH) break;
  }
  if (/^<(!doctype )?html/i.test(opening))
    throw new FileProblem('This is a web page, not a file of listings.');
  if (opening.startsWith('<')) return readKyero(text, siteLanguage);
  if (/^#HEADER#/i.test(opening)) return readBlm(text);
  if (/^(\{|\[\s*[{\]])/.test(opening)) return readReso(text, opening.startsWith('['));
  return readCsv(open, countKnownColumns, encoding);
}

/** Judges a file's format by its content, looking inside a ZIP, or throws a `FileProblem`. */
export async function readTable(open: OpenFile, siteLanguage: string): Promise<Table> {
  const outer = await asArchive(open);
  const isWrapped = outer && !isWorkbook(outer);
  const file = isWrapped ? await listingFileIn(outer) : open;
  const archive = isWrapped ? await asArchive(file) : outer;
  return archive && isWorkbook(archive)
    ? readXlsx(archive, countKnownColumns)
    : readText(file, siteLanguage);
}
