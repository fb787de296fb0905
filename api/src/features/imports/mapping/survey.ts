import { IMPORT_MAX_ROWS, type ImportField } from '@terrace/contracts/rules/imports';
import { FileProblem } from '../problems.ts';
import type { Table } from '../reading/table.ts';
import type { Columns } from './columns.ts';
import {
  type DecimalMark,
  markProvedBy,
  readWrittenNumber,
} from '@terrace/contracts/rules/written-number';

const NUMBER_FIELDS: ImportField[] = [
  'price',
  'rent',
  'bedrooms',
  'bathrooms',
  'floor_area',
  'plot_area',
  'latitude',
  'longitude',
];

export interface Survey {
  rowCount: number;
  /** The decimal marks that each column's values prove. */
  decimalMarks: Map<ImportField, Set<DecimalMark>>;
}

/** Reads a file through before anything is written, so that a broken one changes nothing. */
export async function surveyTable(table: Table, columns: Columns): Promise<Survey> {
  const decimalMarks = new Map(NUMBER_FIELDS.map((field) => [field, new Set<DecimalMark>()]));
  let rowCount = 0;
  for await (const { cells } of table.rows()) {
    rowCount += 1;
    if (rowCount > IMPORT_MAX_ROWS) {
      const limit = IMPORT_MAX_ROWS.toLocaleString('en');
      throw new FileProblem(
        `The file has more than ${limit} rows. Split it, and import the parts.`,
      );
    }
    for (const [field, marks] of decimalMarks) {
      const cell = cells[columns[field]?.index ?? -1] ?? '';
      // Spreadsheets leave 1.2e+006 as it is while they reformat the numbers around it.
      const written = /[.,]/.test(cell) && !/\de[+-]?\d/i.test(cell) && readWrittenNumber(cell);
      const mark = written && markProvedBy(written);
      if (mark) marks.add(mark);
    }
  }
  return { rowCount, decimalMarks };
}
