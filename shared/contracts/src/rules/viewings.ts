export const VIEWING_STATUSES = ['proposed', 'accepted', 'declined', 'cancelled'] as const;
export type ViewingStatus = (typeof VIEWING_STATUSES)[number];

export const VIEWING_ANSWERS = ['accept', 'decline', 'cancel'] as const;
export type ViewingAnswer = (typeof VIEWING_ANSWERS)[number];

export const VIEWING_MAX_TIMES = 4;
export const VIEWING_MINUTES = [15, 30, 45, 60] as const;
export const VIEWING_NOTE_MAX_LENGTH = 500;

type Party = 'proposer' | 'invitee';

/** Besides these, either party may propose other times, which makes it `proposed` again. */
const TRANSITIONS: { from: ViewingStatus; answer: ViewingAnswer; by: Party; to: ViewingStatus }[] =
  [
    { from: 'proposed', answer: 'accept', by: 'invitee', to: 'accepted' },
    { from: 'proposed', answer: 'decline', by: 'invitee', to: 'declined' },
    { from: 'proposed', answer: 'cancel', by: 'proposer', to: 'cancelled' },
    { from: 'accepted', answer: 'cancel', by: 'proposer', to: 'cancelled' },
    { from: 'accepted', answer: 'cancel', by: 'invitee', to: 'cancelled' },
  ];

/** The statuses from which something can still happen. */
export const OPEN_VIEWING_STATUSES = [...new Set(TRANSITIONS.map(({ from }) => from))];

/** Where a person's answer takes a viewing, or undefined if it is not theirs to give now. */
export function statusAfter(
  viewing: { status: ViewingStatus; proposer_id: number },
  answer: ViewingAnswer,
  userId: number,
) {
  const party = userId === viewing.proposer_id ? 'proposer' : 'invitee';
  return TRANSITIONS.find(
    (step) => step.from === viewing.status && step.answer === answer && step.by === party,
  )?.to;
}

/** Below `/api/`. It needs the token of one of the two parties. */
export const calendarPath = (viewingId: number | ':id') => `viewings/${viewingId}/calendar.ics`;
