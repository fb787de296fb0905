import { liveHint } from '@terrace/contracts/chat/live';
import {
  getNotifications,
  setNoticeLanguage,
} from '@terrace/contracts/notifications/notifications';
import { NOTIFICATIONS_PATH } from '@terrace/contracts/rules/notifications';
import { useCall, useEvent, useLanguage, useQuery, useRefresh } from '@terrace/sdk';
import { BellIcon } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { CountedLink } from '../header/counted-link.tsx';
import { useAlertLabels } from '../labels/use-alert-labels.ts';
import { useArrivals } from './use-arrivals.ts';

/** Mail and push follow the language in which the member last opened the site. */
function useLanguageForNotices(stored: string | undefined) {
  const call = useCall();
  const { code } = useLanguage();
  // Once per language, or two tabs in two languages would take turns for ever.
  const settled = useRef('');
  useEffect(() => {
    if (!stored || settled.current === code) return;
    settled.current = code;
    // Nothing is lost if this fails: the next visit tries again.
    if (stored !== code) call(setNoticeLanguage, { language_code: code }).catch(() => undefined);
  }, [stored, code, call]);
}

export function Bell() {
  const label = useAlertLabels();
  const refresh = useRefresh();
  const { reply } = useQuery(getNotifications, { limit: 1, language_code: useLanguage().code });
  useEvent(liveHint, ({ type }) => {
    if (type === 'notification' || type === 'catch-up') refresh(...getNotifications.tags);
  });
  useArrivals(reply?.data);
  useLanguageForNotices(reply?.language);

  const count = reply?.unread_count ?? 0;
  return (
    <CountedLink
      to={NOTIFICATIONS_PATH}
      icon={BellIcon}
      count={count}
      label={count > 0 ? label('notices.unreadCount', { count }) : label('notices.title')}
    />
  );
}
