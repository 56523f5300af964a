// Runs in the page before the arcade does. It wraps WebGL, and takes over the frame loop.

export interface Probe {
  /** The WebGL objects that are alive, and the shaders compiled so far. */
  readonly counts: Record<string, number>;
  draws: number;
  /** While set, draws have no vertices and clears and copies no buffers, so that software rendering costs nothing. */
  isDrawingEmpty: boolean;
  /** Runs frames of `milliseconds` each, as fast as it can. Returns the most draw calls in one. */
  rush(frames: number, milliseconds?: number): number;
  /** The same at the display's own pace, which sound and menus need to do their usual work. */
  pace(frames: number): Promise<number>;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

const FRAME = 1000 / 60;
const context = WebGL2RenderingContext.prototype;
const nextRealFrame = requestAnimationFrame.bind(window);
const waiting: FrameRequestCallback[] = [];
const clock = { now: 0 };

const probe: Probe = {
  counts: {},
  draws: 0,
  isDrawingEmpty: false,

  rush(frames, milliseconds = FRAME) {
    let most = 0;
    for (let frame = 0; frame < frames; frame++) {
      const before = probe.draws;
      clock.now = (clock.now || performance.now()) + milliseconds;
      for (const callback of waiting.splice(0)) callback(clock.now);
      most = Math.max(most, probe.draws - before);
    }
    return most;
  },

  async pace(frames) {
    let most = 0;
    for (let frame = 0; frame < frames; frame++) {
      await new Promise(nextRealFrame);
      most = Math.max(most, probe.rush(1));
    }
    return most;
  },
};

function tally(method: keyof WebGL2RenderingContext, name: string, change: number): void {
  const original = context[method] as (argument: unknown) => unknown;
  probe.counts[name] = 0;
  Reflect.set(context, method, function (this: WebGL2RenderingContext, argument: unknown) {
    probe.counts[name] = (probe.counts[name] ?? 0) + change;
    return original.call(this, argument);
  });
}

/** Counts a draw call, and gives the number of vertices to make it with. */
function draw(vertices: number): number {
  probe.draws++;
  return probe.isDrawingEmpty ? 0 : vertices;
}

for (const kind of [
  'Texture',
  'Buffer',
  'Program',
  'Framebuffer',
  'Renderbuffer',
  'VertexArray',
] as const) {
  tally(`create${kind}`, kind, 1);
  tally(`delete${kind}`, kind, -1);
}
tally('compileShader', 'compiled', 1);

const { drawArrays, drawArraysInstanced, drawElements, drawElementsInstanced } = context;
context.drawArrays = function (mode, first, count) {
  drawArrays.call(this, mode, first, draw(count));
};
context.drawArraysInstanced = function (mode, first, count, copies) {
  drawArraysInstanced.call(this, mode, first, draw(count), copies);
};
context.drawElements = function (mode, count, type, offset) {
  drawElements.call(this, mode, draw(count), type, offset);
};
context.drawElementsInstanced = function (mode, count, type, offset, copies) {
  drawElementsInstanced.call(this, mode, draw(count), type, offset, copies);
};

const { clear, blitFramebuffer } = context;
context.clear = function (buffers) {
  clear.call(this, probe.isDrawingEmpty ? 0 : buffers);
};
context.blitFramebuffer = function (x0, y0, x1, y1, toX0, toY0, toX1, toY1, buffers, filter) {
  const copied = probe.isDrawingEmpty ? 0 : buffers;
  blitFramebuffer.call(this, x0, y0, x1, y1, toX0, toY0, toX1, toY1, copied, filter);
};

window.requestAnimationFrame = (callback) => waiting.push(callback);
window.probe = probe;
