import { Link, useLocation, useSearch } from '@terrace/sdk';
import styles from './filter-links.module.css';

/** The address of a list's first page with one filter changed. An empty value removes it. */
export function withFilter(path: string, search: URLSearchParams, name: string, value: string) {
  const query = new URLSearchParams(search);
  query.delete('page');
  if (value) query.set(name, value);
  else query.delete(name);
  return query.size > 0 ? `${path}?${query.toString()}` : path;
}

interface FilterLinksProps {
  name: string;
  label: string;
  choices: { value: string; label: string }[];
}

export function FilterLinks({ name, label, choices }: FilterLinksProps) {
  const { pathname } = useLocation();
  const search = useSearch();
  return (
    <nav className={styles.links} aria-label={label}>
      {choices.map((choice) => (
        <Link
          key={choice.value}
          to={withFilter(pathname, search, name, choice.value)}
          keepScroll
          aria-current={choice.value === (search.get(name) ?? '') || undefined}
        >
          {choice.label}
        </Link>
      ))}
    </nav>
  );
}
