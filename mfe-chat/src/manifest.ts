import { propertyContact } from '@terrace/contracts/catalogue/slots';
import { defineRemote } from '@terrace/contracts/core/manifest';
import { headerActions } from '@terrace/contracts/platform/shell';
import { CHAT_PATH } from './conversation-address.ts';
import labels from './labels/en.json' with { type: 'json' };

export default defineRemote({
  name: 'chat',
  labels,
  routes: [{ path: CHAT_PATH, page: './inbox/chat-page.tsx', access: 'user' }],
  menu: [
    {
      area: 'account',
      label: 'inbox.title',
      href: CHAT_PATH,
      icon: 'message',
      order: 40,
      access: 'user',
    },
  ],
  fills: [
    { slot: propertyContact, component: './contact/contact-owner.tsx' },
    { slot: headerActions, component: './header/messages-icon.tsx', access: 'user' },
  ],
});
