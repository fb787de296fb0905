import { sql } from 'kysely';
import type { Database } from '../core/database.ts';
import type { Services } from '../core/services.ts';
import { cityKey } from '../features/listings/search-columns.ts';
import { insertActivity } from './activity.ts';
import { prepareArticles } from './articles.ts';
import { ALL_CITIES } from './cities.ts';
import { insertConversations, prepareSharedPlan } from './conversations.ts';
import { readTaxonomyIds } from './demo-ids.ts';
import { countListingsAsUsed, insertPackages } from './packages.ts';
import { DEMO_EMAILS, insertPeople, preparePeople } from './people.ts';
import { createPicturePool, type PicturePool } from './picture-pool.ts';
import { insertProjects, prepareProjects } from './projects.ts';
import { insertProperties, prepareProperties } from './properties.ts';
import { insertQueues } from './queues.ts';
import { insertSiteContent, prepareSlides } from './site-content.ts';

const prepareCityImages = (pool: PicturePool) =>
  Promise.all(
    ALL_CITIES.map(async ({ name }, index) => ({
      city_key: cityKey(name),
      image: await pool.skyline(index + 1),
    })),
  );

export async function isDemoSeeded(db: Database): Promise<boolean> {
  const account = await db
    .selectFrom('users')
    .select('id')
    .where('email', 'in', Object.values(DEMO_EMAILS))
    .executeTakeFirst();
  return account !== undefined;
}

/**
 * Fills an empty site with the same demo every time, dated back from today. The pictures come first
 * and the rows in one transaction, so a seed that was interrupted can simply run again.
 */
export async function seedDemo(services: Services, password: string): Promise<void> {
  const { db, images } = services;
  const pool = createPicturePool(images);
  const [people, properties, projects, articles, cityImages, slides] = await Promise.all([
    preparePeople(pool, password),
    prepareProperties(pool),
    prepareProjects(pool),
    prepareArticles(pool),
    prepareCityImages(pool),
    prepareSlides(pool),
  ]);

  const sharedPlan = await prepareSharedPlan(services);

  await db.transaction().execute(async (transaction) => {
    const user = await insertPeople(transaction, people);
    const ids = { ...(await readTaxonomyIds(transaction)), user };
    await insertPackages(transaction, user);
    await insertProperties(transaction, properties, ids);
    await insertProjects(transaction, projects, ids);
    await transaction.insertInto('articles').values(articles).execute();
    await transaction.insertInto('city_images').values(cityImages).execute();
    await insertSiteContent(transaction, slides);
    await insertActivity(transaction);
    await insertQueues(services, transaction, user);
    await countListingsAsUsed(transaction);
    await insertConversations(transaction, user, sharedPlan);
    // The embedded database never gathers the planner's statistics by itself.
    await sql`analyze properties, listing_media, property_facilities`.execute(transaction);
  });
}
