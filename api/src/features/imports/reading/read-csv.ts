import { pipeline, Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { FileProblem } from '../problems.ts';
import { decodeText, detectEncoding } from './decode-text.ts';
import type { OpenFile, Row, Table } from './table.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_SEARCHED_FOR_HEADER = 30;
const MAX_ROW_LENGTH = 256 * 1024;

const countLineBreaks = (cells: string[]) => cells.join('').split('\n').length - 1;

async function* parseRows(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<Row> {
  let line = 1;
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    // Such as the inch mark in: 42" television.
    relax_quotes: true,
    ltrim: true,
    max_record_size: MAX_ROW_LENGTH,
    // Counted as they are parsed, since an error discards the rows that are still waiting.
    on_record(cells) {
      const start = line;
      line += 1 + countLineBreaks(cells);
      const trimmed = cells.map((cell) => cell.trim().normalize());
      return trimmed.some(Boolean) ? [String(start), ...trimmed] : null;
    },
  });
  // An error reaches the loop below, by way of the parser.
  const records: AsyncIterable<string[]> = pipeline(Readable.from(text), parser, () => {});
  try {
    for await (const [start, ...cells] of records) yield { line: Number(start), cells };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new FileProblem(
      `Line ${line} has a quotation mark that is never closed, or is far too long. ` +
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

async function* headerCandidates(lines: string[]) {
  for (const delimiter of DELIMITERS) {
    // A quotation mark left open further down must not hide the header.
    for (const ending of ['', '"']) {
      const rows: Row[] = [];
      try {
        const text = Readable.from([lines.join('\n') + ending]);
        for await (const row of parseRows(text, delimiter)) rows.push(row);
      } catch (error) {
        if (error instanceof FileProblem) continue;
        throw error;
      }
      yield* rows.map((row) => ({ ...row, delimiter }));
      break;
    }
  }
}

/**
 * Reads delimited text in any common encoding. The header is the row near the top, and the
 * delimiter the one, for which `countKnownColumns` is highest.
 */
export async function readCsv(
  open: OpenFile,
  countKnownColumns: (cells: string[]) => number,
): Promise<Table> {
  const encoding = await detectEncoding(open);
  const text = () => decodeText(open, encoding);

  let best: (Row & { delimiter: string; known: number }) | undefined;
  for await (const candidate of headerCandidates(await readOpening(text()))) {
    const known = countKnownColumns(candidate.cells);
    if (known > (best?.known ?? 0)) best = { ...candidate, known };
  }
  if (!best) {
    throw new FileProblem(
      `None of the first ${ROWS_SEARCHED_FOR_HEADER} lines names columns such as price and city. ` +
        'Add a header row, and separate columns with commas, semicolons or tabs.',
    );
  }

  const { cells: header, line: headerLine, delimiter } = best;
  return {
    header,
    async *rows() {
      for await (const row of parseRows(text(), delimiter)) {
        // Files that were joined together repeat their header.
        const repeatsHeader = header.every((name, index) => name === row.cells[index]);
        if (row.line > headerLine && !repeatsHeader) yield row;
      }
    },
  };
}
