import type { Feature } from '../../core/feature.ts';
import { broadcastRoutes, broadcastWorker } from './broadcasts.ts';
import { listRoutes, retentionWorker } from './list.ts';
import { mailWorkers } from './mail-notice.ts';
import { deviceRoutes } from './push/devices.ts';
import { pushSources, readPushConfig } from './push/push-config.ts';
import { pushWorkers } from './push/send-push.ts';
import { serveWorker } from './push/serve-worker.ts';
import { serveOneClick, unsubscribeRoutes } from './unsubscribe.ts';

export const notifications: Feature = {
  name: 'notifications',
  routes: [...listRoutes, ...unsubscribeRoutes, ...deviceRoutes, ...broadcastRoutes],
  workers: [...mailWorkers, ...pushWorkers, broadcastWorker, retentionWorker],
  registerRaw: serveOneClick,
  registerRoot: serveWorker,
  checkConfig: readPushConfig,
  contentSources: ({ config }) => pushSources(config),
};
