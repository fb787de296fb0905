import { JSONParser } from '@streamparser/json';
import { errorMessage } from '@terrace/infra/plain-error';
import { isFields } from '../../../core/request-fields.ts';
import { compact } from '../mapping/column-names.ts';
import { FileProblem } from '../problems.ts';
import { type FeedRecord, feedTable } from './feed-table.ts';
import { exactNumber } from './table.ts';

const OFF_MARKET = /^(withdrawn|expired|cancell?ed|hold|incomplete|delete|comingsoon)$/;

/** Reads a resource's fields as text, whatever the letter case of their names. */
function reader(resource: unknown) {
  const fields = new Map(
    Object.entries(isFields(resource) ? resource : {}).map(([name, value]) => [
      name.toLowerCase(),
      value,
    ]),
  );
  const raw = (name: string) => fields.get(name.toLowerCase());
  function textOf(name: string) {
    const value = raw(name);
    if (typeof value === 'number') return exactNumber(value);
    return typeof value === 'string' || typeof value === 'boolean' ? String(value).trim() : '';
  }
  return { raw, text: (...names: string[]) => names.map(textOf).find(Boolean) ?? '' };
}

function photosOf(media: unknown) {
  return (Array.isArray(media) ? media : [])
    .map(reader)
    .filter(
      ({ text, raw }) =>
        /^(photo|image)?$/i.test(text('MediaCategory')) &&
        !/private|only/i.test(JSON.stringify(raw('Permission') ?? '')),
    )
    .sort((a, b) => Number(a.text('Order')) - Number(b.text('Order')))
    .map(({ text }) => text('MediaURL'))
    .join('\n');
}

function fieldsOf(property: unknown): FeedRecord['fields'] {
  const { raw, text } = reader(property);
  const isNo = (name: string) => /^(false|no?|0)$/i.test(text(name));
  const area = (name: string, unit: string) => text(name) && `${text(name)} ${unit || 'sqft'}`;
  const isLease = /lease/i.test(text('PropertyType'));
  const status = compact(text('StandardStatus'));
  const closed = isLease ? 'rented' : 'sold';
  const isHidden = OFF_MARKET.test(status) || isNo('InternetEntireListingDisplayYN');
  const street = ['StreetNumber', 'StreetDirPrefix', 'StreetName', 'StreetSuffix'].map((name) =>
    text(name),
  );
  const kind = /commercial|business/i.test(text('PropertyType'))
    ? 'commercial'
    : /land|farm/i.test(text('PropertyType'))
      ? 'plot'
      : 'residential';

  return {
    id: text('ListingKey', 'ListingId'),
    description: text('PublicRemarks'),
    price: text('ListPrice'),
    // The standard's prices name no currency. It is North American.
    currency: text('Currency') || (/^ca(nada)?$/i.test(text('Country')) ? 'CAD' : 'USD'),
    offer: isLease ? 'rent' : 'sale',
    rent_period: isLease ? text('LeaseAmountFrequency') : '',
    status: isHidden ? 'withdrawn' : status === 'closed' ? closed : '',
    category: kind === 'residential' ? text('PropertySubType') : kind,
    type: kind === 'residential' ? 'house' : kind,
    bedrooms: text('BedroomsTotal'),
    bathrooms: text('BathroomsTotalDecimal', 'BathroomsTotalInteger', 'BathroomsFull'),
    parking: text('ParkingTotal', 'GarageSpaces'),
    year_built: text('YearBuilt'),
    floor_area:
      area('LivingArea', text('LivingAreaUnits')) ||
      area('BuildingAreaTotal', text('BuildingAreaUnits')),
    plot_area:
      area('LotSizeSquareFeet', 'sqft') ||
      area('LotSizeAcres', 'acres') ||
      area('LotSizeArea', text('LotSizeUnits')),
    city: text('City', 'PostalCity'),
    state: text('StateOrProvince'),
    country: text('Country') || 'US',
    photos: photosOf(raw('Media')),
    // A seller who keeps the address off the internet does not want a pin on it either.
    ...(!isNo('InternetAddressDisplayYN') && {
      address: text('UnparsedAddress') || street.join(' '),
      postal_code: text('UnparsedAddress').includes(text('PostalCode')) ? '' : text('PostalCode'),
      latitude: text('Latitude'),
      longitude: text('Longitude'),
    }),
  };
}

/** RESO Web API replies, one after another, or a bare array of their `Property` resources. */
export const readReso = (text: () => AsyncIterable<string>, isArray: boolean) =>
  feedTable('reso', async function* () {
    const parser = new JSONParser({
      paths: [isArray ? '$.*' : '$.value.*'],
      keepStack: false,
      separator: '',
    });
    const found: unknown[] = [];
    parser.onValue = ({ value }) => void found.push(value);
    let count = 0;
    function parse(step: () => void) {
      try {
        step();
      } catch (error) {
        const cause = errorMessage(error).slice(0, 120).toWellFormed();
        throw new FileProblem(
          `The JSON is broken or cut short after ${count + found.length} listings: ${cause}`,
        );
      }
    }
    for await (const chunk of text()) {
      parse(() => parser.write(chunk));
      for (const property of found.splice(0)) yield { line: ++count, fields: fieldsOf(property) };
    }
    parse(() => parser.isEnded || parser.end());
    if (count === 0)
      throw new FileProblem(
        'The JSON has no listings. It must be a RESO Web API reply, with them in "value".',
      );
  });
