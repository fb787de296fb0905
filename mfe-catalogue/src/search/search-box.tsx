import { navigate } from '@terrace/sdk';
import { Search } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { withQuery } from '../paths.ts';
import { PlaceField } from '../places/place-field.tsx';
import { queryOf } from './search-form.tsx';
import { changed, PLACE_NAMES } from './search-address.ts';

/** Takes a sentence, or a place from its list. `path` is where its `SearchForm` leads. */
export function SearchBox({ path, className }: { path: string; className?: string }) {
  const label = useLabels();
  return (
    <PlaceField
      name="q"
      enterKeyHint="search"
      label={label('search.sentence')}
      placeholder={label('search.sentence')}
      hideLabel
      before={<Search size={18} />}
      className={className}
      onPick={({ slug }, form) => {
        if (form) navigate(withQuery(path, changed(queryOf(form), PLACE_NAMES, { place: slug })));
      }}
    />
  );
}
