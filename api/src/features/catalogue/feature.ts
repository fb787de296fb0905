import { catalogueSettings } from '@terrace/contracts/catalogue/settings';
import type { ContentSource } from '@terrace/contracts/platform/settings';
import { VIDEO_PLAYERS } from '@terrace/contracts/rules/video';
import type { Feature, RequestContext } from '../../platform/feature.ts';
import { keepOrderOf } from '../../platform/operations/ordered-lists.ts';
import { convertSetting } from '../../platform/settings/convert-setting.ts';
import { defineSettings } from '../../platform/settings/settings-group.ts';
import { countSeenRoute } from './advertised.ts';
import { getAgentListingsRoute, getAgentsRoute } from './agents.ts';
import { getCategoriesRoute, getFilterParametersRoute } from './categories.ts';

import { convertPrices } from './convert-prices.ts';
import { catalogueDefaults } from './default-settings.ts';
import { getFacilitiesRoute } from './facilities.ts';
import { compareTwoPropertiesRoute, getComparisonRoute, getPropertyRoute } from './get-property.ts';
import { getHomepageRoute } from './homepage.ts';
import { browserHeartRoutes } from './members/browser-hearts.ts';
import { contactChoiceRoutes } from './members/contact-choices.ts';
import { feedRoutes } from './members/feed.ts';
import { feedsFollowTaxonomy } from './members/follow-taxonomy.ts';
import { hiddenHomeRoutes } from './members/hidden-homes.ts';
import { markRoutes } from './members/marks.ts';
import { recentlyViewedRoutes } from './members/recently-viewed.ts';
import { reportQueueRoutes } from './members/report-queue.ts';
import { reportRoutes } from './members/reports.ts';
import { calculateMortgageRoute } from './mortgage/calculate-mortgage.ts';
import { getEndedProjectRoute, getProjectPageRoute, getProjectRoute } from './projects.ts';
import { getPropertyClustersRoute, getPropertyExtentRoute } from './search/clusters.ts';
import { getProjectsRoute } from './search/search-projects.ts';
import { getNearbyPropertiesRoute, searchPropertiesRoute } from './search/search-properties.ts';
import { getSimilarPropertiesRoute } from './similar.ts';
import { registerSitemaps } from './sitemaps.ts';

import { foldSummaries, foldWorker } from './summaries/fold.ts';
import { termSetsWorker } from './summaries/update-term-sets.ts';
import { mapSources, readMapConfig, streetsUrl } from './map-source.ts';
import { getCitiesRoute } from './places/cities.ts';
import { editPlaceRoutes, textsFollowMerges } from './places/edit-places.ts';
import { getLandingPageRoute } from './places/landing-pages.ts';
import { placeRoutes } from './places/show-places.ts';
import { suggestionRoutes } from './places/suggest-places.ts';
import { getFilterCountsRoute } from './search/filter-counts.ts';
import { synonymRoutes } from './sentences/synonyms.ts';
import { understandSearchRoute } from './sentences/understand.ts';

const contentSources = (context: RequestContext): ContentSource[] => [
  ...Object.values(VIDEO_PLAYERS).map((origin) => ({ directive: 'frame-src' as const, origin })),
  ...mapSources(context),
];

export const feature: Feature = {
  name: 'catalogue',
  folder: new URL('.', import.meta.url),
  routes: [
    getHomepageRoute,
    countSeenRoute,
    searchPropertiesRoute,
    getNearbyPropertiesRoute,
    getPropertyClustersRoute,
    getPropertyExtentRoute,
    understandSearchRoute,
    getFilterCountsRoute,
    ...suggestionRoutes,
    ...placeRoutes,
    getLandingPageRoute,
    ...editPlaceRoutes,
    ...synonymRoutes,
    getPropertyRoute,
    getSimilarPropertiesRoute,
    compareTwoPropertiesRoute,
    getComparisonRoute,
    getCategoriesRoute,
    getFilterParametersRoute,
    getFacilitiesRoute,
    getCitiesRoute,
    getProjectsRoute,
    getProjectRoute,
    getProjectPageRoute,
    getEndedProjectRoute,
    getAgentsRoute,
    getAgentListingsRoute,
    calculateMortgageRoute,
    ...markRoutes,
    ...browserHeartRoutes,
    ...hiddenHomeRoutes,
    ...recentlyViewedRoutes,
    ...reportRoutes,
    ...feedRoutes,
    ...contactChoiceRoutes,
    ...reportQueueRoutes,
  ],
  workers: [foldWorker, termSetsWorker],
  prepare: ({ db }) => foldSummaries(db),
  registerRoot: registerSitemaps,
  contentSources,
  checkConfig: readMapConfig,
  describeSite: async (context) => ({ map_streets_url: streetsUrl(context) }),
  listeners: [
    convertPrices,
    convertSetting('home_monthly_fees'),
    ...textsFollowMerges,
    ...feedsFollowTaxonomy,
    keepOrderOf('report_reasons'),
  ],
  settings: defineSettings(catalogueSettings, catalogueDefaults),
  personalData: {
    tables: {
      favourites: { by: ['user_id'] },
      interests: { by: ['user_id'] },
      hidden_homes: { by: ['user_id'] },
      viewed_homes: { by: ['user_id'] },
      reports: { by: ['user_id'] },
      contact_choices: { by: ['user_id'] },
      feed_preferences: { by: ['user_id'] },
    },
  },
  queues: { reports: `reports where status = 'open'` },
  auditNames: {
    ofTheSite: {
      'report-reasons': ['report_reasons', 'reason'],
      synonyms: ['search_synonyms', 'phrase'],
    },
  },
  terms: ['select reason from report_reasons'],
};
