import { getHomepage, type HomeSection } from '@terrace/contracts/catalogue/homepage';
import type { PropertyFilters } from '@terrace/contracts/catalogue/properties';
import type { PropertySort } from '@terrace/contracts/rules/listings';
import { implement } from '../../core/feature.ts';
import { listAgents } from './agents.ts';
import { listArticles } from './articles.ts';
import { hasProperties, listCategories } from './categories.ts';
import { listCities } from './cities.ts';
import { listProjects } from './projects.ts';
import { presentPropertyCard } from './property-cards.ts';
import { matchingProperties } from './search-properties.ts';
import { readTaxonomy } from './taxonomy.ts';

const FIRST_PAGE = { offset: 0, limit: 8 };

export const getHomepageRoute = implement(getHomepage, async (call) => {
  const taxonomy = await readTaxonomy(call);
  async function cards(filters: PropertyFilters, sort?: PropertySort) {
    const rows = await matchingProperties(call, filters, sort).limit(FIRST_PAGE.limit).execute();
    return rows.map((row) => presentPropertyCard(row, taxonomy, call));
  }

  const [forSale, forRent, mostViewed, categories, cities, projects, agents, articles] =
    await Promise.all([
      cards({ property_type: 0 }),
      cards({ property_type: 1 }),
      cards({}, 'most_viewed'),
      listCategories(call),
      listCities(call, FIRST_PAGE),
      listProjects(call, FIRST_PAGE),
      listAgents(call, FIRST_PAGE),
      listArticles(call, FIRST_PAGE),
    ]);
  const sections: HomeSection[] = [
    { type: 'newest_for_sale', title: 'New for sale', data: forSale },
    { type: 'categories', title: 'Browse by type', data: categories.filter(hasProperties) },
    { type: 'newest_for_rent', title: 'New for rent', data: forRent },
    { type: 'cities', title: 'Explore cities', data: cities.data },
    { type: 'most_viewed', title: 'Most viewed', data: mostViewed },
    { type: 'projects', title: 'New developments', data: projects.data },
    { type: 'agents', title: 'Agents', data: agents.data },
    { type: 'articles', title: 'Guides and advice', data: articles.data },
  ];
  return { data: { sections: sections.filter(({ data }) => data.length > 0) } };
});
