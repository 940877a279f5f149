import { posix } from 'node:path';
import { fail } from '../fault';
import { readText } from './json';
import type { Asset, Project } from './project';

export interface Glyph {
  readonly rect: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  readonly xOffset: number;
  readonly yOffset: number;
  readonly xAdvance: number;
}

/** A BMFont file in the form that Creator keeps in its meta. */
export interface FontConfig {
  readonly commonHeight: number;
  readonly fontSize: number;
  readonly atlasName: string;
  readonly fontDefDictionary: Readonly<Record<string, Glyph>>;
  readonly kerningDict: Readonly<Record<string, number>>;
}

export interface BitmapFont {
  readonly config: FontConfig;
  readonly sheet: Asset;
}

/** Every label asks for its font. An asset lasts only as long as one reading of the project. */
const fonts = new WeakMap<Asset, BitmapFont>();

export function readFont(project: Project, asset: Asset): BitmapFont {
  const font = fonts.get(asset) ?? parseFont(project, asset);
  fonts.set(asset, font);
  return font;
}

/** Reads BMFont's text form or its XML form; both are tags with name=value pairs. */
function parseFont(project: Project, { file }: Asset): BitmapFont {
  const text = readText(project.root, file);
  const tags = (tag: string): Map<string, string>[] =>
    Array.from(text.matchAll(new RegExp(`(?:^|<)\\s*${tag}\\s+([^\\r\\n>]*)`, 'gm')), ([, body = '']) => {
      const pairs = body.matchAll(/(\w+)=(?:"([^"]*)"|([^\s/]+))/g);
      return new Map(Array.from(pairs, ([, name = '', quoted, bare = '']) => [name, quoted ?? bare]));
    });
  const whole = (tag: Map<string, string> | undefined, name: string): number => {
    const value = parseInt(tag?.get(name) ?? '', 10);
    return Number.isNaN(value) ? fail(file, `is not a BMFont file in UTF-8 text: a line lacks "${name}"`) : value;
  };

  const fontSize = whole(tags('info')[0], 'size');
  const atlasName = tags('page')[0]?.get('file') ?? '';
  const sheet = project.byFile(posix.join(posix.dirname(file), atlasName));
  if (sheet?.kind !== '.png') fail(file, `its picture "${atlasName}" is not a PNG beside it`);
  const glyphs = tags('char').map((char): [number, Glyph] => [
    whole(char, 'id'),
    {
      rect: { x: whole(char, 'x'), y: whole(char, 'y'), width: whole(char, 'width'), height: whole(char, 'height') },
      xOffset: whole(char, 'xoffset'),
      yOffset: whole(char, 'yoffset'),
      xAdvance: whole(char, 'xadvance'),
    },
  ]);
  const kernings = tags('kerning').map((pair): [number, number] => [
    (whole(pair, 'first') << 16) | whole(pair, 'second'),
    whole(pair, 'amount'),
  ]);
  const config = {
    commonHeight: whole(tags('common')[0], 'lineHeight'),
    fontSize,
    atlasName,
    fontDefDictionary: Object.fromEntries(glyphs),
    kerningDict: Object.fromEntries(kernings),
  };
  return { config, sheet };
}
