/** Starts at a file's first byte each time that it is called. */
export type OpenFile = () => AsyncIterable<Uint8Array>;

export interface Row {
  /** Where the row starts in the file, from 1. */
  line: number;
  cells: string[];
}

/** What a file format is read into. Mapping and writing know nothing else about the file. */
export interface Table {
  header: string[];
  /** The rows below the header that are not blank. Each call reads the file again. */
  rows(): AsyncIterable<Row>;
}
