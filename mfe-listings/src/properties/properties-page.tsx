import { getOwnProperties, type OwnProperty } from '@terrace/contracts/listings/own-properties';
import { type PageLoader, useQuery, useSearch } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { useLabels } from '../labels/use-labels.ts';
import { pathOf } from '../listing-kinds.ts';
import { listFilters, ListPage } from '../manage/list-page.tsx';
import { ListingRow } from '../manage/listing-row.tsx';
import { usePrice } from './use-price.ts';

export const load: PageLoader = ({ read, search }) =>
  read(getOwnProperties, listFilters(search), { fresh: true });

function PropertyRow({ property }: { property: OwnProperty }) {
  const label = useLabels();
  const edit = (
    <ButtonLink to={pathOf('property', 'edit', property.slug_id)}>
      {label('action.edit')}
    </ButtonLink>
  );
  return (
    <ListingRow
      kind="property"
      listing={property}
      picture={property.title_image}
      lead={usePrice(property)}
      actions={edit}
    />
  );
}

export default function PropertiesPage() {
  const properties = useQuery(getOwnProperties, listFilters(useSearch()));
  return (
    <ListPage kind="property" query={properties}>
      {(property) => <PropertyRow key={property.id} property={property} />}
    </ListPage>
  );
}
