import type { Feature } from '../../core/feature.ts';
import { getConversationsRoute } from './conversations.ts';
import { serveLive } from './live/serve-live.ts';
import { getMessagesRoute } from './messages.ts';
import { sendMessageRoute } from './send-message.ts';
import { getUnreadCountRoute, markReadRoute } from './unread.ts';

export const chat: Feature = {
  name: 'chat',
  routes: [
    sendMessageRoute,
    getConversationsRoute,
    getMessagesRoute,
    getUnreadCountRoute,
    markReadRoute,
  ],
  registerRaw: serveLive,
};
