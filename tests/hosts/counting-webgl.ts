// A WebGL 1 that draws nothing and counts its draw calls. It answers enough for the engine to start on it.

const CONSTANTS = { COLOR_BUFFER_BIT: 0x4000, LINK_STATUS: 0x8b82, FRAMEBUFFER_COMPLETE: 0x8cd5, NO_ERROR: 0 };
/** VENDOR, RENDERER and VERSION. */
const NAMES = [0x1f00, 0x1f01, 0x1f02];
/** The most texture units of three kinds, and the most attributes. */
const SMALL_LIMITS = [0x8872, 0x8b4c, 0x8b4d, 0x8869];

export function countingWebGl() {
  const drawn = { calls: 0, quads: 0 };
  // Only what was made in the context's present life can draw.
  let [life, program, texture] = [0, null, null];
  const context = {
    isLost: false,
    /** Made, and not yet deleted. */
    textures: 0,
    /** What those take, and the most that they have ever taken. */
    textureBytes: 0,
    mostTextureBytes: 0,
    /** What each takes. */
    bytesByTexture: new Map<object, number>(),
    /** While the game is hidden, what it makes comes to nothing. */
    isAsleep: false,
    lose() {
      context.isLost = true;
      life++;
    },
    restore: () => (context.isLost = false),
  };
  const make = () => ({ life: context.isLost || context.isAsleep ? -1 : life });
  const isAlive = (made) => made?.life === life;
  const resize = (made, bytes: number) => {
    context.textureBytes += bytes - (made.bytes ?? 0);
    context.mostTextureBytes = Math.max(context.mostTextureBytes, context.textureBytes);
    made.bytes = bytes;
    context.bytesByTexture.set(made, bytes);
  };
  const own = {
    createProgram: make,
    createTexture: () => (context.textures++, make()),
    deleteTexture: (made) => (context.textures--, resize(made, 0)),
    texImage2D(...args) {
      const { width, height } = args.length === 6 ? args[5] : { width: args[3], height: args[4] };
      resize(texture, 4 * width * height);
    },
    isProgram: isAlive,
    useProgram: (made) => (program = made),
    bindTexture: (_target, made) => (texture = made),
    ...CONSTANTS,
    clear(bits) {
      // A Mask clears only the stencil.
      if (bits & CONSTANTS.COLOR_BUFFER_BIT) Object.assign(drawn, { calls: 0, quads: 0 });
    },
    drawElements(_mode, indices) {
      if (!isAlive(program) || (texture && !isAlive(texture))) return;
      drawn.calls++;
      drawn.quads += indices / 6;
    },
    getParameter: (constant) => (NAMES.includes(constant) ? 'WebGL 1.0' : SMALL_LIMITS.includes(constant) ? 16 : 4096),
    // Every program links, and has no attribute or uniform.
    getProgramParameter: (_program, constant) => (constant === CONSTANTS.LINK_STATUS ? true : 0),
    getSupportedExtensions: () => [],
    getExtension: () => null,
    getError: () => CONSTANTS.NO_ERROR,
    checkFramebufferStatus: () => CONSTANTS.FRAMEBUFFER_COMPLETE,
    isContextLost: () => context.isLost,
  };
  // Any other constant is 1 and any other call gives an object. Each is kept, so that only its first use is slow.
  const invent = (_, name) => {
    const value = /^[A-Z]/.test(String(name)) ? 1 : () => ({});
    return Object.defineProperty(own, name, { value, writable: true })[name];
  };
  return { drawn, context, gl: Object.setPrototypeOf(own, new Proxy({}, { get: invent })) };
}
