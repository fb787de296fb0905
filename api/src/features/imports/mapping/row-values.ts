import type { ImportField } from '@terrace/contracts/rules/imports';
import { RowProblem } from '../problems.ts';
import { NO_VALUE, unguard } from './cell-guard.ts';
import type { Columns } from './columns.ts';
import {
  type DecimalMark,
  readWrittenNumber,
  type WrittenNumber,
} from '@terrace/contracts/rules/written-number';
import type { Survey } from './survey.ts';

const NO_NUMBER = /^(na|nan|none|unknown)$/i;

/** Addresses can hold commas, so one separates only before an address or after a file name. */
const PHOTO_SEPARATOR = /[|\n]|[,;\s](?=https?:\/\/)|(?<=\.(?:jpe?g|png))[,;\s]/i;

const onlyOne = (marks: Iterable<DecimalMark>) => {
  const [first, second] = new Set(marks);
  return second ? undefined : first;
};

/** One row's cells by field. Whatever is wrong with one is thrown as a `RowProblem`. */
export class RowValues {
  readonly columns: Columns;
  readonly #cells: string[];
  readonly #marks: Survey['decimalMarks'];

  constructor(cells: string[], columns: Columns, survey: Survey) {
    this.columns = columns;
    this.#cells = cells;
    this.#marks = survey.decimalMarks;
  }

  #cell(field: ImportField) {
    return this.#cells[this.columns[field]?.index ?? -1] ?? '';
  }

  problem(field: ImportField, message: string) {
    const column = this.columns[field]?.name ?? '';
    return new RowProblem(message, { column, value: this.#cell(field) });
  }

  /** With its line breaks, or `""` when it is missing. */
  paragraphs(field: ImportField, maxLength: number): string {
    const text = this.#cell(field);
    const value = NO_VALUE.test(text) ? '' : unguard(text);
    if (value.length > maxLength) throw this.problem(field, `Use at most ${maxLength} characters.`);
    return value;
  }

  /** Addresses or file names, from every photo column. A cell can hold several. */
  photos(): string[] {
    const cells = this.columns.photos?.indexes?.map((index) => this.#cells[index] ?? '') ?? [];
    const names = cells.flatMap((cell) => cell.split(PHOTO_SEPARATOR)).map((name) => name.trim());
    return [...new Set(names.filter((name) => !NO_VALUE.test(name) && !/^\d+$/.test(name)))];
  }

  text(field: ImportField, maxLength = 100): string {
    return this.paragraphs(field, maxLength).replace(/\s+/g, ' ');
  }

  /** An id or a postal code, without what a spreadsheet adds when it takes one for a number. */
  code(field: ImportField, maxLength: number): string {
    const text = this.text(field, maxLength);
    if (/^\d+[.,]0$/.test(text)) return text.slice(0, -2);
    return /^\d{1,3}([,. ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
  }

  written(field: ImportField): WrittenNumber | undefined {
    const text = this.text(field);
    if (!text || NO_NUMBER.test(text)) return undefined;
    const written = readWrittenNumber(text);
    if (!written) throw this.notANumber(field);
    return written;
  }

  notANumber(field: ImportField) {
    return this.problem(field, 'This is not a number. Write it in digits, such as 1250 or 2.5.');
  }

  /**
   * Settles `1.234` by the rest of its column. Other columns can only show that the mark groups
   * thousands, since files often mix `250.000` with coordinates that have a decimal point.
   */
  settle(field: ImportField, { values }: WrittenNumber, { isWhole = false } = {}): number {
    const readings = [values['.'], values[',']].filter((value) => value !== undefined);
    const [small, large] = [Math.min(...readings), Math.max(...readings)];
    if (small === large) return large;

    const ownMarks = this.#marks.get(field) ?? new Set();
    const ownMark = onlyOne(ownMarks);
    if (isWhole && !(ownMark && values[ownMark] === small)) return large;
    if (ownMark) return values[ownMark] ?? large;

    const fileMark = onlyOne([...this.#marks.values()].flatMap((marks) => [...marks]));
    if (fileMark && values[fileMark] === large) return large;
    const decimal = Number.isInteger(small) ? small : small.toFixed(4);
    throw this.problem(field, `This could be ${large} or ${small}. Write ${large} or ${decimal}.`);
  }
}
