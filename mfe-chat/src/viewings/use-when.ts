import { useFormat } from '@terrace/sdk';

export const ownTimeZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;

const CLOCK = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;

/** Times of viewings, in the reader's zone unless another is given, and always naming it. */
export function useWhen() {
  const format = useFormat();
  return {
    dayAndTime: (time: string) =>
      format.date(time, { weekday: 'short', day: 'numeric', month: 'short', ...CLOCK }),
    /** Undefined if the clock there reads the same. */
    elsewhere(time: string, timeZone: string) {
      const reading = { weekday: 'short', hour: 'numeric', minute: '2-digit' } as const;
      if (format.date(time, { ...reading, timeZone }) === format.date(time, reading))
        return undefined;
      return format.date(time, { weekday: 'short', ...CLOCK, timeZone });
    },
  };
}
