// Each of these runs in a page before the arcade does.

/**
 * Drawing in software is most of what a browser test costs. With no vertices, a draw call is still
 * made and checked, with its shaders compiled, but fills no pixel.
 */
export function drawNoPixels() {
  const context = WebGL2RenderingContext.prototype;
  const placeOfCount = {
    drawArrays: 2,
    drawArraysInstanced: 2,
    drawElements: 1,
    drawElementsInstanced: 1,
  };
  for (const [method, place] of Object.entries(placeOfCount)) {
    const draw = context[method];
    context[method] = function (...args) {
      draw.apply(this, args.with(place, 0));
    };
  }
}

/**
 * A run that is started from a menu takes its seed from `Math.random`. Each caller gets a sequence
 * of its own, so that the seeds do not depend on how many ids Three.js has drawn by then.
 */
export function seedMathRandom() {
  const counters = new Map();
  Math.random = () => {
    const caller = new Error().stack.split('\n')[2];
    const counter = ((counters.get(caller) ?? 0) + 0x9e3779b9) >>> 0;
    counters.set(caller, counter);
    return counter / 2 ** 32;
  };
}
