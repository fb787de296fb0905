import { suggestCities } from '@terrace/contracts/catalogue/geocoding';
import { navigate, useQuery } from '@terrace/sdk';
import { TextField } from '@terrace/ui/field';
import { VisuallyHidden } from '@terrace/ui/visually-hidden';
import { clsx } from 'clsx';
import { MapPin, Search } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { placeOf } from '../cards/property-text.ts';
import { useLabels } from '../labels/use-labels.ts';
import { withQuery } from '../paths.ts';
import { queryOf } from '../search/address-form.tsx';
import { changed, PLACE_NAMES } from '../search/search-address.ts';
import styles from './places.module.css';
import { useSettled } from './use-settled.ts';

interface PlaceSearchProps {
  /** Where its `AddressForm` leads. */
  path: string;
  defaultValue?: string;
  className?: string;
}

/** The text box of a search. It offers cities while somebody types, which the arrow keys reach. */
export function PlaceSearch({ path, defaultValue, className }: PlaceSearchProps) {
  const label = useLabels();
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim());
  const suggestions = useQuery(suggestCities, search.length >= 2 ? { search } : null);
  const cities = (typed && search.length >= 2 && suggestions.latestReply?.data) || [];

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button')];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Enter' && event.target === stops[0]) setTyped('');
    if (cities.length === 0 || !(step || event.key === 'Escape')) return;
    event.preventDefault();
    const at = stops.findIndex((stop) => stop === event.target);
    stops.at(step ? (at + step) % stops.length : 0)?.focus();
    if (!step) setTyped('');
  }

  function choose(form: HTMLFormElement | null, city: string) {
    if (form)
      navigate(withQuery(path, changed(queryOf(form), ['search', ...PLACE_NAMES], { city })));
    setTyped('');
  }

  return (
    <div
      role="presentation"
      className={clsx(styles.search, className)}
      onKeyDown={onKeyDown}
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || setTyped('')
      }
    >
      <TextField
        name="search"
        type="search"
        label={label('search.text')}
        placeholder={label('search.text')}
        hideLabel
        autoComplete="off"
        maxLength={200}
        defaultValue={defaultValue}
        before={<Search size={18} />}
        onChange={({ target }) => setTyped(target.value)}
      />
      <VisuallyHidden>
        <span aria-live="polite">{cities.length > 0 && label('place.suggested')}</span>
      </VisuallyHidden>
      {cities.length > 0 && (
        <ul className={clsx(styles.places, styles.floating)}>
          {cities.map((city) => (
            <li key={city.slug_id}>
              {/* Safari would take the focus away on the press, and the list with it. */}
              <button
                type="button"
                onMouseDown={(event) => event.preventDefault()}
                onClick={({ currentTarget }) => choose(currentTarget.form, city.slug_id)}
              >
                <MapPin size={18} />
                <bdi>{placeOf(city)}</bdi>
                <span>{label('count.properties', { count: city.count })}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
