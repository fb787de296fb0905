// The public entry, for remotes. The shell shares one copy of it with all of them, so whatever is
// exported here must keep working: add freely, and raise the package's version when you do.
// The shell has these two already. Importing them from their libraries loads the whole of each.
export { createSlice } from '@reduxjs/toolkit';
export { useDispatch } from 'react-redux';
export { ApiError, pageNotFound } from './api/api-error.ts';
export type { CallOptions } from './api/client.ts';
export { useCall, useFailureMessage, useQuery, useRefresh } from './api/hooks.ts';
export { emit, listen, useEvent } from './bus.ts';
export { useConfig } from './config.ts';
export * from './constants.ts';
export { useFormat } from './format/use-format.ts';
export { truncate } from './format/text.ts';
export { LocationError, useUserLocation } from './geolocation.ts';
export { defineLabels, useLanguage } from './labels/use-labels.ts';
export { Link } from './navigation/link.tsx';
export { navigate, type NavigateOptions } from './navigation/navigate.ts';
export { useLocation, useParams, useSearch } from './page/page-context.ts';
export { usePageHead } from './page/page-head.ts';
export { type FillLoader, type PageLoader, redirectTo } from './page/page-module.ts';
export { useIsHydrated } from './page/use-is-hydrated.ts';
export { useSession } from './session.ts';
export { Slot } from './slot.tsx';
export { useCachedData, useSettings } from './store/hooks.ts';
export { injectSlice } from './store/inject-slice.ts';
export { toast } from './toast.ts';
export {
  type ConsolePageProps,
  ConsolePagesContext,
  type ConsoleView,
  openConsole,
} from './console.ts';
