import type { ImportProblem } from '@terrace/contracts/imports/imports';

const SHOWN_LENGTH = 120;

/** Nothing can be imported from this file. The message says why, and what to do. */
export class FileProblem extends Error {}

/** One row cannot be imported. The others still are. */
export class RowProblem extends Error {
  readonly cell: { column: string; value: string };

  constructor(message: string, cell = { column: '', value: '' }) {
    super(message);
    this.cell = cell;
  }

  at(line: number): ImportProblem {
    const value = this.cell.value.slice(0, SHOWN_LENGTH).toWellFormed();
    return { line, column: this.cell.column, value, message: this.message };
  }
}

/** The file itself says that this listing is off the market, so a feed withdraws it. */
export class NotOnOffer extends RowProblem {}
