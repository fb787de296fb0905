import { Button } from '@terrace/ui/button';
import { ChoiceGroup } from '@terrace/ui/choice-group';
import { TextField } from '@terrace/ui/field';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { AddressForm } from '../search/address-form.tsx';
import styles from './home.module.css';

export function Hero({ children }: { children?: ReactNode }) {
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
          <AddressForm path="/search" role="search" className={styles.search}>
            <ChoiceGroup
              name="property_type"
              label={label('filter.type')}
              hideLabel
              look="segments"
              choices={types}
              defaultValue=""
              className={styles.types}
            />
            <TextField
              name="search"
              type="search"
              label={label('search.text')}
              placeholder={label('search.text')}
              hideLabel
              before={<Search size={18} />}
            />
            <Button type="submit" variant="primary">
              {label('search.submit')}
            </Button>
          </AddressForm>
        </div>
        {children}
      </div>
    </div>
  );
}
