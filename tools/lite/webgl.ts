import type { Color, Size } from './cc/values';
import type { Pack } from './pack-format';
import { MOST_QUADS, QuadBatch } from './quad-batch';
import { FLOATS_PER_QUAD } from './quads';

const ATTRIBUTES = { placeAndSource: 0, colour: 1 };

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

/** Draws quads from one atlas in WebGL 1. All state is set once, so a frame is two uploads and one call. */
export class WebGlScreen {
  readonly batch: QuadBatch;
  /** Since `begin`. */
  drawCalls = 0;
  /** The latest frame needed a sheet that has not loaded, so the one before it is still up. */
  isHolding = false;
  private readonly program: WebGLProgram;
  private readonly uploaded = new Set<TexImageSource>();
  private missingFromRow = 0;
  private visibleSize: WebGLUniformLocation | null = null;

  /** Asks nothing of the context, since an answer would wait for the shaders. */
  constructor(private readonly gl: WebGLRenderingContext) {
    this.program = linkProgram(gl);
    bindIndices(gl);
    const vertexBuffer = attributeBuffer(gl, ATTRIBUTES.placeAndSource, gl.FLOAT);
    const colourBuffer = attributeBuffer(gl, ATTRIBUTES.colour, gl.UNSIGNED_BYTE);
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.batch = new QuadBatch((vertices, colours, quads) => {
      this.isHolding = this.needsMissingSheet(vertices);
      if (this.isHolding) return;
      if (this.drawCalls === 0) gl.clear(gl.COLOR_BUFFER_BIT);
      gl.bindBuffer(gl.ARRAY_BUFFER, vertexBuffer);
      gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.DYNAMIC_DRAW);
      gl.bindBuffer(gl.ARRAY_BUFFER, colourBuffer);
      gl.bufferData(gl.ARRAY_BUFFER, colours, gl.DYNAMIC_DRAW);
      gl.drawElements(gl.TRIANGLES, 6 * quads, gl.UNSIGNED_SHORT, 0);
      this.drawCalls++;
    });
  }

  /** Before the first frame, and again as more sheets load. */
  upload(sheets: readonly (TexImageSource | undefined)[], pack: Pack): void {
    const { gl, uploaded } = this;
    if (uploaded.size === 0) this.prepare(pack);
    this.missingFromRow = Infinity;
    pack.sheetPlaces.forEach(([x, y], place) => {
      const sheet = sheets[place];
      if (!sheet) this.missingFromRow = Math.min(this.missingFromRow, y);
      else if (!uploaded.has(sheet)) gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, sheet);
      if (sheet) uploaded.add(sheet);
    });
  }

  begin(window: Size, visible: Size, { r, g, b }: Readonly<Color>): void {
    const { gl } = this;
    this.drawCalls = 0;
    gl.viewport(0, 0, window.width, window.height);
    gl.uniform2f(this.visibleSize, visible.width, visible.height);
    gl.clearColor(r / 255, g / 255, b / 255, 1);
  }

  private prepare({ atlasSize: [width, height] }: Pack): void {
    const { gl, program } = this;
    if (!gl.getProgramParameter(program, gl.LINK_STATUS))
      throw new Error(`WebGL refused the shaders: ${gl.getProgramInfoLog(program)}`);
    if (height > gl.getParameter(gl.MAX_TEXTURE_SIZE)) throw new Error(`This GPU takes no texture of ${height} px.`);
    gl.useProgram(program);
    this.visibleSize = gl.getUniformLocation(program, 'visibleSize');
    gl.uniform2f(gl.getUniformLocation(program, 'atlasSize'), width, height);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  private needsMissingSheet(vertices: Float32Array): boolean {
    if (this.missingFromRow === Infinity) return false;
    // The fourth float of a quad is the foot of its source.
    for (let at = 3; at < vertices.length; at += FLOATS_PER_QUAD)
      if ((vertices[at] ?? 0) > this.missingFromRow) return true;
    return false;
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
  for (const [name, location] of Object.entries(ATTRIBUTES)) gl.bindAttribLocation(program, location, name);
  gl.linkProgram(program);
  gl.flush();
  return program;
}

function bindIndices(gl: WebGLRenderingContext): void {
  const indices = new Uint16Array(6 * MOST_QUADS);
  indices.set([0, 1, 2, 1, 3, 2]);
  for (let place = 6; place < indices.length; place++) indices[place] = (indices[place - 6] ?? 0) + 4;
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
}

/** For an attribute of four parts. */
function attributeBuffer(gl: WebGLRenderingContext, location: number, type: number): WebGLBuffer {
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.enableVertexAttribArray(location);
  gl.vertexAttribPointer(location, 4, type, type === gl.UNSIGNED_BYTE, 0, 0);
  return buffer;
}
