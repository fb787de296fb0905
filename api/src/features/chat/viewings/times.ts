import { fieldRefusal } from '@terrace/infra/refusal';

const HOUR_MS = 3_600_000;
const FURTHEST_MS = 366 * 24 * HOUR_MS;
const REMINDER_HOURS = [24, 1];

const formatIn = (timeZone: string) =>
  new Intl.DateTimeFormat('en-GB', {
    timeZone,
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: '2-digit',
    minute: '2-digit',
  });

/** Returns the zone's proper name. */
export function checkTimeZone(timeZone: string) {
  try {
    return formatIn(timeZone).resolvedOptions().timeZone;
  } catch {
    throw fieldRefusal(
      'time_zone',
      'unknown_time_zone',
      'Name a time zone, such as Europe/Madrid.',
    );
  }
}

/** In UTC, earliest first, and each once. */
export function checkTimes(field: string, times: string[]) {
  const instants = [...new Set(times.map(Date.parse))].toSorted((a, b) => a - b);
  if (!instants.every((instant) => instant > Date.now()))
    throw fieldRefusal(field, 'time_passed', 'That time has passed. Choose a later one.');
  if (instants.some((instant) => instant > Date.now() + FURTHEST_MS))
    throw fieldRefusal(field, 'time_too_far', 'Choose a time within a year.');
  return instants.map((instant) => new Date(instant).toISOString());
}

/** It names the zone, since the reader may be somewhere else by now. */
export function describeTimes(times: string[], timeZone: string) {
  const format = formatIn(timeZone);
  const place = timeZone.split('/').at(-1)?.replaceAll('_', ' ');
  const zone = timeZone.startsWith('Etc/') || !timeZone.includes('/') ? timeZone : `${place} time`;
  return `${times.map((time) => format.format(new Date(time))).join(', or ')} (${zone})`;
}

/** The first reminder that still lies ahead. */
export const nextReminder = (start: Date) =>
  REMINDER_HOURS.map((hours) => new Date(start.getTime() - hours * HOUR_MS)).find(
    (time) => time.getTime() > Date.now(),
  ) ?? null;
