// What a build hands to the lite runtime: the scene and its assets, resolved and cut down to the fields in use.

/** In the atlas, in pixels. */
export interface PackedFrame {
  readonly kind: 'frame';
  readonly rect: readonly [x: number, y: number, width: number, height: number];
  readonly borders: readonly [left: number, top: number, right: number, bottom: number];
}

export type PackedGlyph = readonly [
  x: number,
  y: number,
  width: number,
  height: number,
  xOffset: number,
  yOffset: number,
  xAdvance: number,
];

export interface PackedFont {
  readonly kind: 'font';
  readonly size: number;
  /** By character code, with places in the atlas. */
  readonly glyphs: Readonly<Record<string, PackedGlyph>>;
}

export type PackedFields = Readonly<Record<string, unknown>>;

/** A field that it lacks has the value that is usual for its type. */
export type PackedComponent = readonly [type: string, fields: PackedFields];

export type PackedNode = readonly [
  name: string,
  /** Its place in the tree's list, which has parents first; -1 for the root. */
  parent: number,
  active: 0 | 1,
  pose: readonly [x: number, y: number, angle: number, scaleX: number, scaleY: number],
  components: readonly PackedComponent[],
];

export interface PackedTree {
  readonly kind: 'tree';
  readonly nodes: readonly PackedNode[];
}

/** A prefab that is not needed at the start, by its place among those. */
export interface LaterTree {
  readonly kind: 'later';
  readonly place: number;
}

export type PackedAsset = PackedFrame | PackedFont | PackedTree | LaterTree;

/** A field's value that is not plain JSON. */
export type PackedLink =
  | { readonly $asset: number }
  | { readonly $node: number; readonly $component?: number }
  | { readonly $color: readonly [r: number, g: number, b: number, a: number] };

export interface Pack {
  readonly atlasSize: readonly [width: number, height: number];
  /** Where each of the package's sheets goes in the atlas. */
  readonly sheetPlaces: readonly (readonly [x: number, y: number])[];
  /** By type of component. */
  readonly usualFields: Readonly<Record<string, PackedFields>>;
  readonly designSize: readonly [width: number, height: number];
  readonly assets: readonly PackedAsset[];
  readonly scene: PackedTree;
}

/** JSON of this many characters, deflated. */
export interface Squeezed {
  readonly chars: number;
  readonly base64: string;
}

export interface SqueezedPack {
  readonly early: Squeezed;
  /** A list of trees. */
  readonly later: Squeezed;
}
