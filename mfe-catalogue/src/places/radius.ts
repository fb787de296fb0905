import { METRES_PER } from '@terrace/contracts/rules/units';
import { useFormat, useSettings } from '@terrace/sdk';
import { useLabels } from '../labels/use-labels.ts';

const STEPS = [1, 2, 5, 10, 25, 50, 100, 250];

/** A radius travels in kilometres, and is shown in miles on a site that measures in those. */
export function useRadius() {
  const label = useLabels();
  const format = useFormat();
  const unit = ['mi', 'yd'].includes(useSettings().distance_option) ? 'mi' : 'km';
  const kilometresPer = METRES_PER[unit] / 1000;
  const show = (kilometres: number) => format.distance(kilometres / kilometresPer, unit);
  return {
    choices: STEPS.map((step) => Number((step * kilometresPer).toFixed(3))),
    show,
    describe: (kilometres: number, place = '') =>
      place
        ? label('place.withinOf', { distance: show(kilometres), place })
        : label('place.within', { distance: show(kilometres) }),
  };
}
