/** Read from the arguments themselves, so that it also holds when they cannot be parsed. */
export const wantsJson = process.argv.includes('--json');

/** Text from files and from other people must not be able to steer the terminal. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\n]/gu, ' ');

/** Prints a command's result: as JSON with `--json`, and otherwise as `describe` words it. */
export function printResult<Result>(
  result: Result,
  describe: (result: Result) => string | string[],
): void {
  console.log(
    wantsJson ? JSON.stringify(result, null, 2) : printable([describe(result)].flat().join('\n')),
  );
}

/** Progress goes to standard error, so that it never mixes with a result. */
export function createProgress() {
  const { stderr } = process;
  let last = '';
  return {
    show(line: string) {
      if (line !== last) stderr.write(stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
      last = line;
    },
    end() {
      if (stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}

/** Rows as aligned, indented lines. */
export function table(rows: string[][]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`.trimEnd(),
  );
}
