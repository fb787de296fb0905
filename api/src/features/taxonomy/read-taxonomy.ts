import type { CategorySummary, Parameter } from '@terrace/contracts/catalogue/taxonomy';
import { isAreaCode, isRental, type PropertyType } from '@terrace/contracts/rules/listings';
import { isRentalCode } from '@terrace/contracts/rules/rental-terms';
import { PREPARED } from '@terrace/infra/database/prepared';
import { type Selectable, sql } from 'kysely';
import type { Tables } from '../../platform/database.ts';
import type { RequestContext } from '../../platform/feature.ts';

type ParameterRow = Selectable<Tables['parameters']>;
type CategoryRow = Selectable<Tables['categories']> & { parameters: ParameterRow[] };

export interface TaxonomyCategory {
  summary: CategorySummary;
  parameters: Parameter[];
}

/** Categories by id, in the operator's order. */
export type Taxonomy = Map<number, TaxonomyCategory>;

/** There are few categories, so a reply reads them all once rather than joining them to each row. */
export async function readTaxonomy({ db, settings, imageUrl }: RequestContext): Promise<Taxonomy> {
  const { rows } = await sql<CategoryRow>`
    select id, name, image, slug, array_to_json(array(
      select parameters from category_parameters join parameters on parameters.id = parameter_id
      where category_id = categories.id order by category_parameters.position, parameters.id
    )) as parameters
    from categories order by position, id ${PREPARED}`.execute(db);

  const presentParameter = (row: ParameterRow): Parameter => ({
    id: row.id,
    code: row.code,
    name: row.name,
    image: imageUrl(row.image),
    is_required: row.is_required ? 1 : 0,
    type_of_parameter: row.type,
    type_values: row.options,
    unit: isAreaCode(row.code) ? settings.area_unit : null,
  });
  return new Map(
    rows.map(({ id, name, image, slug, parameters }) => [
      id,
      {
        summary: { id, category: name, image: imageUrl(image), slug_id: slug },
        parameters: parameters.map(presentParameter),
      },
    ]),
  );
}

export function categoryOf(taxonomy: Taxonomy, listing: { category_id: number }) {
  const category = taxonomy.get(listing.category_id);
  if (!category) throw new Error(`Category ${listing.category_id} is missing`);
  return category;
}

/** Those of a category's parameters that a property on such an offer has. */
export const parametersFor = ({ parameters }: TaxonomyCategory, type: PropertyType) =>
  isRental(type) ? parameters : parameters.filter(({ code }) => !isRentalCode(code));
