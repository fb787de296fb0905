import { randomUUID } from 'node:crypto';
import { slugify } from '@terrace/contracts/rules/slug';
import { jsonb } from '@terrace/infra/database/json';
import { sql } from 'kysely';
import sharp from 'sharp';
import type { Database } from '../core/database.ts';
import type { Services } from '../core/services.ts';
import { documentKey } from '../features/accounts/verification/documents.ts';
import { readFields } from '../features/accounts/verification/form.ts';
import { CITIES } from './cities.ts';
import { daysAgo } from './dates.ts';
import type { IdOf } from './demo-ids.ts';
import { localAgentEmail } from './people.ts';

/** Answers to the starter form, in its order. The last question that they answer is the document. */
const APPLICANTS = [
  ['Imani Prescott', 'With an agency', 'TX-0482913', '6', 'Homes', 'Sales,Lettings'],
  ['Leo Vandermeer', 'Independent agent', 'CO-7731024', '2', 'Land', 'Sales'],
] as const;

const MESSAGES = [
  {
    first_name: 'Priya',
    last_name: 'Holloway',
    email: 'priya.holloway@terrace.test',
    subject: 'Moving our listings over',
    message:
      'We are an agency with about 140 rentals in a spreadsheet.\n\nCan we bring them in all at once, and which package would we need?',
    created_at: daysAgo(1),
  },
  {
    first_name: 'Tomas',
    last_name: 'Reyhill',
    email: 'tomas.reyhill@terrace.test',
    subject: 'Do you cover Boise?',
    message: 'I am moving there in the spring and could not find it among your cities.',
    created_at: daysAgo(2),
  },
];

const licenceCard = (name: string, number: string) =>
  sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="860" height="540" font-family="sans-serif">
      <rect width="860" height="540" fill="#f4f1ea"/><rect width="860" height="110" fill="#33506b"/>
      <text x="40" y="70" font-size="38" fill="#fff">Specimen licence</text>
      <rect x="40" y="160" width="240" height="300" rx="12" fill="#d5dbe0"/>
      <circle cx="160" cy="275" r="58" fill="#8b9aa8"/><path d="M60 460a100 110 0 0 1 200 0z" fill="#8b9aa8"/>
      <text x="320" y="240" font-size="44">${name}</text><text x="320" y="310" font-size="32">${number}</text>
    </svg>`),
  )
    .png()
    .toBuffer();

async function insertApplications({ files, vault }: Services, transaction: Database) {
  const fields = await readFields(transaction);
  for (const [index, given] of APPLICANTS.entries()) {
    const [name, , licence] = given;
    const slug = slugify(name);
    const applied = daysAgo(3 - index);
    const { id: userId } = await transaction
      .insertInto('users')
      .values({
        name,
        slug,
        email: `${slug}@terrace.test`,
        verification_status: 'pending',
        created_at: applied,
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    const document = { id: randomUUID(), type: 'image/png' };
    await files.put(
      documentKey(userId, document.id),
      vault.sealBytes(await licenceCard(name, licence)),
    );
    const answers = fields
      .slice(0, given.length + 1)
      .map(({ id, name: question, field_type }, position) => ({
        id,
        name: question,
        field_type,
        ...(field_type === 'file'
          ? { value: 'licence.png', document }
          : { value: given[position] ?? '' }),
      }));
    await transaction
      .insertInto('verifications')
      .values({ user_id: userId, answers: jsonb(answers), submitted_at: applied })
      .execute();
  }
}

const oldestOf = (ownerId: number) => sql`(
  select id from properties where owner_id = ${ownerId} and is_public and not is_premium
    and id not in (select property_id from advertisements where property_id is not null)
  order by id limit 1
)`;

/** Something for a moderator to decide in each queue. None of it is the three sign-in accounts'. */
export async function insertQueues(services: Services, transaction: Database, user: IdOf) {
  const agentIn = (city: keyof typeof CITIES) => user(localAgentEmail(CITIES[city]));
  const steps = [
    // Agents joined before they listed, rather than all today.
    sql`update users set created_at = first - interval '1 day'
      from (select owner_id, min(created_at) as first from properties group by owner_id) as listed
      where id = owner_id`,
    // The first property that waits is an edit: its price is cut, and its description is longer.
    sql`update properties set
        approved_values = jsonb_build_object('price_minor', round(price_minor * 1.06, -4)::bigint, 'description', description),
        description = description || ' The heating was replaced this year.'
      where id = (select min(id) from properties where review_status = 'pending')`,

    sql`with second_phase as (
        insert into projects (
          owner_id, category_id, slug, title, description, title_image, stage, address, city, state, country, latitude, longitude
        )
        select owner_id, category_id, slug || '-phase-two', title || ', phase two',
          'A second building of 40 apartments, across the courtyard from the first and to the same design.',
          title_image, 'upcoming', address, city, state, country, latitude, longitude
        from projects where owner_id = ${agentIn('denver')} returning id
      )
      insert into listing_media (project_id, kind, file, name, position)
      select second_phase.id, kind, file, name, position from second_phase, listing_media
      where project_id = (select min(id) from projects where owner_id = ${agentIn('denver')})`,

    ...[agentIn('portland'), agentIn('atlanta')].map(
      (owner) =>
        sql`insert into advertisements (owner_id, property_id) values (${owner}, ${oldestOf(owner)})`,
    ),

    sql`insert into reports (property_id, user_id, reason, message, created_at) values
      (${oldestOf(agentIn('chicago'))}, ${agentIn('denver')}, 'It is no longer available', 'My clients were told that it went last week.', ${daysAgo(2)}),
      (${oldestOf(agentIn('chicago'))}, ${agentIn('austin')}, 'It is no longer available', '', ${daysAgo(1)}),
      (${oldestOf(agentIn('nashville'))}, ${agentIn('atlanta')}, 'The price or details are wrong', 'The floor area seems to include the garage.', ${daysAgo(1)})`,
  ];
  for (const step of steps) await step.execute(transaction);
  await transaction.insertInto('contact_messages').values(MESSAGES).execute();
  await insertApplications(services, transaction);
}
