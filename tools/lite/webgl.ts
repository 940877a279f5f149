import type { Color, Size } from './cc/values';
import type { Pack } from './pack-format';
import { MOST_QUADS, QuadBatch, WORDS_PER_VERTEX } from './quad-batch';

const VERTEX_SHADER = `
  uniform vec2 visibleSize;
  uniform vec2 atlasSize;
  attribute vec4 placeAndSource;
  attribute vec4 colour;
  varying vec2 uv;
  varying vec4 tint;
  void main() {
    uv = placeAndSource.zw / atlasSize;
    tint = colour;
    gl_Position = vec4(2.0 * placeAndSource.xy / visibleSize - 1.0, 0.0, 1.0);
  }`;

// Medium precision cannot address single pixels of a large atlas.
const FRAGMENT_SHADER = `
  #ifdef GL_FRAGMENT_PRECISION_HIGH
  precision highp float;
  #else
  precision mediump float;
  #endif
  uniform sampler2D atlas;
  varying vec2 uv;
  varying vec4 tint;
  void main() { gl_FragColor = texture2D(atlas, uv) * tint; }`;

/** Draws quads from one atlas in WebGL 1. All state is set once, so a frame is one upload and one call. */
export class WebGlScreen {
  readonly batch: QuadBatch;
  /** Since `begin`. */
  drawCalls = 0;
  private readonly visibleSize: WebGLUniformLocation | null;

  constructor(
    private readonly gl: WebGLRenderingContext,
    sheets: readonly TexImageSource[],
    pack: Pack,
  ) {
    const program = linkProgram(gl);
    this.visibleSize = gl.getUniformLocation(program, 'visibleSize');
    gl.uniform2f(gl.getUniformLocation(program, 'atlasSize'), ...pack.atlasSize);
    bindBuffers(gl, program);
    uploadAtlas(gl, sheets, pack);
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.batch = new QuadBatch((vertices, quads) => {
      gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.DYNAMIC_DRAW);
      gl.drawElements(gl.TRIANGLES, 6 * quads, gl.UNSIGNED_SHORT, 0);
      this.drawCalls++;
    });
  }

  begin(window: Size, visible: Size, { r, g, b }: Readonly<Color>): void {
    const { gl } = this;
    this.drawCalls = 0;
    gl.viewport(0, 0, window.width, window.height);
    gl.uniform2f(this.visibleSize, visible.width, visible.height);
    gl.clearColor(r / 255, g / 255, b / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }
}

function linkProgram(gl: WebGLRenderingContext): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type);
    if (!shader) throw new Error('WebGL could not make a shader.');
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new Error(`WebGL refused the shaders: ${gl.getProgramInfoLog(program)}`);
  gl.useProgram(program);
  return program;
}

function bindBuffers(gl: WebGLRenderingContext, program: WebGLProgram): void {
  const indices = new Uint16Array(6 * MOST_QUADS);
  indices.set([0, 1, 2, 1, 3, 2]);
  for (let place = 6; place < indices.length; place++) indices[place] = (indices[place - 6] ?? 0) + 4;
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  for (const [name, type, offset] of [
    ['placeAndSource', gl.FLOAT, 0],
    ['colour', gl.UNSIGNED_BYTE, 16],
  ] as const) {
    const location = gl.getAttribLocation(program, name);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, 4, type, type === gl.UNSIGNED_BYTE, 4 * WORDS_PER_VERTEX, offset);
  }
}

function uploadAtlas(
  gl: WebGLRenderingContext,
  sheets: readonly TexImageSource[],
  { atlasSize, sheetPlaces }: Pack,
): void {
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, atlasSize[0], atlasSize[1], 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  sheetPlaces.forEach(([x, y], place) => {
    const sheet = sheets[place];
    if (sheet) gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, sheet);
  });
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
}
