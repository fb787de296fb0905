import { renderUnicodeCompact } from 'uqr';

// The blocks are the code's light squares, so a terminal's own light theme would invert it.
const WHITE_ON_BLACK = '\x1b[97;40m';
const RESET = '\x1b[0m';

/** One column a square, and two squares a line: a code that wraps cannot be scanned. */
export const drawQrCode = (text: string) =>
  renderUnicodeCompact(text, { border: 2 })
    .split('\n')
    .map((line) => WHITE_ON_BLACK + line + RESET)
    .join('\n');
