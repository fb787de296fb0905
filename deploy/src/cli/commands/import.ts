import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { ImportProblem, ImportReport } from '@terrace/contracts/imports/imports';
import { IMPORT_MAX_BYTES } from '@terrace/contracts/rules/imports';
import { PlainError } from '@terrace/infra/plain-error';
import { createProgress, printResult } from '../output.ts';
import { connect } from '../site-client.ts';

export interface ImportOptions {
  owner: string;
  source?: string;
  currency?: string;
  rate?: string;
  photos: boolean;
  dryRun?: boolean;
  /** As `field=column`. */
  map?: string[];
}

const POLL_MS = 500;
const PROBLEMS_SHOWN = 20;

const count = (value: number) => value.toLocaleString('en');

async function uploadForm(path: string, options: ImportOptions) {
  const { owner, source, currency, rate, photos, dryRun, map = [] } = options;
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw new PlainError(`There is no file at ${path}.`);
  if (stats.size > IMPORT_MAX_BYTES) {
    throw new PlainError(
      `${path} is larger than ${IMPORT_MAX_BYTES / 2 ** 20} MB. Split it, or put it in a ZIP.`,
    );
  }
  const form = new FormData();
  for (const [name, value] of Object.entries({
    owner,
    source,
    currency,
    rate,
    photos,
    dry_run: dryRun,
  })) {
    if (value !== undefined) form.append(name, String(value));
  }
  for (const [index, pair] of map.entries()) {
    const [, field, column] = /^(\w*)=(.+)$/.exec(pair) ?? [];
    if (field === undefined || !column)
      throw new PlainError(`Write --map as field=column, not "${pair}".`);
    form.append(`mapping[${index}][field]`, field);
    form.append(`mapping[${index}][column]`, column);
  }
  form.append('file', await openAsBlob(path), basename(path));
  return form;
}

function describeProgress(report: ImportReport) {
  const { status, rows_read: read, rows_total: total, photos_waiting: waiting } = report;
  if (status === 'queued') return 'Waiting for its turn…';
  if (!total) return 'Reading the file…';
  if (read === total && waiting > 0) return `Fetching the photos of ${count(waiting)} listings…`;
  return `${report.is_dry_run ? 'Checked' : 'Imported'} ${count(read)} of ${count(total)} rows (${Math.floor((read / total) * 100)}%)`;
}

const describeProblem = ({ line, column, value, message }: ImportProblem) =>
  `  line ${line}${column && `, ${column}`}${value && ` "${value}"`}: ${message}`;

function describeReport(report: ImportReport): string[] {
  const {
    created,
    updated,
    skipped,
    problems,
    ignored_columns: ignored,
    failure_reason: failure,
  } = report;
  const lines = [
    `${count(created)} created, ${count(updated)} updated, ${count(skipped)} skipped.`,
  ];
  if (report.is_dry_run) lines.unshift('A dry run: nothing was changed.');
  if (failure) lines.unshift(`The import failed: ${failure}`);
  lines.push(...problems.slice(0, PROBLEMS_SHOWN).map(describeProblem));
  const unshown = Math.max(skipped, problems.length) - PROBLEMS_SHOWN;
  if (unshown > 0) lines.push(`  and ${count(unshown)} more.`);
  if (ignored.length > 0) lines.push(`Columns not used: ${ignored.join(', ')}`);
  return lines;
}

export async function importListings(path: string, options: ImportOptions): Promise<void> {
  const form = await uploadForm(path, options);
  const site = await connect();
  const progress = createProgress();

  let report = await site.request<ImportReport>('POST', '/api/admin/imports', form);
  while (report.finished_at === null) {
    progress.show(describeProgress(report));
    await setTimeout(POLL_MS);
    report = await site.request<ImportReport>('GET', `/api/admin/imports/${report.id}`);
  }
  progress.end();

  printResult(report, describeReport);
  if (report.status === 'failed' || report.skipped > 0) process.exitCode = 1;
}
