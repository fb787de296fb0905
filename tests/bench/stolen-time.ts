import { existsSync, readFileSync } from 'node:fs';

const STATISTICS = '/proc/stat';

function readTicks() {
  const [user, nice, system, , , interrupts, softInterrupts, stolen] = readFileSync(
    STATISTICS,
    'utf8',
  )
    .match(/\d+/g)
    .map(Number);
  return { stolen, wanted: user + nice + system + interrupts + softInterrupts + stolen };
}

/**
 * On a virtual machine, the share of the processor time wanted from now on that the host gives to
 * others. Times mean little when it is high. Undefined except on Linux.
 */
export function watchStolenTime() {
  if (!existsSync(STATISTICS)) return () => undefined;
  const start = readTicks();
  return () => {
    const end = readTicks();
    return (end.stolen - start.stolen) / (end.wanted - start.wanted);
  };
}
