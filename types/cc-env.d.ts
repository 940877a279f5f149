// Creator declares this module under temp/, which a clean checkout does not have. These are the flags that both runtimes give.
declare module 'cc/env' {
  export const DEBUG: boolean;
  export const EDITOR: boolean;
  export const PREVIEW: boolean;
  export const BUILD: boolean;
  export const HTML5: boolean;
  export const MINIGAME: boolean;
  export const NATIVE: boolean;
  export const JSB: boolean;
  export const WECHAT: boolean;
  export const BYTEDANCE: boolean;
}
