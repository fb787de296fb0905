import type {
  FileColumn,
  ImportChoices,
  ImportReport,
  PreviewListing,
} from '@terrace/contracts/imports/imports';
import type { ImportFormat, RowOutcome } from '@terrace/contracts/rules/imports';
import type { Generated, GeneratedAlways, Selectable } from 'kysely';
import type { ImportOptions } from './mapping/options.ts';

export interface FeedAddress {
  url: string;
  token?: string;
}

export interface ImportTables {
  import_feeds: {
    id: Generated<number>;
    owner_id: number;
    source: string;
    address: FeedAddress;
    /** With the site's currency when they were made, since the rate converts into that. */
    choices: ImportChoices & { siteCurrency: string };
    by_operator: boolean;
  };
  imports: {
    id: Generated<number>;
    owner_id: number;
    source: string;
    file_name: string;
    file_key: string;
    address: FeedAddress | null;
    options: ImportOptions;
    by_operator: boolean;
    is_dry_run: boolean;
    status: Generated<ImportReport['status']>;
    format: ImportFormat | null;
    columns: Generated<FileColumn[]>;
    preview: Generated<PreviewListing[]>;
    rows_total: number | null;
    created: Generated<number>;
    updated: Generated<number>;
    skipped: Generated<number>;
    rows_read: GeneratedAlways<number>;
    withdrawn: Generated<number>;
    failure_reason: string | null;
    created_at: Generated<Date>;
    finished_at: Date | null;
  };
  import_rows: {
    import_id: number;
    position: number;
    line: number;
    outcome: RowOutcome;
    listing_key: string | null;
    title: string;
    column_name: string;
    value: string;
    message: string;
    photos: string[] | null;
    slug: string | null;
  };
}

export type Import = Selectable<ImportTables['imports']>;
export type ImportFeed = Selectable<ImportTables['import_feeds']>;
export type ReportRow = Selectable<ImportTables['import_rows']>;
