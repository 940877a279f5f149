// A backup card has the link backup=CODE. The code is its format's version, then its sections, then a checksum.
import type { Link } from '../../platform/contracts';
import { valuesIn } from '../../platform/links';
import { CHECKSUM_CHARS, checksumOf, CodeReader, isFault, numbersText } from '../formats/code';
import type { CodeFault, CodeKind } from '../formats/code';
import { DigitReader, numberDigits, packDigits } from '../formats/packed-digits';
import type { Digit } from '../formats/packed-digits';
import { readTable, tableDigits } from '../formats/packed-table';
import type { Row } from '../formats/packed-table';
import type { BackupPart } from '../save/backup-part';
import type { SaveData } from '../save/save-data';

const LONGEST_BACKUP_CHARS = 512;
const FIELD = 'backup';
/** It reads a longer code than it writes, so that a later format is told from damage. */
const BACKUP: CodeKind = { name: 'backup', format: 1, mostChars: 1024 };
const VERSION_TEXT = numbersText([BACKUP.format]);
/** A section's number is below 2,048. */
const SECTION_BITS = 11;

export interface Section {
  readonly number: number;
  readonly rows: readonly Row[];
}

export type Backup = readonly Section[];

export function backupCode(backup: Backup): string {
  const digits = backup.reduce<Digit[]>(
    (all, { number, rows }) => all.concat([[1, 2]], numberDigits(number, SECTION_BITS), tableDigits(rows)),
    [],
  );
  const text = VERSION_TEXT + packDigits(digits);
  return text + checksumOf(BACKUP.name + text);
}

export function readBackup(code: string): Backup | CodeFault {
  // It checks the checksum and the version, which every kind of code has in the same places.
  const envelope = new CodeReader(BACKUP, code);
  if (!envelope.hasMore) return envelope.finish([]);
  const reader = new DigitReader(code.slice(VERSION_TEXT.length, -CHECKSUM_CHARS));
  const sections: Section[] = [];
  while (reader.digit(2) === 1) sections.push({ number: reader.number(SECTION_BITS), rows: readTable(reader) });
  return reader.hasMore ? 'damaged' : sections;
}

/** A part with nothing to keep has no section. */
export function backupOf(save: SaveData, parts: readonly BackupPart[]): Backup {
  return parts
    .map((part) => ({
      number: part.number,
      rows: part.rowsOf(save).map((row) => part.limits.map((limit, column) => Math.min(limit, row[column] ?? 0))),
    }))
    .filter(({ rows }) => rows.length > 0);
}

/** While the link is too long, one more part is cut down to its vital columns, from the last. */
export function backupQuery(save: SaveData, parts: readonly BackupPart[]): string {
  for (let whole = parts.length; ; whole--) {
    const cut = parts.map((part, place) =>
      place < whole ? part : { ...part, limits: part.limits.slice(0, part.vitalColumns) },
    );
    const query = `${FIELD}=${backupCode(backupOf(save, cut))}`;
    if (query.length <= LONGEST_BACKUP_CHARS || whole === 0) return query;
  }
}

/** Sections, columns and rows that these parts do not know are passed over. */
export function withBackup(save: SaveData, backup: Backup, parts: readonly BackupPart[]): SaveData {
  return parts.reduce((raised, part) => {
    const rows = backup.find(({ number }) => number === part.number)?.rows;
    if (!rows) return raised;
    const known = rows
      .map((row) => part.limits.map((_, column) => row[column] ?? 0))
      .filter((row) => part.limits.every((limit, column) => (row[column] ?? 0) <= limit));
    return part.withRows(raised, known);
  }, save);
}

/** Of several codes, the first that is sound. Null if the link is about something else. */
export function backupIn(link: Link): Backup | CodeFault | null {
  const readings = valuesIn(link, FIELD).map(readBackup);
  return readings.find((reading) => !isFault(reading)) ?? readings[0] ?? null;
}
