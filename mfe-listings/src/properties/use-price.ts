import type { OwnProperty } from '@terrace/contracts/listings/own-properties';
import { useFormat } from '@terrace/sdk';
import { useLabels } from '../labels/use-labels.ts';

export function usePrice({ price, rentduration }: Pick<OwnProperty, 'price' | 'rentduration'>) {
  const label = useLabels();
  const shown = useFormat().price(price);
  return rentduration ? label(`price.${rentduration}`, { price: shown }) : shown;
}
