import type { CategorySummary, Parameter } from '@terrace/contracts/catalogue/taxonomy';
import { isAreaCode } from '@terrace/contracts/rules/listings';
import type { RequestContext } from '../../core/feature.ts';

export interface TaxonomyCategory {
  summary: CategorySummary;
  parameters: Parameter[];
}

/** Categories by id, in the operator's order. */
export type Taxonomy = Map<number, TaxonomyCategory>;

/** There are few categories, so a reply reads them all once rather than joining them to each row. */
export async function readTaxonomy({ db, settings, imageUrl }: RequestContext): Promise<Taxonomy> {
  const [categories, parameters] = await Promise.all([
    db.selectFrom('categories').selectAll().orderBy('position').orderBy('id').execute(),
    db
      .selectFrom('category_parameters')
      .innerJoin('parameters', 'parameters.id', 'parameter_id')
      .selectAll('parameters')
      .select('category_id')
      .orderBy('position')
      .orderBy('parameters.id')
      .execute(),
  ]);

  const taxonomy: Taxonomy = new Map();
  for (const { id, name, image, slug } of categories) {
    const summary = { id, category: name, image: imageUrl(image), slug_id: slug };
    taxonomy.set(id, { summary, parameters: [] });
  }
  for (const row of parameters) {
    taxonomy.get(row.category_id)?.parameters.push({
      id: row.id,
      code: row.code,
      name: row.name,
      image: imageUrl(row.image),
      is_required: row.is_required ? 1 : 0,
      type_of_parameter: row.type,
      type_values: row.options,
      unit: isAreaCode(row.code) ? settings.area_unit : null,
    });
  }
  return taxonomy;
}

export function categoryOf(taxonomy: Taxonomy, listing: { category_id: number }) {
  const category = taxonomy.get(listing.category_id);
  if (!category) throw new Error(`Category ${listing.category_id} is missing`);
  return category;
}
