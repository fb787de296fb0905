import { checkFeatureConfig } from '@terrace/api/register-api';
import { readConfig } from '@terrace/infra/config';
import { expect, test } from 'vitest';
import { distantApiAt } from './distant-api.ts';

const LIVE = {
  TERRACE_MODE: 'live',
  TERRACE_SECRET: 'hJ3kq9XcV1mZp0sT7bN4wRy6LdE2uGa8',
  TERRACE_PUBLIC_URL: 'https://homes.test',
  SMTP_URL: 'smtp://mail.test',
  MAIL_FROM: 'site@homes.test',
};

const starting = (variables) => () => checkFeatureConfig(readConfig(variables));

test('a live site starts with four variables', () => {
  expect(starting(LIVE)).not.toThrow();
});

test.each(['TERRACE_SECRET', 'TERRACE_PUBLIC_URL', 'SMTP_URL', 'MAIL_FROM'])(
  'it needs %s',
  (name) => {
    expect(starting({ ...LIVE, [name]: '' })).toThrow(`needs ${name}.`);
  },
);

test.each(['secret', 'ab'.repeat(32), `${LIVE.TERRACE_SECRET},older`])(
  'it refuses the weak secret %s',
  (secret) => {
    expect(starting({ ...LIVE, TERRACE_SECRET: secret })).toThrow('random characters');
  },
);

test.each([
  ['FIREBASE_AUTH_EMULATOR_HOST', '127.0.0.1:9099'],
  ['NODE_TLS_REJECT_UNAUTHORIZED', '0'],
  ['PUSH_TEST_URL', 'http://fake.test'],
  ['TWILIO_API_URL', 'http://fake.test'],
  ['STRIPE_API_URL', 'http://fake.test'],
  ['PAYPAL_API_URL', 'http://fake.test'],
  ['PAYSTACK_API_URL', 'http://fake.test'],
  ['FLUTTERWAVE_API_URL', 'http://fake.test'],
])('it refuses %s, which the demo allows', (name, value) => {
  expect(starting({ ...LIVE, [name]: value })).toThrow(new RegExp(`^${name}.*live refuses it`));
  expect(starting({ [name]: value })).not.toThrow();
});

test("a page server needs the API's address, database and secret", () => {
  expect(() => distantApiAt('api:3000', readConfig(LIVE))).toThrow('--api must be an address');
  expect(() => distantApiAt('http://api.test', readConfig(LIVE))).toThrow('the same DATABASE_URL');
});
