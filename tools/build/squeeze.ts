// How the pack and the web's sheets are written into a lite package's script.
import { deflateRawSync } from 'node:zlib';
import { BLOCK_BYTES, BLOCK_CHARS, DIGITS } from '../lite/dense-text';
import type { Pack, PackedFields, PackedTree, Squeezed, SqueezedPack } from '../lite/pack-format';

/** All that the title and a first run need. The other prefabs are inflated when the first of them is made. */
const EARLY_PREFABS = ['TitleScreen', 'Hud', 'Beam', 'Blast', 'FloatText', 'Lane', 'Meteor', 'Shard', 'Spark', 'Star'];

/** A scene repeats itself, and deflates to a tenth. It is kept to ASCII, because the hosts have no TextDecoder. */
function squeeze(value: unknown): Squeezed {
  const escape = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(value).replace(/[^ -~]/g, escape);
  return { chars: json.length, base64: deflateRawSync(json, { level: 9, memLevel: 9 }).toString('base64') };
}

/** `shortNames` are the names that the script has been given for its components' fields. */
export function squeezePack(pack: Pack, shortNames: Readonly<Record<string, string | false>>): SqueezedPack {
  const renamed = (fields: PackedFields): PackedFields =>
    Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [
        Object.hasOwn(shortNames, name) ? shortNames[name] || name : name,
        value,
      ]),
    );
  const renamedTree = ({ nodes }: PackedTree): PackedTree => ({
    kind: 'tree',
    nodes: nodes.map(([name, parent, active, pose, components]) => [
      name,
      parent,
      active,
      pose,
      components.map(([type, fields]) => [type, renamed(fields)]),
    ]),
  });
  const later: PackedTree[] = [];
  const early: Pack = {
    ...pack,
    usualFields: Object.fromEntries(Object.entries(pack.usualFields).map(([type, fields]) => [type, renamed(fields)])),
    scene: renamedTree(pack.scene),
    assets: pack.assets.map((asset) => {
      if (asset.kind !== 'tree') return asset;
      const tree = renamedTree(asset);
      return EARLY_PREFABS.includes(asset.nodes[0]?.[0] ?? '') ? tree : { kind: 'later', place: later.push(tree) - 1 };
    }),
  };
  return { early: squeeze(early), later: squeeze(later) };
}

/** Between double quotes, it is a JavaScript string as it stands. */
export function denseText(bytes: Buffer): string {
  const blocks = Math.ceil(bytes.length / BLOCK_BYTES);
  const padded = Buffer.concat([bytes], blocks * BLOCK_BYTES);
  const text = Buffer.alloc(blocks * BLOCK_CHARS);
  for (let block = 0; block < blocks; block++) {
    let value = padded.readUIntBE(block * BLOCK_BYTES, BLOCK_BYTES);
    for (let place = BLOCK_CHARS - 1; place >= 0; place--, value = Math.floor(value / DIGITS.length))
      text[block * BLOCK_CHARS + place] = DIGITS[value % DIGITS.length] ?? 0;
  }
  return text.toString('latin1');
}
