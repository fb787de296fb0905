import type { OwnProperty, ParameterAnswer } from '@terrace/contracts/listings/own-properties';
import { isRental, RENT_DURATIONS } from '@terrace/contracts/rules/listings';
import { currencyDigits } from '@terrace/contracts/rules/money';
import { attached, type Draft, newDraft, textOf, urlsOf } from '../draft/draft.ts';
import { DECIMALS, numberOf, typed } from '../draft/numbers.ts';
import type { ListingFormState } from '../form/form-context.ts';
import {
  coverOf,
  sharedFieldAt,
  sharedFiles,
  sharedRequest,
  sharedValues,
} from '../form/shared-fields.ts';

export const blankProperty = (locale: string) =>
  newDraft(locale, { values: { offer: 'sell', rentduration: 'Monthly' } });

export function draftOfProperty(property: OwnProperty, locale: string): Draft {
  const values: Draft['values'] = {
    ...sharedValues(property),
    offer: isRental(property.property_type) ? 'rent' : 'sell',
    price: typed(property.price, locale),
    rentduration: property.rentduration || 'Monthly',
    is_premium: property.is_premium ? '1' : '',
    address: property.address,
    client_address: property.client_address ?? '',
  };
  const files: Draft['files'] = {
    ...sharedFiles(property, property.title_image, property.gallery),
    three_d_image: attached(property.three_d_image),
  };
  for (const { id, type_of_parameter: type, value } of property.parameters) {
    if (type === 'file') files[`parameter.${id}`] = attached(String(value));
    else values[`parameter.${id}`] = typeof value === 'number' ? typed(value, locale) : value;
  }
  for (const { facility_id: id, distance } of property.assign_facilities) {
    values[`facility.${id}`] = typed(distance, locale);
  }
  return newDraft(locale, { revision: property.revision, values, files });
}

const parameterAnswers = ({ draft, category }: ListingFormState): ParameterAnswer[] =>
  (category?.parameter_types ?? []).map(({ id, type_of_parameter: type }) => {
    const name = `parameter.${id}`;
    if (type === 'number')
      return { parameter_id: id, value: numberOf(draft, name, DECIMALS.parameter) };
    return {
      parameter_id: id,
      value: type === 'file' ? urlsOf(draft, name)[0] : textOf(draft, name),
    };
  });

const facilityAnswers = (draft: Draft) =>
  Object.keys(draft.values)
    .filter((name) => name.startsWith('facility.'))
    .map((name) => ({
      facility_id: Number(name.split('.')[1]),
      distance: numberOf(draft, name, DECIMALS.distance),
    }));

export function propertyRequest(form: ListingFormState, currency: string) {
  const { draft } = form;
  return {
    ...sharedRequest(draft),
    property_type: textOf(draft, 'offer') === 'rent' ? (1 as const) : (0 as const),
    price: numberOf(draft, 'price', currencyDigits(currency)) ?? 0,
    rentduration: RENT_DURATIONS.find((duration) => duration === textOf(draft, 'rentduration')),
    is_premium: textOf(draft, 'is_premium') === '1',
    address: textOf(draft, 'address'),
    client_address: textOf(draft, 'client_address'),
    parameters: parameterAnswers(form),
    facilities: facilityAnswers(draft),
    title_image: coverOf(draft),
    three_d_image: urlsOf(draft, 'three_d_image')[0],
  };
}

export function propertyFieldAt(path: string, form: ListingFormState) {
  const [list, position] = path.split('.');
  const index = Number(position);
  const parameter = list === 'parameters' && parameterAnswers(form)[index];
  if (parameter) return `parameter.${parameter.parameter_id}`;
  const facility = list === 'facilities' && facilityAnswers(form.draft)[index];
  return facility ? `facility.${facility.facility_id}` : sharedFieldAt(path);
}
