import { getInvitation } from '@terrace/contracts/agencies/agencies';
import { answer, openPage, refuse } from '@terrace/sdk/testing';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import * as page from './join-page.tsx';

const openRefused = (...refusal: Parameters<typeof refuse>) =>
  openPage(page, {
    at: '/user/join-agency?token=old',
    as: {},
    api: [answer(getInvitation, () => Promise.reject(refuse(...refusal)))],
  });

test('an invitation that has ended says so, and offers no second try', async () => {
  await openRefused(404, 'invitation_ended', 'This invitation has expired.');
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'This is not availableThis invitation has expired.',
  );
  expect(screen.queryByRole('button')).toBeNull();
});

test('an invitation that could not be read can be tried again', async () => {
  await openRefused(503, 'busy', 'The site is busy.');
  expect(await screen.findByRole('button', { name: 'Try again' })).toBeVisible();
});
