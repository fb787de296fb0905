import { setImmediate } from 'node:timers/promises';

let turn: Promise<void> | undefined;

/**
 * Resolves when the requests that arrived together have all been read. Replies that are written
 * one after another wake the proxy that takes them once, and not once each.
 */
export function endOfTurn() {
  turn ??= setImmediate().then(() => (turn = undefined));
  return turn;
}
