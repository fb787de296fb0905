import { Button } from '@terrace/ui/button';
import { ChoiceGroup } from '@terrace/ui/choice-group';
import type { ReactNode } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { SEARCH_PATH } from '../paths.ts';
import { PlaceSearch } from '../places/place-search.tsx';
import { AddressForm } from '../search/address-form.tsx';
import styles from './home.module.css';

export function Hero({ location, children }: { location: ReactNode; children: ReactNode }) {
  const label = useLabels();
  const types = [
    { value: '', label: label('home.all') },
    { value: '0', label: label('menu.buy') },
    { value: '1', label: label('menu.rent') },
  ];
  return (
    <div className={styles.hero}>
      <div className={styles.heroColumns}>
        <div className={styles.pitch}>
          <h1>{label('home.title')}</h1>
          <p>{label('home.intro')}</p>
          <AddressForm path={SEARCH_PATH} role="search" className={styles.search}>
            <ChoiceGroup
              name="property_type"
              label={label('filter.type')}
              hideLabel
              look="segments"
              choices={types}
              defaultValue=""
              className={styles.types}
            />
            <PlaceSearch path={SEARCH_PATH} />
            <Button type="submit" variant="primary">
              {label('search.submit')}
            </Button>
          </AddressForm>
          {location}
        </div>
        {children}
      </div>
    </div>
  );
}
