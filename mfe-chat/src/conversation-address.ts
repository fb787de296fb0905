import type { ConversationKey } from '@terrace/contracts/rules/chat';

export { CHAT_PATH } from '@terrace/contracts/rules/chat';

const idFrom = (text: string | null) =>
  /^(0|[1-9]\d{0,8})$/.test(text ?? '') ? Number(text) : undefined;

/** The conversation that an address opens, if it names one. */
export function conversationIn(search: URLSearchParams): ConversationKey | undefined {
  const property_id = idFrom(search.get('property'));
  const user_id = idFrom(search.get('with'));
  return property_id === undefined || user_id === undefined ? undefined : { property_id, user_id };
}

/** Without whatever else the object holds. */
export const keyOf = ({ user_id, property_id }: ConversationKey) => ({ user_id, property_id });
