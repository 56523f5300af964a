// Runs in the page before the arcade does. It adds up the storage that WebGL is asked for.

/** In bytes. */
export interface Memory {
  textures: number;
  renderbuffers: number;
  buffers: number;
  drawingBuffer: number;
  /** The pixels of the 2D canvases that have not been collected. They are not the context's. */
  canvases: number;
}

declare global {
  interface Window {
    memoryInUse(): Memory;
    /** Each texture, renderbuffer and buffer, with its bytes. */
    allocations(): Allocation[];
  }
}

type Context = WebGL2RenderingContext;

interface Allocation {
  kind: 'textures' | 'renderbuffers' | 'buffers';
  shape: string;
  bytes: number;
}

const context = WebGL2RenderingContext.prototype;
/** GPUs pad 24 bits to 32. */
const PIXEL_BYTES = new Map<number, number>([
  [context.R8, 1],
  [context.RG8, 2],
  [context.R16F, 2],
  [context.DEPTH_COMPONENT16, 2],
  [context.RGBA, 4],
  [context.RGBA8, 4],
  [context.SRGB8_ALPHA8, 4],
  [context.RGB10_A2, 4],
  [context.R11F_G11F_B10F, 4],
  [context.RG16F, 4],
  [context.R32F, 4],
  [context.DEPTH_COMPONENT24, 4],
  [context.DEPTH_COMPONENT32F, 4],
  [context.DEPTH24_STENCIL8, 4],
  [context.RGBA16F, 8],
  [context.RGBA32F, 16],
]);
const BINDINGS = new Map<number, number>([
  [context.TEXTURE_2D, context.TEXTURE_BINDING_2D],
  [context.TEXTURE_3D, context.TEXTURE_BINDING_3D],
  [context.TEXTURE_2D_ARRAY, context.TEXTURE_BINDING_2D_ARRAY],
  [context.TEXTURE_CUBE_MAP, context.TEXTURE_BINDING_CUBE_MAP],
  [context.RENDERBUFFER, context.RENDERBUFFER_BINDING],
  [context.ARRAY_BUFFER, context.ARRAY_BUFFER_BINDING],
  [context.ELEMENT_ARRAY_BUFFER, context.ELEMENT_ARRAY_BUFFER_BINDING],
  [context.UNIFORM_BUFFER, context.UNIFORM_BUFFER_BINDING],
]);
const CUBE_FACES = 6;
/** The browser shows one picture while the next is drawn. */
const DRAWING_BUFFERS = 2;

const alive = new Map<unknown, Allocation>();
const contexts = new Set<Context>();
const canvases: WeakRef<HTMLCanvasElement>[] = [];

/** What is not listed stops the count, which would otherwise be too low. */
function known(table: Map<number, number>, key: number): number {
  const value = table.get(key);
  if (value === undefined) throw new Error(`memory-page.ts cannot count 0x${key.toString(16)}.`);
  return value;
}

function pixelsIn(width: number, height: number, levels: number): number {
  let pixels = 0;
  for (let level = 0; level < Math.floor(levels); level++)
    pixels += Math.max(1, width >> level) * Math.max(1, height >> level);
  return pixels;
}

const boundTo = (gl: Context, target: number): unknown => gl.getParameter(known(BINDINGS, target));

/** `copies` are a renderbuffer's samples, or a texture's layers. */
function noteImage(
  gl: Context,
  target: number,
  format: number,
  [width, height, levels, copies]: [number, number, number, number],
): void {
  const isFace =
    target >= gl.TEXTURE_CUBE_MAP_POSITIVE_X && target <= gl.TEXTURE_CUBE_MAP_NEGATIVE_Z;
  const binding = isFace ? gl.TEXTURE_CUBE_MAP : target;
  const layers = binding === gl.TEXTURE_CUBE_MAP ? CUBE_FACES : Math.max(1, copies);
  const pixelBytes = known(PIXEL_BYTES, format);
  alive.set(boundTo(gl, binding), {
    kind: target === gl.RENDERBUFFER ? 'renderbuffers' : 'textures',
    shape: `${width}×${height}×${layers}, ${pixelBytes} bytes, ${Math.floor(levels)} levels`,
    bytes: pixelsIn(width, height, levels) * layers * pixelBytes,
  });
}

function after<Values extends unknown[]>(
  method: keyof Context,
  note: (gl: Context, ...values: Values) => unknown,
): void {
  const original = context[method] as (...values: Values) => unknown;
  Reflect.set(context, method, function (this: Context, ...values: Values) {
    original.apply(this, values);
    contexts.add(this);
    note(this, ...values);
  });
}

type Five = [number, number, number, number, number];

after<Five>('texStorage2D', (gl, target, levels, format, width, height) =>
  noteImage(gl, target, format, [width, height, levels, 1]),
);
after<[...Five, number]>('texStorage3D', (gl, target, levels, format, width, height, depth) =>
  noteImage(gl, target, format, [width, height, levels, depth]),
);
after<[...Five, number | TexImageSource]>(
  'texImage2D',
  (gl, target, level, format, width, height, source) => {
    // The short form takes its size from the picture.
    const size = typeof source === 'number' ? { width, height } : (source as ImageData);
    if (level === 0) noteImage(gl, target, format, [size.width, size.height, 1, 1]);
  },
);
after<[...Five, number]>('texImage3D', (gl, target, level, format, width, height, depth) => {
  if (level === 0) noteImage(gl, target, format, [width, height, 1, depth]);
});
after<[number]>('generateMipmap', (gl, target) => {
  const texture = alive.get(boundTo(gl, target));
  if (!texture?.shape.endsWith(' 1 levels')) return;
  texture.shape = texture.shape.replace('1 levels', 'all levels');
  texture.bytes *= 4 / 3;
});
after<Five>('renderbufferStorage', (gl, target, format, width, height) =>
  noteImage(gl, target, format, [width, height, 1, 1]),
);
after<Five>('renderbufferStorageMultisample', (gl, target, samples, format, width, height) =>
  noteImage(gl, target, format, [width, height, 1, samples]),
);
after<[number, number | ArrayBufferView]>('bufferData', (gl, target, data) => {
  const bytes = typeof data === 'number' ? data : data.byteLength;
  alive.set(boundTo(gl, target), { kind: 'buffers', shape: 'buffer', bytes });
});
for (const method of ['deleteTexture', 'deleteRenderbuffer', 'deleteBuffer'] as const)
  after<[unknown]>(method, (_, object) => alive.delete(object));
addEventListener('webglcontextlost', () => alive.clear(), true);

// The count needs no picture, and these are slow in software at a phone's size.
context.clear = context.blitFramebuffer = () => {};

const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, kind, options) {
  if (kind === '2d' && !canvases.some((each) => each.deref() === this))
    canvases.push(new WeakRef(this));
  return getContext.call(this, kind, options);
} as typeof getContext;

window.allocations = () => [...alive.values()];
window.memoryInUse = () => {
  const memory = { textures: 0, renderbuffers: 0, buffers: 0, drawingBuffer: 0, canvases: 0 };
  for (const { kind, bytes } of alive.values()) memory[kind] += bytes;
  for (const gl of contexts)
    memory.drawingBuffer += gl.drawingBufferWidth * gl.drawingBufferHeight * 4 * DRAWING_BUFFERS;
  for (const canvas of canvases.map((each) => each.deref()))
    if (canvas) memory.canvases += canvas.width * canvas.height * 4;
  return memory;
};
