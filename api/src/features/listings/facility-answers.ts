import type { FacilityAnswer } from '@terrace/contracts/listings/own-properties';
import { fieldRefusal } from '@terrace/infra/refusal';
import type { RequestContext } from '../../core/feature.ts';
import { toMetres } from '../catalogue/measures.ts';

/** The facilities that were given a distance, as they are stored. */
export async function checkFacilityAnswers(
  { db, settings }: RequestContext,
  answers: FacilityAnswer[],
) {
  const known = await db.selectFrom('facilities').select('id').execute();
  const unused = new Set(known.map(({ id }) => id));
  return answers.flatMap(({ facility_id, distance }, index) => {
    if (distance === undefined) return [];
    if (!unused.delete(facility_id)) {
      const message = `Facility ${facility_id} is repeated, or does not exist.`;
      throw fieldRefusal(`facilities.${index}.facility_id`, 'not_a_choice', message);
    }
    return [{ facility_id, distance_metres: toMetres(distance, settings.distance_option) }];
  });
}
