import type { Feature } from '../../core/feature.ts';
import { announceWorker } from './announce.ts';
import { serveAttachments } from './attachments/serve-attachments.ts';
import { sweepWorker } from './attachments/stored-files.ts';
import { blockRoutes } from './blocks.ts';
import { getConversationsRoute } from './conversations.ts';
import { deleteMessagesRoute } from './delete-messages.ts';
import { serveLive } from './live/serve-live.ts';
import { getChangesRoute, getMessagesRoute } from './messages.ts';
import { operatorChatRoutes } from './operator-chats.ts';
import { sendMessageRoute } from './send-message.ts';
import { getUnreadCountRoute, markReadRoute } from './unread.ts';
import { answerViewingRoute } from './viewings/answer-viewing.ts';
import { proposeViewingRoute } from './viewings/propose-viewing.ts';
import { remindWorker } from './viewings/reminders.ts';
import { serveCalendar } from './viewings/serve-calendar.ts';
import { upcomingViewingsRoute } from './viewings/stored-viewings.ts';

export const chat: Feature = {
  name: 'chat',
  routes: [
    sendMessageRoute,
    getConversationsRoute,
    getMessagesRoute,
    getChangesRoute,
    getUnreadCountRoute,
    markReadRoute,
    deleteMessagesRoute,
    ...blockRoutes,
    ...operatorChatRoutes,
    proposeViewingRoute,
    answerViewingRoute,
    upcomingViewingsRoute,
  ],
  workers: [announceWorker, sweepWorker, remindWorker],
  registerRaw(server, services) {
    for (const serve of [serveLive, serveAttachments, serveCalendar]) serve(server, services);
  },
};
