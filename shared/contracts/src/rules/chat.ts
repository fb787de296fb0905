export const MESSAGE_MAX_LENGTH = 4000;

export const MESSAGE_TYPES = ['text', 'file', 'file_and_text', 'audio'] as const;
export type MessageType = (typeof MESSAGE_TYPES)[number];
