import { otherPackage } from './paths';

export const IS_LITE = !otherPackage('wechat') && !otherPackage('douyin');

/** For what the lite runtime does in the engine's place. A package from Creator skips it. */
export const testOnLite = IS_LITE ? test : test.skip;
