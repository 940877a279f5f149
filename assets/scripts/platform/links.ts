import type { Link } from './contracts';

/** Ads add long fields beside the game's own, so a query is cut to these limits and not refused. */
const LONGEST_FIELD_CHARS = 1024;
const MOST_FIELDS = 64;

/** The text fields of a host's query, in the order of their keys. Null if it has none. */
export function linkFrom(query: unknown): Link | null {
  if (typeof query !== 'object' || query === null) return null;
  const link: Record<string, string> = {};
  for (const key of Object.keys(query).slice(0, MOST_FIELDS).sort()) {
    // A query that was encoded whole arrives as a key with no value.
    const value = (query as Record<string, unknown>)[key] ?? '';
    if (typeof value === 'string') link[key.slice(0, LONGEST_FIELD_CHARS)] = value.slice(0, LONGEST_FIELD_CHARS);
  }
  return Object.keys(link).length > 0 ? link : null;
}
