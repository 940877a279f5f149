// Code that was written against the first release imports these from here.

export { aimDirection, beamTo } from './aim';
export { distanceAcross, distanceAlong } from './geometry';
export type { StrikeEffect } from './meteors/meteor-kind';
export { isBetterHit, killPoints, NO_HIT } from './scoring';
export type { Hit } from './scoring';
export { bossEffect, destroys, isKill } from './shot';
export type { Shot, Strike, TracedBeam } from './shot';
export { traceShot } from './tracer';
