import { expect, test } from 'vitest';
import { neededDependencies, readRoot } from './package-dependencies.ts';

test('the root package lists what its workspaces need; "npm run sync-dependencies" updates it', () => {
  expect(readRoot().dependencies).toEqual(neededDependencies());
});
