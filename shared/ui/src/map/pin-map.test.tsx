import { openPage } from '@terrace/sdk/testing';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { PinMap } from './pin-map.tsx';

test('a map that is only to be looked at waits to be asked for', async () => {
  const pin = { latitude: 47.6, longitude: -122.3 };
  await openPage({ default: () => <PinMap label="Map" pin={pin} /> });
  expect(screen.getByRole('button', { name: 'Show the map' })).toBeVisible();
});
