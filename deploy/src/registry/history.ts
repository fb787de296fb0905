import type { HistoryEntry, RegistryDatabase } from './tables.ts';

interface HistoryFilter {
  env?: string;
  /** Nothing after this moment. The first entry then holds the mix that was live at it. */
  at?: Date;
  limit: number;
}

/** The newest first. */
export function readHistory(
  db: RegistryDatabase,
  { env, at, limit }: HistoryFilter,
): Promise<HistoryEntry[]> {
  let query = db.selectFrom('release_history').selectAll().orderBy('id', 'desc').limit(limit);
  if (env) query = query.where('env', '=', env);
  if (at) query = query.where('at', '<=', at);
  return query.execute();
}
