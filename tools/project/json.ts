import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode as decodeText } from '@exodus/bytes/encoding-lite.js';
import { fail, messageOf } from '../fault';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The object at a path of keys, or an empty one. */
export function objectAt(value: unknown, ...path: string[]): JsonObject {
  const found = path.reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);
  return isObject(found) ? found : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Reads a project file. Windows editors add a byte-order mark, and PowerShell's `>` writes UTF-16. */
export function readText(root: string, file: string): string {
  if (!existsSync(join(root, file))) fail(file, 'is missing');
  return decodeText(readFileSync(join(root, file)));
}

export function readJson(root: string, file: string): unknown {
  const text = readText(root, file);
  try {
    return JSON.parse(text);
  } catch (error) {
    return fail(file, `is not valid JSON (${messageOf(error)})`);
  }
}

/** The bytes that Creator writes for a meta or a settings file. */
export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
