// What `cc` has both at its top and under `math`.
export { Rect, rect, Size, size } from './boxes';
export { Color, color } from './color';
export { clamp, clamp01, equals, lerp, randomRange, randomRangeInt, toDegree, toRadian } from './scalars';
export { v2, Vec2 } from './vec2';
export { v3, Vec3 } from './vec3';
