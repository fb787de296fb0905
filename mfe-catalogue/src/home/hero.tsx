import { Button } from '@terrace/ui/button';
import { ChoiceGroup } from '@terrace/ui/choice-group';
import type { ReactNode } from 'react';
import { useLabels } from '../labels/use-home-labels.ts';
import { SEARCH_PATH } from '../paths.ts';
import { withCircle } from '../places/circle-address.ts';
import type { Circle } from '../places/location-dialog.tsx';

import { SearchForm } from '../search/search-form.tsx';
import styles from './home.module.css';
import { SearchBox } from '../search/search-box.tsx';

interface HeroProps {
  /** The place that `location` shows, which a search keeps to. */
  circle: Circle | undefined;
  location: ReactNode;
  children: ReactNode;
}

export function Hero({ circle, location, children }: HeroProps) {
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
          <SearchForm
            path={SEARCH_PATH}
            kept={withCircle(new URLSearchParams(), circle)}
            role="search"
            className={styles.search}
          >
            <ChoiceGroup
              name="property_type"
              label={label('filter.type')}
              hideLabel
              look="segments"
              choices={types}
              defaultValue=""
              className={styles.types}
            />
            <SearchBox path={SEARCH_PATH} />
            <Button type="submit" variant="primary">
              {label('search.submit')}
            </Button>
          </SearchForm>
          {location}
        </div>
        {children}
      </div>
    </div>
  );
}
