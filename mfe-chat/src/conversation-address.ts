import type { Conversation } from '@terrace/contracts/chat/conversations';

export const CHAT_PATH = '/user/chat';

export type ConversationKey = Pick<Conversation, 'user_id' | 'property_id'>;

/** Also serves as a conversation's identity, for React keys and comparisons. */
export const conversationPath = ({ property_id, user_id }: ConversationKey) =>
  `${CHAT_PATH}?property=${property_id}&with=${user_id}`;

const idFrom = (text: string | null) =>
  /^[1-9]\d{0,8}$/.test(text ?? '') ? Number(text) : undefined;

/** The conversation that an address opens, if it names one. */
export function conversationIn(search: URLSearchParams): ConversationKey | undefined {
  const propertyId = idFrom(search.get('property'));
  const userId = idFrom(search.get('with'));
  return propertyId && userId ? { property_id: propertyId, user_id: userId } : undefined;
}
