import { updateProfile } from '@terrace/contracts/account/profile';
import { addPushDevice, getPushSetup } from '@terrace/contracts/notifications/push';
import { PUSH_WORKER } from '@terrace/contracts/rules/notifications';
import type { useCall } from '@terrace/sdk';

export const isPushSupported = () =>
  Boolean(navigator.serviceWorker && globalThis.PushManager && globalThis.Notification);

/** Resolves once the worker is active. No page is in its scope, so `ready` never would. */
export async function registerWorker() {
  const { path, scope } = PUSH_WORKER;
  const registration = await navigator.serviceWorker.register(path, { scope });
  const starting = registration.active ? null : (registration.installing ?? registration.waiting);
  if (starting) {
    await new Promise((resolve, reject) => {
      starting.addEventListener('statechange', () => {
        if (starting.state === 'activated') resolve(undefined);
        if (starting.state === 'redundant') reject(new Error('The push worker did not start.'));
      });
    });
  }
  return registration;
}

const bytesOf = (base64url: string) =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );

/** Subscribes this browser if it is not yet, and gives the subscription to the present session. */
export async function connectDevice(call: ReturnType<typeof useCall>) {
  const [{ data: setup }, registration] = await Promise.all([
    call(getPushSetup, {}),
    registerWorker(),
  ]);
  const siteKey = bytesOf(setup.public_key);
  const earlier = await registration.pushManager.getSubscription();
  const hasSiteKey =
    new Uint8Array(earlier?.options.applicationServerKey ?? []).join() === siteKey.join();
  // It was made before the site changed its key, or its choice between Web Push and Firebase.
  if (hasSiteKey === Boolean(setup.firebase)) await earlier?.unsubscribe();

  if (setup.firebase) {
    const { firebaseToken } = await import('./firebase-token.ts');
    await call(updateProfile, { fcm_id: await firebaseToken(setup.firebase, registration) });
    return;
  }
  const subscription = await registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: siteKey,
  });
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  await call(addPushDevice, { endpoint, keys: { p256dh, auth } });
}

/** Works even when the server cannot be told: its next push is refused, and it drops the device. */
export async function disconnectDevice() {
  const registration = await navigator.serviceWorker.getRegistration(PUSH_WORKER.scope);
  if (!registration?.active) return;
  await (await registration.pushManager.getSubscription())?.unsubscribe();
  for (const shown of await registration.getNotifications()) shown.close();
}
