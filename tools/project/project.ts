import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { FaultError } from '../fault';
import type { Fault } from '../fault';
import { objectAt, readJson } from './json';
import type { JsonObject } from './json';

export interface Asset {
  /** From the project's root, with forward slashes. */
  readonly file: string;
  /** The extension in lower case, or `folder`. */
  readonly kind: string;
  /** Null if there is none, or it cannot be read. */
  readonly meta: JsonObject | null;
  /** Empty if it has no meta. */
  readonly uuid: string;
}

/** The files under assets/, with their metas as they stand. */
export class Project {
  readonly assets: Asset[] = [];
  /** Metas whose file or folder is gone. */
  readonly orphanMetas: string[] = [];
  readonly unreadableMetas: Fault[] = [];

  private readonly placeByUuid = new Map<string, number>();

  constructor(readonly root: string) {
    this.readFolder('assets');
    this.assets.forEach(({ uuid }, place) => {
      if (uuid !== '' && !this.placeByUuid.has(uuid)) this.placeByUuid.set(uuid, place);
    });
  }

  ofKind(...kinds: string[]): Asset[] {
    return this.assets.filter(({ kind }) => kinds.includes(kind));
  }

  /** Takes a sub-asset's uuid too, and gives the file that holds it. */
  byUuid(uuid: string): Asset | undefined {
    return this.assets[this.placeByUuid.get(uuid.split('@')[0] ?? '') ?? -1];
  }

  byFile(file: string): Asset | undefined {
    return this.assets.find((asset) => asset.file === file);
  }

  pathOf(asset: Asset): string {
    return join(this.root, asset.file);
  }

  private readFolder(folder: string): void {
    const entries = readdirSync(join(this.root, folder), { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'Thumbs.db')
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    const names = new Set(entries.map(({ name }) => name));
    for (const entry of entries) {
      const file = `${folder}/${entry.name}`;
      if (entry.name.endsWith('.meta')) {
        if (!names.has(entry.name.slice(0, -'.meta'.length))) this.orphanMetas.push(file);
        continue;
      }
      const meta = names.has(`${entry.name}.meta`) ? this.readMeta(`${file}.meta`) : null;
      const kind = entry.isDirectory() ? 'folder' : posix.extname(file).toLowerCase();
      this.assets.push({ file, kind, meta, uuid: typeof meta?.uuid === 'string' ? meta.uuid : '' });
      if (entry.isDirectory()) this.readFolder(file);
    }
  }

  private readMeta(file: string): JsonObject | null {
    try {
      return objectAt(readJson(this.root, file));
    } catch (error) {
      if (!(error instanceof FaultError)) throw error;
      this.unreadableMetas.push(...error.faults);
      return null;
    }
  }
}

export function baseName({ file }: Asset): string {
  return posix.parse(file).name;
}

export function withoutEnding(file: string): string {
  return file.slice(0, file.length - posix.extname(file).length);
}
