// How the tools read a folder: links are followed, a system's own files are not there, and an ending has no letter case.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';

/** Hidden files, and what Explorer and Finder leave in a folder. */
const LITTER = /^(\..*|(eh)?thumbs\.db|desktop\.ini|icon\r)(\.meta)?$/i;

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
  /** Why it cannot be read, if it is a link that cannot be followed. */
  readonly linkFault?: string;
}

/** In lower case, with its dot. */
export function endingOf(file: string): string {
  return posix.extname(file).toLowerCase();
}

/** Calls `visit` for all that is under a folder, in order of name, with its path from there and its siblings. */
export function walkFolder(
  root: string,
  visit: (file: string, entry: FolderEntry, siblings: readonly FolderEntry[]) => void,
): void {
  const walk = (prefix: string, above: readonly string[]): void => {
    const folder = join(root, prefix);
    const trail = [...above, realpathSync(folder)];
    const entries = readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !LITTER.test(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((entry): FolderEntry => {
        const { name } = entry;
        return {
          name,
          ...(entry.isSymbolicLink() ? follow(join(folder, name), trail) : { isFolder: entry.isDirectory() }),
        };
      });
    for (const entry of entries) {
      visit(prefix + entry.name, entry, entries);
      if (entry.isFolder) walk(`${prefix}${entry.name}/`, trail);
    }
  };
  walk('', []);
}

function follow(link: string, trail: readonly string[]): Omit<FolderEntry, 'name'> {
  let target: string;
  try {
    target = realpathSync(link);
  } catch {
    return { isFolder: false, linkFault: 'is a link to nothing. Restore what it points at, or delete the link.' };
  }
  return trail.some((folder) => (folder + sep).startsWith(join(target, sep)))
    ? { isFolder: false, linkFault: 'is a link to a folder that holds it. Delete the link.' }
    : { isFolder: statSync(target).isDirectory() };
}
