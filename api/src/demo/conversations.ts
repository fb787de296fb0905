import { OPERATOR } from '@terrace/contracts/rules/chat';
import { jsonb } from '@terrace/infra/database/json';
import sharp from 'sharp';
import type { Database } from '../core/database.ts';
import type { Services } from '../core/services.ts';
import { attachFile, storeFile } from '../features/chat/attachments/stored-files.ts';
import { asColumn } from '../features/chat/participants.ts';
import { presentViewing } from '../features/chat/viewings/stored-viewings.ts';
import { describeTimes } from '../features/chat/viewings/times.ts';
import { CITIES } from './cities.ts';
import { daysAgo } from './dates.ts';
import type { IdOf } from './demo-ids.ts';
import { DEMO_EMAILS, localAgentEmail } from './people.ts';
import { drawFloorPlan } from './pictures/floor-plan.ts';

interface Line {
  from: 'enquirer' | 'owner';
  text?: string;
  shows?: 'plan' | 'viewing';
}

/** The last line of each is unread. One without an owner is with the operator. */
const SCRIPTS: { enquirer: string; owner?: string; days: number; lines: Line[] }[] = [
  {
    enquirer: DEMO_EMAILS.buyer,
    days: 4,
    lines: [{ from: 'enquirer', text: 'Do I need a package to write to owners, or only to list?' }],
  },
  {
    enquirer: localAgentEmail(CITIES.portland),
    owner: DEMO_EMAILS.agent,
    days: 2,
    lines: [
      {
        from: 'enquirer',
        text: 'I have a client moving in June. Would the seller wait that long?',
      },
      { from: 'owner', text: 'Probably, for a firm offer. Is your client pre-approved?' },
      { from: 'enquirer', text: 'She is. I can send the letter this week.' },
    ],
  },
  {
    enquirer: DEMO_EMAILS.buyer,
    owner: DEMO_EMAILS.agent,
    days: 1,
    lines: [
      { from: 'enquirer', text: 'Hello! Is this still available, and is there a floor plan?' },
      { from: 'owner', text: 'It is. The living room faces south.', shows: 'plan' },
      { from: 'enquirer', text: 'That would suit us well 🙂 Could we see it next week?' },
      { from: 'owner', shows: 'viewing' },
    ],
  },
];

const ZONE = 'America/Chicago';
const HOURS_BETWEEN_LINES = 0.4;

export async function prepareSharedPlan(services: Services) {
  const { data, info } = await sharp(Buffer.from(drawFloorPlan(2, 3)))
    .webp({ effort: 1 })
    .toBuffer({ resolveWithObject: true });
  const { width, height, size } = info;
  return {
    fileId: await storeFile(services, data),
    attachment: { name: 'floor-plan.webp', type: 'image/webp', width, height, size },
  };
}

type SharedPlan = Awaited<ReturnType<typeof prepareSharedPlan>>;

async function proposeViewing(db: Database, conversation_id: number, from: number, to: number) {
  const first = new Date(daysAgo(-6).setUTCHours(16, 0, 0, 0));
  const last_time = new Date(daysAgo(-7).setUTCHours(22, 30, 0, 0));
  const times = [first.toISOString(), last_time.toISOString()];
  const viewing = await db
    .insertInto('viewings')
    .values({
      conversation_id,
      proposer_id: from,
      invitee_id: to,
      status: 'proposed',
      times: jsonb(times),
      last_time,
      minutes: 30,
      note: 'I will meet you at the front door.',
      proposer_zone: ZONE,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return {
    body: `Viewing proposed: ${describeTimes(times, ZONE)}.`,
    viewing: presentViewing(viewing),
  };
}

const homeOf = (db: Database, ownerId: number, position: number) =>
  db
    .selectFrom('properties')
    .innerJoin('categories', 'categories.id', 'category_id')
    .select('properties.id')
    .where((row) => row.and({ owner_id: ownerId, is_public: true, is_premium: false }))
    .where('type', '=', 'sell')
    .where('categories.slug', 'in', ['house', 'townhouse', 'apartment'])
    .orderBy('properties.id')
    .offset(position)
    .limit(1);

export async function insertConversations(transaction: Database, user: IdOf, plan: SharedPlan) {
  for (const [position, { days, lines, ...people }] of SCRIPTS.entries()) {
    const enquirer = user(people.enquirer);
    const owner = people.owner ? user(people.owner) : OPERATOR;
    const { id } = await transaction
      .insertInto('conversations')
      .values({
        enquirer_id: enquirer,
        owner_id: asColumn(owner),
        property_id: people.owner ? homeOf(transaction, owner, position) : null,
        revision: lines.length,
        created_at: daysAgo(days),
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    for (const [index, { from, text = '', shows }] of lines.entries()) {
      const [sender, receiver] = from === 'owner' ? [owner, enquirer] : [enquirer, owner];
      const sentAt = daysAgo(days - (index * HOURS_BETWEEN_LINES) / 24);
      const message = await transaction
        .insertInto('messages')
        .values({
          conversation_id: id,
          sender_id: asColumn(sender),
          receiver_id: asColumn(receiver),
          body: text,
          attachment: shows === 'plan' ? plan.attachment : null,
          ...(shows === 'viewing' && (await proposeViewing(transaction, id, sender, receiver))),
          revision: index + 1,
          created_at: sentAt,
          read_at: index < lines.length - 1 ? sentAt : null,
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      if (shows === 'plan') await attachFile(transaction, plan.fileId, message.id);
    }
  }
}
