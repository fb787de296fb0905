import type { ContentSource } from '@terrace/contracts/platform/settings';
import { VIDEO_PLAYERS } from '@terrace/contracts/rules/video';
import type { Feature, RequestContext } from '../../core/feature.ts';
import { getAgentListingsRoute, getAgentsRoute } from './agents.ts';
import { getCategoriesRoute, getFilterParametersRoute } from './categories.ts';
import { getCitiesRoute } from './cities.ts';
import { arrangeListRoute } from './content/arrange-list.ts';
import { articleRoutes } from './content/articles.ts';
import { contactMessageRoutes } from './content/contact-messages.ts';
import { faqRoutes } from './content/faqs.ts';
import { homeSectionRoutes } from './content/home-sections.ts';
import { getHomepageRoute } from './content/homepage.ts';
import { sitePageRoutes } from './content/site-pages.ts';
import { registerSitemaps } from './content/sitemaps.ts';
import { slideRoutes } from './content/slides.ts';
import { uploadTextPictureRoute } from './content/text-pictures.ts';
import { convertPrices } from './convert-prices.ts';
import { getFacilitiesRoute } from './facilities.ts';
import { geocodeRoutes, readGeocoderConfig } from './geocoding/geocode.ts';
import { getTownsRoute } from './geocoding/map-towns.ts';
import { suggestCitiesRoute } from './geocoding/suggest-cities.ts';
import { compareTwoPropertiesRoute, getComparisonRoute, getPropertyRoute } from './get-property.ts';
import { contactChoiceRoutes } from './members/contact-choices.ts';
import { feedRoutes } from './members/feed.ts';
import { markRoutes } from './members/marks.ts';
import { reportRoutes } from './members/reports.ts';
import { calculateMortgageRoute } from './mortgage/calculate-mortgage.ts';
import { getProjectPageRoute, getProjectRoute } from './projects.ts';
import { getPropertyClustersRoute, getPropertyExtentRoute } from './search/clusters.ts';
import { getProjectsRoute } from './search/search-projects.ts';
import { getNearbyPropertiesRoute, searchPropertiesRoute } from './search/search-properties.ts';
import { getSimilarPropertiesRoute } from './similar.ts';
import { foldWorker } from './summaries/fold.ts';
import { categoryRoutes } from './taxonomy-admin/edit-categories.ts';
import { facilityRoutes } from './taxonomy-admin/edit-facilities.ts';
import { parameterRoutes } from './taxonomy-admin/edit-parameters.ts';
import { countViewRoute } from './views.ts';

function contentSources({ settings }: RequestContext): ContentSource[] {
  const tileServer = /^https?:\/\/[^/]+/.exec(settings.map_tile_url)?.[0].replace('{s}', '*');
  return [
    ...Object.values(VIDEO_PLAYERS).map((origin) => ({ directive: 'frame-src' as const, origin })),
    ...(tileServer ? [{ directive: 'img-src' as const, origin: tileServer }] : []),
  ];
}

export const catalogue: Feature = {
  name: 'catalogue',
  routes: [
    getHomepageRoute,
    searchPropertiesRoute,
    getNearbyPropertiesRoute,
    getPropertyClustersRoute,
    getPropertyExtentRoute,
    suggestCitiesRoute,
    getTownsRoute,
    getPropertyRoute,
    getSimilarPropertiesRoute,
    compareTwoPropertiesRoute,
    getComparisonRoute,
    countViewRoute,
    getCategoriesRoute,
    getFilterParametersRoute,
    getFacilitiesRoute,
    getCitiesRoute,
    getProjectsRoute,
    getProjectRoute,
    getProjectPageRoute,
    getAgentsRoute,
    getAgentListingsRoute,
    calculateMortgageRoute,
    ...geocodeRoutes,
    ...markRoutes,
    ...reportRoutes,
    ...feedRoutes,
    ...contactChoiceRoutes,
    ...articleRoutes,
    ...faqRoutes,
    ...slideRoutes,
    ...homeSectionRoutes,
    ...sitePageRoutes,
    uploadTextPictureRoute,
    arrangeListRoute,
    ...categoryRoutes,
    ...parameterRoutes,
    ...facilityRoutes,
    ...contactMessageRoutes,
  ],
  workers: [foldWorker],
  registerRoot: registerSitemaps,
  checkConfig: readGeocoderConfig,
  contentSources,
  convertPrices,
};
