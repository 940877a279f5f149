import { join, posix } from 'node:path';
import { FaultError } from '../fault';
import type { Fault } from '../fault';
import { endingOf, walkFolder } from '../folders';
import type { FolderEntry } from '../folders';
import { objectAt, readJson } from './json';
import type { JsonObject } from './json';

export interface Asset {
  /** From the project's root, with forward slashes. */
  readonly file: string;
  /** The extension in lower case, or `folder`. */
  readonly kind: string;
  /** Where its meta is, or would be. */
  readonly metaFile: string;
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
  /** Metas that are not JSON, and links that cannot be followed. */
  readonly unreadable: Fault[] = [];

  private readonly placeByUuid = new Map<string, number>();

  constructor(readonly root: string) {
    walkFolder(join(root, 'assets'), (path, entry, siblings) => this.add(`assets/${path}`, entry, siblings));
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

  private add(file: string, { name, isFolder, linkFault }: FolderEntry, siblings: readonly FolderEntry[]): void {
    if (linkFault) {
      this.unreadable.push({ file, cause: linkFault });
    } else if (endingOf(name) === '.meta') {
      if (!siblings.some((other) => isMetaOf(name, other.name))) this.orphanMetas.push(file);
    } else {
      const found = siblings.find((other) => !other.linkFault && isMetaOf(other.name, name));
      const metaFile = file + (found ? posix.extname(found.name) : '.meta');
      const meta = found ? this.readMeta(metaFile) : null;
      const kind = isFolder ? 'folder' : endingOf(file);
      this.assets.push({ file, kind, metaFile, meta, uuid: typeof meta?.uuid === 'string' ? meta.uuid : '' });
    }
  }

  private readMeta(file: string): JsonObject | null {
    try {
      return objectAt(readJson(this.root, file));
    } catch (error) {
      if (!(error instanceof FaultError)) throw error;
      this.unreadable.push(...error.faults);
      return null;
    }
  }
}

function isMetaOf(meta: string, name: string): boolean {
  return meta.startsWith(name) && meta.slice(name.length).toLowerCase() === '.meta';
}

/** Not a file of type declarations, which holds no code. */
export function isScript({ file, kind }: Asset): boolean {
  return kind === '.ts' && endingOf(withoutEnding(file)) !== '.d';
}

export function baseName({ file }: Asset): string {
  return posix.parse(file).name;
}

export function withoutEnding(file: string): string {
  return file.slice(0, file.length - posix.extname(file).length);
}
