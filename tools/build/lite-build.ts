import { join } from 'node:path';
import sharp from 'sharp';
import type { Target } from '../../assets/scripts/platform/profiles';
import { checkScenes } from '../check/scenes';
import { fail, FaultError } from '../fault';
import type { Pack } from '../lite/pack-format';
import { formatJson, objectAt, readJson, readText } from '../project/json';
import { encodeSmallPng } from '../project/palette-png';
import type { Pixels } from '../project/picture';
import { Project } from '../project/project';
import { ScriptIndex } from '../project/scripts';
import { packAtlas } from './atlas';
import type { Atlas, Sheet } from './atlas';
import { bundleGame } from './bundle';
import { Packer } from './pack';
import { readFolder } from './package-files';
import type { PackageFiles } from './package-files';
import { paintSheet } from './sheets';
import { shortenableNames } from './short-names';
import { denseText } from './squeeze';
import { BUILD_TARGETS, configFile } from './targets';
import { unshownOnHosts } from './unshown-art';

export interface PackedGame {
  readonly scripts: ScriptIndex;
  readonly pack: Pack;
  readonly atlas: Atlas;
}

/** The part of a lite build that is the same for every target. */
export async function packGame(root: string): Promise<PackedGame> {
  const project = new Project(root);
  const scripts = new ScriptIndex(project);
  const faults = [...project.unreadableMetas, ...(await checkScenes(project, scripts))];
  if (faults.length > 0) throw new FaultError(faults);
  const atlas = await packAtlas(project);
  return { scripts, pack: new Packer(project, scripts, atlas).pack(), atlas };
}

/** Packs the game once, and gives the way to build it for a target. */
export async function liteBuilder(root: string): Promise<(target: Target, isDebug?: boolean) => Promise<PackageFiles>> {
  const { scripts, pack, atlas } = await packGame(root);
  const { sheets } = atlas;
  const shortenable = shortenableNames(scripts, textsIn(pack));
  const unshown = unshownOnHosts(textsIn(pack, 'string'));
  // Each form is made once, and only if a target needs it.
  const pngs: { debug?: Promise<Buffer[]>; release?: Promise<Buffer[]> } = {};
  let webps: Promise<string[]> | undefined;
  return async (target, isDebug = false) => {
    const { platform } = BUILD_TARGETS[target];
    const templates = `build-templates/${platform}`;
    // Like Creator, a build takes every file of the target's template folder.
    const files = readFolder(join(root, templates));
    const sources =
      target === 'web'
        ? await (webps ??= Promise.all(sheets.map(asDenseWebp)))
        : sheets.map((_, place) => sheetFile(place));
    // Neither host says what it shows for a frame that draws nothing, so there the game waits for every sheet.
    const firstSheets = target === 'web' ? atlas.firstSheets : sheets.length;
    files.set(
      'game.js',
      Buffer.from(
        await bundleGame({ root, target, scripts, pack, sheets: sources, firstSheets, shortenable, isDebug }),
      ),
    );
    if (target === 'web') {
      files.delete('index.ejs');
      files.set('index.html', Buffer.from(renderPage(root, `${templates}/index.ejs`)));
    } else {
      const config = {
        appid: objectAt(readJson(root, configFile(target)), 'packages', platform).appid,
        ...objectAt(readJson(root, `${templates}/project.config.json`)),
      };
      const encode = ({ layout }: Sheet): Promise<Buffer> =>
        encodeSmallPng(paintSheet(layout, isDebug ? undefined : unshown));
      const encoded = await (pngs[isDebug ? 'debug' : 'release'] ??= Promise.all(sheets.map(encode)));
      for (const [place, png] of encoded.entries()) files.set(sheetFile(place), png);
      files.set('game.json', Buffer.from(formatJson(readJson(root, `${templates}/game.json`))));
      files.set('project.config.json', Buffer.from(formatJson(config)));
    }
    return files;
  };
}

function sheetFile(place: number): string {
  return `sheet-${place + 1}.png`;
}

/** A page opened from disk may not give WebGL a picture from another file. The hosts refuse WebP. */
async function asDenseWebp({ width, height, rgba }: Pixels): Promise<string> {
  const webp = sharp(rgba, { raw: { width, height, channels: 4 } }).webp({ lossless: true, exact: true, quality: 100 });
  return denseText(await webp.toBuffer());
}

/** The texts in the fields of the scene's components, such as a Caption's key, or in those of one name. */
function textsIn({ scene, assets, usualFields }: Pack, field?: string): string[] {
  const nodes = [scene, ...assets].flatMap((asset) => (asset.kind === 'tree' ? asset.nodes : []));
  const fields = [...Object.values(usualFields), ...nodes.flatMap((node) => node[4].map(([, own]) => own))];
  return fields
    .flatMap((own) => (field ? [own[field]] : Object.values(own).flat()))
    .filter((value) => typeof value === 'string');
}

/** Both runtimes use one page; this puts the lite script where Creator puts its own. */
function renderPage(root: string, file: string): string {
  const page = readText(root, file).replace(
    /<%-\s*include\(cocosTemplate, \{\}\)\s*%>/,
    '<script src="game.js"></script>',
  );
  if (page.includes('<%') || !page.includes('game.js'))
    fail(file, 'must have one template tag, <%- include(cocosTemplate, {}) %>');
  return page;
}
