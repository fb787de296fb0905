import { getFacilities } from '@terrace/contracts/catalogue/taxonomy';
import { useQuery, useSettings } from '@terrace/sdk';
import { TextField } from '@terrace/ui/field';
import { QueryState } from '@terrace/ui/query-state';
import { useTerm } from '@terrace/ui/use-term';
import { useLabels } from '../../labels/use-labels.ts';
import { useListingForm } from '../form-context.ts';
import styles from './steps.module.css';

export function FacilitiesStep() {
  const label = useLabels();
  const term = useTerm();
  const { bind } = useListingForm();
  const unit = label(`unit.${useSettings().distance_option}`);
  return (
    <QueryState query={useQuery(getFacilities, {})}>
      {({ data }) => (
        <div className={styles.grid}>
          {data.map(({ id, name }) => (
            <TextField
              key={id}
              {...bind(`facility.${id}`)}
              label={term(name)}
              inputMode="decimal"
              after={unit}
            />
          ))}
        </div>
      )}
    </QueryState>
  );
}
