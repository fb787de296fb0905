import { getFilterParameters } from '@terrace/contracts/catalogue/properties';
import { type Category, getCategories } from '@terrace/contracts/catalogue/taxonomy';
import { implement, type RequestContext } from '../../core/feature.ts';
import { pageOf } from './page.ts';
import { tallyBy } from './summaries/tallies.ts';
import { readTaxonomy } from './taxonomy.ts';

export async function listCategories(context: RequestContext): Promise<Category[]> {
  const [taxonomy, counts] = await Promise.all([
    readTaxonomy(context),
    tallyBy(context.db, 'category').execute(),
  ]);
  return [...taxonomy.values()].map(({ summary, parameters }) => ({
    ...summary,
    parameter_types: parameters,
    properties_count: counts.find(({ key }) => Number(key) === summary.id)?.count ?? 0,
  }));
}

export const hasProperties = (category: Category) => category.properties_count > 0;

export const getCategoriesRoute = implement(getCategories, async (call) => {
  const { search = '', slug_id, has_property } = call.input;
  const matching = (await listCategories(call)).filter(
    (category) =>
      category.category.toLowerCase().includes(search.toLowerCase()) &&
      (!slug_id || category.slug_id === slug_id) &&
      (!has_property || hasProperties(category)),
  );
  return pageOf(matching, call.input);
});

export const getFilterParametersRoute = implement(getFilterParameters, async (call) => {
  const all = [...(await readTaxonomy(call)).values()].flatMap(({ parameters }) => parameters);
  const data = [...new Map(all.map((parameter) => [parameter.id, parameter])).values()].filter(
    ({ type_of_parameter: type }) => type !== 'file' && type !== 'textarea',
  );
  return { data, total: data.length };
});
