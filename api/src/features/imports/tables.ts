import type { ImportProblem, ImportReport } from '@terrace/contracts/imports/imports';
import type { Generated, GeneratedAlways, Selectable } from 'kysely';
import type { ImportOptions } from './mapping/options.ts';

export interface ImportTables {
  imports: {
    id: Generated<number>;
    owner_id: number;
    source: string;
    file_name: string;
    file_key: string;
    options: ImportOptions;
    status: Generated<ImportReport['status']>;
    recognised_columns: ImportReport['recognised_columns'];
    ignored_columns: string[];
    rows_total: number | null;
    created: Generated<number>;
    updated: Generated<number>;
    skipped: Generated<number>;
    rows_read: GeneratedAlways<number>;
    problems: Generated<ImportProblem[]>;
    failure_reason: string | null;
    created_at: Generated<Date>;
    finished_at: Date | null;
  };
}

export type Import = Selectable<ImportTables['imports']>;
