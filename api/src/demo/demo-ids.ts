import type { Database } from '../core/database.ts';

export type IdOf = (name: string) => number;

export function idLookup(subject: string, rows: { id: number; name: string | null }[]): IdOf {
  const ids = new Map(rows.map(({ id, name }) => [name, id]));
  return (name) => {
    const id = ids.get(name);
    if (id === undefined) throw new Error(`The demo needs the ${subject} "${name}"`);
    return id;
  };
}

/** The ids of the starter taxonomy: categories by slug, parameters by code, facilities by name. */
export async function readTaxonomyIds(db: Database) {
  const categories = await db.selectFrom('categories').select(['id', 'slug as name']).execute();
  const parameters = await db.selectFrom('parameters').select(['id', 'code as name']).execute();
  const facilities = await db.selectFrom('facilities').select(['id', 'name']).execute();
  return {
    category: idLookup('category', categories),
    parameter: idLookup('parameter', parameters),
    facility: idLookup('facility', facilities),
  };
}

/** What demo rows refer to. Users are found by email address. */
export type DemoIds = Awaited<ReturnType<typeof readTaxonomyIds>> & { user: IdOf };
