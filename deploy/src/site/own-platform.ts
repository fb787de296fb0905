import { describeApi } from '@terrace/api/core/openapi';
import { allFeatures } from '@terrace/api/features/all-features';

import { operationsIn, type Platform, shellDescription } from '../registry/gate/platform.ts';

/** The shell and the API of this copy of Terrace. */
export const ownPlatform = (shell: Platform['shell']): Platform => ({
  shell: shellDescription.parse(shell),
  operations: operationsIn(describeApi(allFeatures)),
});
