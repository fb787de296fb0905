import { getOwnProperties, type OwnProperty } from '@terrace/contracts/listings/own-properties';
import { type PageLoader, pageNotFound, useParams, useQuery } from '@terrace/sdk';
import { QueryState } from '@terrace/ui/query-state';
import type { ReactNode } from 'react';

export const loadOwnProperty: PageLoader = async ({ read, params }) => {
  const { total } = await read(getOwnProperties, { slug_id: params.slug }, { fresh: true });
  if (total === 0) throw pageNotFound();
};

/** Gives its children the caller's property that the address names. */
export function WithOwnProperty({ children }: { children: (property: OwnProperty) => ReactNode }) {
  const query = useQuery(getOwnProperties, { slug_id: useParams().slug });
  return (
    <QueryState query={query}>
      {({ data: [property] }) => property && children(property)}
    </QueryState>
  );
}
