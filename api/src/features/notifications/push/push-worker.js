// The service worker that receives push. Browsers get this file as it is.

const ANSWER_MS = 700;

// Safari ends a subscription whose pushes show nothing, even while the site is in front.
const mustAlwaysShow = /iPhone|iPad|Version\/.*Safari/.test(navigator.userAgent);

const windows = () => self.clients.matchAll({ type: 'window', includeUncontrolled: true });

/** Whether a window took the message. One that is signed out, or shows a file, does not answer. */
const ask = (client, type, message) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(true);
    setTimeout(resolve, ANSWER_MS, false);
    client.postMessage({ type, message }, [port2]);
  });

async function receive(message) {
  const visible = (await windows()).filter(({ visibilityState }) => visibilityState === 'visible');
  const answers = await Promise.all(visible.map((client) => ask(client, 'push', message)));
  if (answers.includes(true) && !mustAlwaysShow) return;
  await self.registration.showNotification(message.title, {
    body: message.body,
    lang: message.language,
    // A conversation keeps one notification, which sounds again.
    tag: `notice-${message.id}`,
    renotify: true,
    data: message,
  });
}

async function openPage(message) {
  // The window that was in front last comes first.
  const [client] = await windows();
  if (client && (await ask(client, 'open', message))) return client.focus();
  const url = new URL(message.url, location.origin);
  if (url.origin !== location.origin) return self.clients.openWindow('/');
  // The page marks it as read.
  url.hash ||= `notice-${message.id}`;
  return self.clients.openWindow(url);
}

self.addEventListener('push', (event) => {
  const sent = event.data?.json() ?? {};
  // Firebase wraps the message, and one from its console has only `notification`.
  const message = { id: '', path: '/', url: '/', ...sent.notification, ...(sent.data ?? sent) };
  if (message.title) event.waitUntil(receive(message));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

self.addEventListener('install', () => void self.skipWaiting());
