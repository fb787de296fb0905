import { openListingFile } from '../open-listing-file.ts';
import type { FindPlace } from '../places/gazetteer.ts';
import { RowProblem } from '../problems.ts';
import type { Category } from './category.ts';
import { requireEssentials } from './columns.ts';
import { mapRow } from './map-row.ts';
import type { ImportOptions } from './options.ts';
import { surveyTable } from './survey.ts';

/** Makes a function that gives each row's listing, or its problem, with no database. For tests. */
export const fileMapper = (categories: Category[], findPlace: FindPlace) =>
  async function mapFile(content: string | Uint8Array, choices: Partial<ImportOptions> = {}) {
    const options: ImportOptions = {
      siteCurrency: 'USD',
      siteAreaUnit: 'm2',
      siteLanguage: 'en',
      ...choices,
    };
    const open = async function* () {
      yield Buffer.from(content);
    };
    const { table, columns } = await openListingFile(open, options);
    requireEssentials(columns, table.header);
    const survey = await surveyTable(table, columns);
    const context = { header: table.header, columns, survey, options, categories, findPlace };
    const results = [];
    for await (const { line, cells } of table.rows()) {
      try {
        results.push(mapRow(cells, context));
      } catch (error) {
        if (!(error instanceof RowProblem)) throw error;
        results.push(error.at(line));
      }
    }
    return results;
  };
