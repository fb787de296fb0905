import type { Feature } from '../../core/feature.ts';
import { getAgentListingsRoute, getAgentsRoute } from './agents.ts';
import { getArticlesRoute } from './articles.ts';
import { getCategoriesRoute } from './categories.ts';
import { getCitiesRoute } from './cities.ts';
import { getFacilitiesRoute } from './facilities.ts';
import { getPropertyRoute } from './get-property.ts';
import { getHomepageRoute } from './homepage.ts';
import { getProjectRoute, getProjectsRoute } from './projects.ts';
import { searchPropertiesRoute } from './search-properties.ts';

export const catalogue: Feature = {
  name: 'catalogue',
  routes: [
    getHomepageRoute,
    searchPropertiesRoute,
    getPropertyRoute,
    getCategoriesRoute,
    getFacilitiesRoute,
    getCitiesRoute,
    getProjectsRoute,
    getProjectRoute,
    getAgentsRoute,
    getAgentListingsRoute,
    getArticlesRoute,
  ],
};
