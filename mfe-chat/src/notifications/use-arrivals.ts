import {
  getNotifications,
  type MemberNotification,
} from '@terrace/contracts/notifications/notifications';
import type { PushMessage } from '@terrace/contracts/rules/notifications';
import { isSitePath } from '@terrace/contracts/rules/routes';
import { navigate, toast, useLocation, useRefresh } from '@terrace/sdk';
import { useEffect, useEffectEvent, useRef } from 'react';
import { isPushSupported } from '../push/device.ts';
import { useMarkRead } from './use-mark-read.ts';

/** How the worker names the notification that it has opened a new window for. */
const OPENED_HASH = /^#notice-(\d{1,9})$/;

/** A notice may come both by push and over the live stream. */
const announced = new Set<string>();

/** Shows what arrives while the site is open as a toast, and follows a click on a push. */
export function useArrivals(newest: MemberNotification[] | undefined) {
  const refresh = useRefresh();
  const markRead = useMarkRead();
  const { pathname, search } = useLocation();

  const announce = useEffectEvent((notice: Pick<PushMessage, 'id' | 'at' | 'title' | 'path'>) => {
    const key = `${notice.id} ${notice.at}`;
    if (notice.id && announced.has(key)) return;
    announced.add(key);
    // A payment's page has a query from the provider, which its notice does not name.
    const isOnScreen = [pathname, pathname + search].includes(notice.path);
    if (!notice.id || !isOnScreen) toast.info(notice.title);
  });

  // What was there when the page opened is no arrival.
  const knownUntil = useRef<string>(undefined);
  useEffect(() => {
    if (!newest) return;
    const [notice] = newest;
    const at = notice?.created_at ?? '';
    knownUntil.current ??= at;
    if (!notice || at <= knownUntil.current) return;
    knownUntil.current = at;
    if (!notice.is_read) announce({ ...notice, id: String(notice.id), at });
  }, [newest]);

  const onWorkerMessage = useEffectEvent(
    ({ data, ports }: MessageEvent<{ type?: string; message: PushMessage }>) => {
      const { type, message } = data;
      if (type === 'push') {
        announce(message);
        refresh(...getNotifications.tags);
      } else if (type === 'open' && isSitePath(message.path)) {
        if (message.id) markRead(Number(message.id));
        navigate(message.path);
      } else return;
      ports[0]?.postMessage('taken');
    },
  );
  useEffect(() => {
    if (!isPushSupported()) return undefined;
    const opened = OPENED_HASH.exec(location.hash)?.[1];
    if (opened) markRead(Number(opened));
    const listening = new AbortController();
    navigator.serviceWorker.addEventListener(
      'message',
      (event: Parameters<typeof onWorkerMessage>[0]) => onWorkerMessage(event),
      listening,
    );
    return () => listening.abort();
  }, [markRead]);
}
