import { countKnownColumns, recogniseColumns } from './mapping/columns.ts';
import { readCsv } from './reading/read-csv.ts';
import type { OpenFile } from './reading/table.ts';

/** Finds a file's format, header and columns, or throws a `FileProblem`. */
export async function openListingFile(open: OpenFile, siteLanguage: string) {
  const table = await readCsv(open, countKnownColumns);
  return { table, columns: recogniseColumns(table.header, siteLanguage) };
}
