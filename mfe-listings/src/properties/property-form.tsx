import {
  type OwnProperty,
  postProperty,
  updateProperty,
} from '@terrace/contracts/listings/own-properties';
import { useCall, useLanguage, useSettings } from '@terrace/sdk';
import type { ListingFormState } from '../form/form-context.ts';
import { ListingForm } from '../form/listing-form.tsx';
import {
  blankProperty,
  draftOfProperty,
  propertyFieldAt,
  propertyRequest,
} from './property-draft.ts';

export function PropertyForm({ saved }: { saved?: OwnProperty }) {
  const call = useCall();
  const { code } = useLanguage();
  const { currency_code: currency } = useSettings();

  async function send(form: ListingFormState) {
    const request = propertyRequest(form, currency);
    const { data } = await (saved
      ? call(updateProperty, { ...request, id: saved.id })
      : call(postProperty, request));
    return data[0]?.request_status;
  }

  return (
    <ListingForm
      kind="property"
      slug={saved?.slug_id}
      blank={saved ? draftOfProperty(saved, code) : blankProperty(code)}
      send={send}
      fieldAt={propertyFieldAt}
    />
  );
}
