import { FileProblem } from '../problems.ts';
import { type FeedRecord, feedTable, plainText, withFeatures } from './feed-table.ts';

const MAX_RECORD_LENGTH = 1024 * 1024;

/** By `PROP_SUB_ID`. Any other kind is taken for a house. */
const CATEGORIES: [string, number[]][] = [
  ['townhouse', [1, 2, 5, 22]],
  ['house', [3, 4, 6, 12, 13, 14, 15, 21, 23, 26, 43, 52, 95]],
  ['apartment', [7, 8, 9, 10, 11, 28, 29, 44, 56, 59]],
  ['villa', [27, 30]],
  ['cabin', [24]],
  ['plot', [20, 107]],
  ['commercial', [19, 80, 83]],
];
const STATUSES: Record<string, string> = { 5: 'rented', 6: 'sold', 7: 'rented' };
const RENT_PERIODS: Record<string, string> = {
  '': 'monthly',
  0: 'monthly',
  1: 'monthly',
  2: 'quarterly',
  3: 'yearly',
};

function fieldsOf(record: Map<string, string>): FeedRecord['fields'] {
  const text = (name: string) => record.get(name) ?? '';
  const numbered = (pattern: RegExp) =>
    [...record].filter(([name]) => pattern.test(name)).map(([, value]) => value);
  const frequency = text('LET_RENT_FREQUENCY');
  const isLetting =
    text('TRANS_TYPE_ID') === '2' || (text('TRANS_TYPE_ID') === '' && frequency !== '');
  // British agents turn a weekly rent into a calendar month's in this way.
  const monthly = isLetting && frequency === '0' && (Number(text('PRICE')) * 52) / 12;
  const price = monthly ? monthly.toFixed(2) : text('PRICE');
  const kind = Number(text('PROP_SUB_ID'));

  return {
    id: text('AGENT_REF'),
    description: withFeatures(text('DESCRIPTION') || text('SUMMARY'), numbered(/^FEATURE\d+$/)),
    // The agent has asked that the price not be shown, and every listing here shows one.
    price: text('PRICE_QUALIFIER') === '1' ? 'price on application' : price,
    currency: 'GBP',
    offer: isLetting ? 'rent' : 'sale',
    rent_period: isLetting ? (RENT_PERIODS[frequency] ?? `code ${frequency}`) : '',
    status: text('PUBLISHED_FLAG') === '0' ? 'withdrawn' : STATUSES[text('STATUS_ID')],
    category: CATEGORIES.find(([, kinds]) => kinds.includes(kind))?.[0],
    bedrooms: text('BEDROOMS'),
    bathrooms: text('BATHROOMS'),
    // The house number and the full postcode are given to the portal, not to the public.
    address: plainText(text('DISPLAY_ADDRESS')),
    postal_code: text('DISPLAY_ADDRESS').includes(text('POSTCODE1')) ? '' : text('POSTCODE1'),
    city: text('TOWN'),
    country: 'United Kingdom',
    latitude: text('LATITUDE'),
    longitude: text('LONGITUDE'),
    // Images from number 60 on are energy certificates.
    photos: numbered(/^MEDIA_IMAGE_[0-5]\d$/).join('\n'),
  };
}

function readLayout(opening: string) {
  const marker = (name: string) =>
    new RegExp(`^\\s*${name}\\s*:\\s*['"]?(\\S)`, 'im').exec(opening)?.[1];
  const [field, record] = [marker('EOF') ?? '^', marker('EOR') ?? '~'];
  const definition = opening.split(/#DEFINITION#/i)[1]?.split(record)[0];
  if (!definition) throw new FileProblem('The BLM file has no #DEFINITION# section.');
  const names = definition.split(field).map((name) => name.trim().toUpperCase());
  const count = /^\s*Property Count\s*:\s*(\d+)/im.exec(opening)?.[1];
  return { field, record, names: names.filter(Boolean), count: count && Number(count) };
}

const countLines = (text: string) => text.split('\n').length - 1;

/** Rightmove's bulk format, version 3. */
export const readBlm = (text: () => AsyncIterable<string>) =>
  feedTable('blm', async function* () {
    let layout: ReturnType<typeof readLayout> | undefined;
    let [held, line, count] = ['', 1, 0];
    for await (const chunk of text()) {
      held += chunk;
      const start = layout ? -1 : held.search(/#DATA#/i);
      if (start >= 0) {
        layout = readLayout(held.slice(0, start));
        line += countLines(held.slice(0, start));
        held = held.slice(start + '#DATA#'.length);
      }
      const records = layout ? held.split(layout.record) : [held];
      held = records.pop() ?? '';
      if (held.length > MAX_RECORD_LENGTH)
        throw new FileProblem(`The record at line ${line} never ends.`);

      for (const record of records) {
        const { field = '', names = [] } = layout ?? {};
        const first = line + countLines(record) - countLines(record.trimStart());
        line += countLines(record);
        const values = record.split(field).map((value) => value.trim());
        if (values.length < names.length || values.slice(names.length).some(Boolean)) {
          throw new FileProblem(
            `The record at line ${first} does not have the ${names.length} fields of the definition. Its text may hold a separator.`,
          );
        }
        count += 1;
        yield {
          line: first,
          fields: fieldsOf(new Map(names.map((name, index) => [name, values[index] ?? '']))),
        };
      }
    }
    if (!/^\s*#END#/i.test(held))
      throw new FileProblem('The BLM file is cut short: it does not end with #END#.');
    if (layout?.count && layout.count > count) {
      throw new FileProblem(
        `The BLM header counts ${layout.count} properties, but the file has ${count}.`,
      );
    }
  });
