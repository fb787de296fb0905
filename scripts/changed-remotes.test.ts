import { expect, test } from 'vitest';
import { changedRemotes } from './changed-remotes.ts';

const remotes = ['mfe-chat', 'mfe-chat-bot', 'mfe-payments'];

test.each([
  [['mfe-chat/src/manifest.ts'], ['mfe-chat']],
  [['mfe-chat-bot/package.json', 'mfe-payments/src/a.test.ts'], ['mfe-chat-bot']],
  [['api/src/register-api.ts', 'shared/infra/src/jobs.ts', 'docs/teams.md'], []],
  [['shared/ui/src/button.tsx'], remotes],
])('changing %j rebuilds %j', (files, expected) => {
  expect(changedRemotes(remotes, files)).toEqual(expected);
});
