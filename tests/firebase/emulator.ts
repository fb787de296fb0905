import { startSite } from '../harness/site.ts';
import { test as base } from '../harness/test.ts';

const host = process.env.FIREBASE_AUTH_EMULATOR_HOST;
if (!host) throw new Error('Run these tests with .ci/with-firebase.');
const PROJECT = 'demo-terrace';

export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const env = {
        FIREBASE_PROJECT_ID: PROJECT,
        FIREBASE_API_KEY: 'any',
        FIREBASE_SIGN_IN: 'google,apple,email,phone',
        FIREBASE_AUTH_EMULATOR_HOST: host,
      };
      const site = await startSite({ env });
      await provide(site);
      await site.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  // Even beside the emulator, the SDK asks Google for the script behind its pop-up.
  async context({ context }, provide) {
    await context.route(
      ({ hostname }) => !['localhost', '127.0.0.1'].includes(hostname),
      (route) => route.abort(),
    );
    await provide(context);
  },
});

/** Calls the emulator as Firebase's own clients do, or with `asOwner` as its console does. */
export async function callFirebase(action: string, body: object, asOwner = false) {
  const response = await fetch(
    `http://${host}/identitytoolkit.googleapis.com/v1/accounts:${action}?key=any`,
    {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(asOwner && { authorization: 'Bearer owner' }),
      },
      body: JSON.stringify({ returnSecureToken: true, ...body }),
    },
  );
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export async function providerToken(providerId: string, claims: object) {
  const postBody = new URLSearchParams({ providerId, id_token: JSON.stringify(claims) }).toString();
  return (await callFirebase('signInWithIdp', { requestUri: 'http://localhost', postBody }))
    .idToken;
}

/** The newest link or text that the emulator would have sent and that has these fields. */
export async function lastSent(kind: 'oobCodes' | 'verificationCodes', fields: object) {
  const response = await fetch(`http://${host}/emulator/v1/projects/${PROJECT}/${kind}`);
  return (await response.json())[kind].findLast((sent) =>
    Object.entries(fields).every(([name, value]) => sent[name] === value),
  );
}
