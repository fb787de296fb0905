import { pipeline, Readable } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseText } from 'csv-parse/sync';
import { FileProblem } from '../problems.ts';
import { decodeText, detectEncoding, type Encoding } from './decode-text.ts';
import {
  bestHeader,
  type CountKnownColumns,
  type OpenFile,
  type Row,
  ROWS_SEARCHED_FOR_HEADER,
  rowsBelow,
  type Table,
} from './table.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_ROW_LENGTH = 256 * 1024;

const countLineBreaks = (cells: string[]) => cells.join('').split('\n').length - 1;

const dialect = (delimiter: string) => ({ delimiter, record_delimiter: '\n' });

/**
 * Stray quotation marks, as in `42" television`, are put up with inside one line. Across lines
 * they would swallow other rows, so there the quoting has to be right.
 */
function checkQuoting(cells: string[], raw: string, delimiter: string): string[] {
  const spansLines = countLineBreaks(cells) > 0;
  if (!spansLines && !cells.some((cell) => cell.startsWith('"'))) return cells;
  try {
    return parseText(raw, { ...dialect(delimiter), trim: true })[0] ?? cells;
  } catch (error) {
    if (spansLines) throw error;
    return cells;
  }
}

/** Numbers rows as they are parsed, since an error discards those that a stream still holds. */
function rowParser(delimiter: string, emit = (row: Row): Row | undefined => row) {
  const position = { line: 1 };
  function toRow({ record, raw }: { record: string[]; raw: string }) {
    const cells = checkQuoting(record, raw, delimiter).map((cell) => cell.trim().normalize());
    const row = { line: position.line, cells };
    position.line += 1 + countLineBreaks(record);
    return cells.some(Boolean) ? emit(row) : undefined;
  }
  const options: Options = {
    ...dialect(delimiter),
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    raw: true,
    max_record_size: MAX_ROW_LENGTH,
    // The library's types do not know the shape that `raw` gives to a record.
    on_record: toRow as never,
  };
  return { options, position };
}

async function* parseRows(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<Row> {
  const { options, position } = rowParser(delimiter);
  try {
    // An error anywhere in the pipeline comes out of its last stream.
    yield* pipeline(Readable.from(text), parse(options), () => {}) as AsyncIterable<Row>;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new FileProblem(
      `Line ${position.line} has a quotation mark that is never closed, or is far too long. ` +
        'Close it, and write a quotation mark inside text as two ("").',
    );
  }
}

async function readOpening(text: AsyncIterable<string>) {
  let opening = '';
  for await (const chunk of text) {
    opening += chunk;
    if (opening.length >= MAX_ROW_LENGTH) break;
  }
  return opening.split('\n', ROWS_SEARCHED_FOR_HEADER);
}

/** Stops at broken quoting, which may only mean that this is the wrong delimiter. */
function openingRows(lines: string[], delimiter: string): Row[] {
  const rows: Row[] = [];
  try {
    parseText(lines.join('\n'), rowParser(delimiter, (row) => void rows.push(row)).options);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
  }
  return rows;
}

/**
 * Reads delimited text in any common encoding. The header is the row near the top, and the
 * delimiter the one, for which `countKnownColumns` is highest.
 */
export async function readCsv(
  open: OpenFile,
  countKnownColumns: CountKnownColumns,
  knownEncoding?: Encoding,
): Promise<Table> {
  const encoding = knownEncoding ?? (await detectEncoding(open));
  const text = () => decodeText(open, encoding);

  const opening = await readOpening(text());
  const candidates = DELIMITERS.flatMap((delimiter) =>
    openingRows(opening, delimiter).map((row) => ({ ...row, delimiter })),
  );
  const best = bestHeader(candidates, countKnownColumns);
  if (!best) {
    throw new FileProblem(
      `None of the first ${ROWS_SEARCHED_FOR_HEADER} lines names columns such as price and city. ` +
        'Add a header row, and separate columns with commas, semicolons or tabs.',
    );
  }

  return {
    format: 'csv',
    header: best.cells,
    rows: () => rowsBelow(best, parseRows(text(), best.delimiter)),
  };
}
