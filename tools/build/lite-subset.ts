import { isDeepStrictEqual } from 'node:util';
import { objectAt } from '../project/json';
import type { JsonObject } from '../project/json';

interface Support {
  /**
   * The saved fields that the lite runtime reads, each with the engine's default, which a package leaves out.
   * Each is a property of the same name, less any leading underscore.
   */
  readonly fields: JsonObject;
  /** Gives the properties that are saved in some other form. */
  readonly converted?: (saved: JsonObject) => JsonObject;
  /** For each setting that it knows only in part: the values that it can do. */
  readonly limits?: Readonly<Record<string, readonly unknown[]>>;
}

const size = (width: number, height: number): JsonObject => ({ __type__: 'cc.Size', width, height });
const grey = (level: number): JsonObject => ({ __type__: 'cc.Color', r: level, g: level, b: level, a: 255 });
const all = (value: unknown, names: string): JsonObject =>
  Object.fromEntries(names.split(' ').map((name) => [name, value]));

const PLAIN_BLENDING = { _customMaterial: [null], _srcBlendFactor: [2], _dstBlendFactor: [4] };
/** In the order of their bits in `_alignFlags`. */
const WIDGET_SIDES = ['Top', 'VerticalCenter', 'Bottom', 'Left', 'HorizontalCenter', 'Right'];

/** The engine's components that the lite runtime has. */
const LITE_COMPONENTS: Readonly<Record<string, Support>> = {
  'cc.UITransform': { fields: { _contentSize: size(100, 100), _anchorPoint: { __type__: 'cc.Vec2', x: 0.5, y: 0.5 } } },
  'cc.UIOpacity': { fields: { _opacity: 255 } },
  'cc.BlockInputEvents': { fields: {} },
  'cc.Canvas': { fields: {}, limits: { _alignCanvasWithScreen: [true] } },
  'cc.Camera': {
    fields: {},
    converted: ({ _color }) => ({ clearColor: _color }),
    limits: { _projection: [0], _targetTexture: [null] },
  },
  'cc.Sprite': {
    fields: { _color: grey(255), _spriteFrame: null, _sizeMode: 1, ...all(0, '_type _fillType _fillStart _fillRange') },
    converted: ({ _isTrimmedMode }) => ({ trim: _isTrimmedMode === false ? false : undefined }),
    limits: { ...PLAIN_BLENDING, _type: [0, 1, 3], _fillType: [0, 1], _useGrayscale: [false] },
  },
  'cc.Label': {
    fields: {
      _color: grey(255),
      _string: 'label',
      _fontFamily: 'Arial',
      _spacingX: 0,
      _overflow: 0,
      _enableWrapText: true,
      _outlineColor: grey(0),
      _outlineWidth: 2,
      ...all(40, '_fontSize _lineHeight'),
      ...all(1, '_horizontalAlign _verticalAlign'),
      ...all(false, '_isBold _isItalic _enableOutline'),
    },
    converted: ({ _font, _isSystemFontUsed }) => ({ font: _isSystemFontUsed === true ? null : _font }),
    limits: { ...PLAIN_BLENDING, _isUnderline: [false], _enableShadow: [false], _cacheMode: [0, 1] },
  },
  'cc.Button': {
    fields: {
      clickEvents: [],
      _interactable: true,
      _transition: 0,
      _duration: 0.1,
      _zoomScale: 1.2,
      _hoverColor: grey(211),
      _disabledColor: grey(124),
      ...all(grey(255), '_normalColor _pressedColor'),
      ...all(null, '_target _normalSprite _hoverSprite _pressedSprite _disabledSprite'),
    },
  },
  'cc.Widget': {
    fields: { _alignMode: 2, ...all(0, '_left _right _top _bottom _horizontalCenter _verticalCenter') },
    converted: ({ _alignFlags }) =>
      Object.fromEntries(WIDGET_SIDES.map((side, bit) => [`isAlign${side}`, (Number(_alignFlags) & (1 << bit)) !== 0])),
    limits: { _target: [null], ...Object.fromEntries(WIDGET_SIDES.map((side) => [`_isAbs${side}`, [true]])) },
  },
  'cc.Layout': {
    fields: {
      _cellSize: size(40, 40),
      _verticalDirection: 1,
      _constraintNum: 2,
      _affectedByScale: false,
      ...all(0, '_resizeMode _startAxis _horizontalDirection _constraint _spacingX _spacingY'),
      ...all(0, '_paddingLeft _paddingRight _paddingTop _paddingBottom'),
    },
    converted: ({ _layoutType, _isAlign }) => ({
      type: _layoutType,
      alignHorizontal: _isAlign,
      alignVertical: _isAlign,
    }),
  },
  'cc.ScrollView': {
    fields: {
      brake: 0.5,
      bounceDuration: 1,
      ...all(true, 'horizontal vertical inertia elastic cancelInnerEvents'),
      ...all(null, '_content _horizontalScrollBar _verticalScrollBar'),
    },
    limits: { scrollEvents: [[]] },
  },
  'cc.ScrollBar': { fields: { _handle: null, _direction: 0, _enableAutoHide: false, _autoHideTime: 1 } },
  'cc.Mask': { fields: {}, limits: { _type: [0], _inverted: [false] } },
  'cc.AudioSource': { fields: { _clip: null, _loop: false, _playOnAwake: true, _volume: 1 } },
};

export function isLiteComponent(type: string): boolean {
  return type in LITE_COMPONENTS;
}

/** An engine component's saved values, by the names of the lite runtime's properties. */
export function liteFieldsOf(saved: JsonObject): JsonObject {
  const { fields = {}, converted } = LITE_COMPONENTS[String(saved.__type__)] ?? {};
  const own = Object.keys(fields)
    .filter((field) => !isDeepStrictEqual(saved[field], fields[field]))
    .map((field): [string, unknown] => [field.replace(/^_/, ''), saved[field]]);
  return { ...Object.fromEntries(own), ...converted?.(saved) };
}

/** The names of those properties, for each component. */
export function liteFieldNames(): Record<string, string[]> {
  return Object.fromEntries(
    Object.keys(LITE_COMPONENTS).map((type) => [type, Object.keys(liteFieldsOf({ __type__: type }))]),
  );
}

/** The settings of an engine component that the lite runtime cannot do. */
export function unsupportedSettings(saved: JsonObject): string[] {
  return Object.entries(LITE_COMPONENTS[String(saved.__type__)]?.limits ?? {})
    .filter(([field, allowed]) => field in saved && !allowed.some((value) => isDeepStrictEqual(value, saved[field])))
    .map(([field]) => field);
}

const UI_LAYER = 1 << 25;
const DEFAULT_LAYER = 1 << 30;

/** The same for a node: the lite runtime turns nodes only in the plane, and has one camera that sees them all. */
export function unsupportedNodeSetting(node: JsonObject): string | undefined {
  const { x = 0, y = 0 } = objectAt(node, '_lrot');
  if (Math.abs(Number(x)) + Math.abs(Number(y)) > 1e-6) return 'a rotation about x or y';
  return [UI_LAYER, DEFAULT_LAYER, undefined].includes(node._layer as number) ? undefined : 'a layer other than UI_2D';
}
