import { describeColumns, recogniseColumns } from './mapping/columns.ts';
import type { ImportOptions } from './mapping/options.ts';
import { readTable } from './reading/read-table.ts';
import type { OpenFile } from './reading/table.ts';

/** Finds a file's format, header and columns, or throws a `FileProblem`. */
export async function openListingFile(
  open: OpenFile,
  options: Pick<ImportOptions, 'siteLanguage' | 'mapping'>,
) {
  const table = await readTable(open, options.siteLanguage);
  const columns = recogniseColumns(table.header, options);

  /** The columns for a person to check, each with its value in the first row. */
  async function describe() {
    for await (const { cells } of table.rows())
      return describeColumns(table.header, columns, cells);
    return describeColumns(table.header, columns, []);
  }
  return { table, columns, describe };
}
