import type { updateProperty } from '@terrace/contracts/listings/own-properties';
import { isRental, PROPERTY_TYPES } from '@terrace/contracts/rules/listings';
import { toMinorUnits } from '@terrace/contracts/rules/money';
import { jsonb } from '@terrace/infra/database/json';
import { fieldRefusal } from '@terrace/infra/refusal';
import type { Call } from '../../../core/feature.ts';
import type { MemberContext } from '../gates.ts';
import { listingColumns, requireCategory, sentOrStored, takePicture } from '../listing-columns.ts';
import { takeFileLists } from '../media/media-lists.ts';
import type { Prepare } from '../save-listing.ts';
import { searchColumns } from '../search-columns.ts';
import type { Property } from '../tables.ts';
import {
  checkFacilityAnswers,
  distancesOf,
  readFacilities,
  replaceFacilities,
} from './facility-answers.ts';
import { checkParameterAnswers, storeParameterAnswers } from './parameter-answers.ts';

type PropertyCall = MemberContext & { input: Partial<Call<typeof updateProperty>['input']> };

function offerColumns({ input, settings }: PropertyCall, stored?: Property) {
  const sent = input.property_type === undefined ? undefined : PROPERTY_TYPES[input.property_type];
  // A form that says "for sale" does not put a sold property back on the market.
  const isSameOffer = sent && stored && isRental(sent) === isRental(stored.type);
  const type = sentOrStored('property_type', isSameOffer ? undefined : sent, stored?.type);

  const { currency_code: currency } = settings;
  const price = input.price === undefined ? undefined : toMinorUnits(input.price, currency);
  if (price === 0) throw fieldRefusal('price', 'too_small', 'Enter a price above zero.');
  return {
    type,
    rent_duration: isRental(type)
      ? (input.rentduration ?? stored?.rent_duration ?? 'Monthly')
      : null,
    price_minor: sentOrStored('price', price, stored?.price_minor),
    currency: price === undefined && stored ? stored.currency : currency,
  };
}

export const prepareProperty =
  (call: PropertyCall): Prepare<'property'> =>
  async (take, stored) => {
    const { input, db } = call;
    const property = stored?.listing;
    // Everything that can refuse cheaply comes before the photos, which are slow to convert.
    const shared = {
      ...listingColumns(input, property),
      address: input.address ?? property?.address ?? '',
    };
    const offer = offerColumns(call, property);
    const { parameters } = await requireCategory(call, shared.category_id);
    const answers = checkParameterAnswers(
      parameters,
      input.parameters ?? [],
      property?.parameter_values,
    );
    const facilities = input.facilities && (await checkFacilityAnswers(call, input.facilities));
    if (!property) sentOrStored('title_image', input.title_image || undefined, undefined);

    const clear = input.replace_media;
    const [title_image, meta_image, panorama_image, media, parameter_values] = await Promise.all([
      takePicture(take, 'title_image', input.title_image),
      takePicture(take, 'meta_image', input.meta_image, { clear }),
      takePicture(take, 'three_d_image', input.three_d_image, {
        clear: clear || input.remove_three_d_image,
        kind: 'panorama',
      }),
      takeFileLists(input, stored?.media ?? [], take),
      storeParameterAnswers(answers, take),
    ]);
    const columns = {
      ...shared,
      ...searchColumns(shared),
      ...offer,
      client_address: input.client_address,
      is_premium: input.is_premium,
      title_image,
      meta_image,
      panorama_image,
      parameter_values,
    };

    return {
      columns,
      media,
      related: property &&
        facilities && {
          before: { facilities: distancesOf(await readFacilities(db, property.id)) },
          after: { facilities: distancesOf(facilities) },
        },
      async write(transaction, managed) {
        const row = { ...columns, ...managed, parameter_values: jsonb(parameter_values) };
        const query = property
          ? transaction
              .updateTable('properties')
              .set(row)
              .where('id', '=', property.id)
              .returning('id')
          : transaction.insertInto('properties').values(row).returning('id');
        const { id } = await query.executeTakeFirstOrThrow();
        if (facilities) await replaceFacilities(transaction, id, facilities);
        return id;
      },
    };
  };
