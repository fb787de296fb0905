import { z } from 'zod';
import { id } from '../core/fields.ts';
import { defineSlot } from '../core/slot.ts';

/** In the owner's card on a property's page: room for one full-width button, 44 px high. */
export const propertyContact = defineSlot('catalogue.property-contact', {
  propertyId: id,
  propertySlug: z.string(),
  propertyTitle: z.string(),
  ownerId: id,
  ownerName: z.string(),
});

/** In the dialog that confirms a saved search: room for one full-width notice. */
export const searchSaved = defineSlot('catalogue.search-saved', {});
