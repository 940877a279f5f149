import type { Extent, Rect } from '../cc/math/boxes';
import type { RGBA } from '../cc/math/color';
import { UI } from '../cc/ui/render-data';
import { MOST_QUADS, QuadBatch } from './quad-batch';
import { FLOATS_PER_VERTEX } from './quads';
import type { Sampled } from './quads';

const ATTRIBUTES = [
  { name: 'place', firstFloat: 0, floats: 2 },
  { name: 'source', firstFloat: 3, floats: 2 },
  { name: 'colour', firstFloat: 5, floats: 4 },
];

const VERTEX_SHADER = `
  uniform vec2 visibleSize;
  attribute vec2 place;
  attribute vec2 source;
  attribute vec4 colour;
  varying vec2 uv;
  varying vec4 tint;
  void main() {
    uv = source;
    tint = colour;
    gl_Position = vec4(2.0 * place / visibleSize - 1.0, 0.0, 1.0);
  }`;

// Medium precision cannot address single pixels of a large atlas.
const FRAGMENT_SHADER = `
  #ifdef GL_FRAGMENT_PRECISION_HIGH
  precision highp float;
  #else
  precision mediump float;
  #endif
  uniform sampler2D picture;
  varying vec2 uv;
  varying vec4 tint;
  void main() { gl_FragColor = texture2D(picture, uv) * tint; }`;

interface Upload {
  readonly texture: WebGLTexture;
  /** Of the screen that made it. */
  readonly program: WebGLProgram;
  revision: number;
}

/** Draws batches of quads in WebGL 1. */
export class WebGlScreen {
  readonly batch: QuadBatch;
  readonly batcher: UI;
  /** Since `begin`. */
  drawCalls = 0;
  private readonly program: WebGLProgram;
  private readonly buffers: readonly WebGLBuffer[];
  private readonly uploads: WeakMap<Sampled, Upload>;
  private uniforms: Record<'visibleSize', WebGLUniformLocation | null> | null = null;
  private pixelsPerUnit = 1;

  /** The first asks nothing of the context, since an answer would wait for the shaders. A later one makes all anew. */
  constructor(
    private readonly gl: WebGLRenderingContext,
    earlier: WebGlScreen | null,
  ) {
    this.uploads = earlier?.retire() ?? new WeakMap();
    this.program = linkProgram(gl);
    this.buffers = [bindIndices(gl), bindVertices(gl)];
    gl.enable(gl.BLEND);
    this.batch = new QuadBatch((texture, addsLight, vertices, quads) => {
      this.bind(texture);
      gl.blendFuncSeparate(gl.SRC_ALPHA, addsLight ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
      gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.DYNAMIC_DRAW);
      gl.drawElements(gl.TRIANGLES, 6 * quads, gl.UNSIGNED_SHORT, 0);
      this.drawCalls++;
    });
    this.batcher = new UI(this.batch);
  }

  begin(window: Extent, visible: Extent, { r, g, b }: RGBA): void {
    const { gl } = this;
    this.uniforms ??= this.useProgram();
    this.drawCalls = 0;
    this.pixelsPerUnit = window.width / visible.width;
    gl.viewport(0, 0, window.width, window.height);
    gl.uniform2f(this.uniforms.visibleSize, visible.width, visible.height);
    gl.clearColor(r / 255, g / 255, b / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /** What is drawn from now on shows only in this part of the screen. */
  clipTo(rect: Rect | null): void {
    const { gl } = this;
    this.batch.flush();
    if (!rect) return gl.disable(gl.SCISSOR_TEST);
    const toPixels = (units: number): number => Math.round(units * this.pixelsPerUnit);
    const [left, bottom] = [toPixels(rect.xMin), toPixels(rect.yMin)];
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(left, bottom, toPixels(rect.xMax) - left, toPixels(rect.yMax) - bottom);
  }

  /** Frees what the context still has of this screen's. Gives its textures, which are freed as they are replaced. */
  private retire(): WeakMap<Sampled, Upload> | undefined {
    const { gl, program } = this;
    if (!gl.isProgram(program)) return undefined;
    gl.deleteProgram(program);
    for (const buffer of this.buffers) gl.deleteBuffer(buffer);
    return this.uploads;
  }

  private useProgram(): NonNullable<WebGlScreen['uniforms']> {
    const { gl, program } = this;
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
      throw new Error(`WebGL refused the shaders: ${gl.getProgramInfoLog(program)}`);
    gl.useProgram(program);
    return { visibleSize: gl.getUniformLocation(program, 'visibleSize') };
  }

  private drop(sampled: Sampled): void {
    this.gl.deleteTexture(this.uploads.get(sampled)?.texture ?? null);
    this.uploads.delete(sampled);
  }

  /** A picture goes to the GPU when it is first drawn, and again when it has changed. */
  private bind(sampled: Sampled): void {
    const { gl, program } = this;
    const { width, height, _revision: revision } = sampled;
    let upload = this.uploads.get(sampled);
    if (upload?.program !== program) {
      if (upload) gl.deleteTexture(upload.texture);
      else sampled._onEmptied.push(() => this.drop(sampled));
      this.uploads.set(sampled, (upload = { texture: gl.createTexture(), program, revision: -1 }));
    }
    gl.bindTexture(gl.TEXTURE_2D, upload.texture);
    if (upload.revision === revision) return;
    upload.revision = revision;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    for (const { picture, x, y } of sampled._pieces)
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, sampled._isSmooth ? gl.LINEAR : gl.NEAREST);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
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
  ATTRIBUTES.forEach(({ name }, location) => gl.bindAttribLocation(program, location, name));
  gl.linkProgram(program);
  gl.flush();
  return program;
}

function bindIndices(gl: WebGLRenderingContext): WebGLBuffer {
  const indices = new Uint16Array(6 * MOST_QUADS);
  indices.set([0, 1, 2, 1, 3, 2]);
  for (let place = 6; place < indices.length; place++) indices[place] = (indices[place - 6] ?? 0) + 4;
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  return buffer;
}

function bindVertices(gl: WebGLRenderingContext): WebGLBuffer {
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  ATTRIBUTES.forEach(({ firstFloat, floats }, location) => {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, floats, gl.FLOAT, false, 4 * FLOATS_PER_VERTEX, 4 * firstFloat);
  });
  return buffer;
}
