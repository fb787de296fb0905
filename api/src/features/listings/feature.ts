import type { Feature } from '../../core/feature.ts';
import { deletePropertyRoute } from './delete-property.ts';
import { getPropertyGatesRoute } from './gates.ts';
import { getOwnPropertiesRoute } from './own-properties.ts';
import { postPropertyRoute } from './post-property.ts';
import {
  approvePropertyRoute,
  getPropertiesForReviewRoute,
  rejectPropertyRoute,
} from './review-properties.ts';

export const listings: Feature = {
  name: 'listings',
  routes: [
    getPropertyGatesRoute,
    postPropertyRoute,
    getOwnPropertiesRoute,
    deletePropertyRoute,
    getPropertiesForReviewRoute,
    approvePropertyRoute,
    rejectPropertyRoute,
  ],
};
