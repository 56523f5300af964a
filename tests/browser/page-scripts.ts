// Each of these runs in a page before the arcade does.

/**
 * Drawing in software is most of what a browser test costs. With no vertices, a draw call is still
 * made and checked, with its shaders compiled, but fills no pixel. Nor is any cleared, or copied
 * from a painted canvas, which would first have to be rasterised.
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
  const { texSubImage2D } = context;
  context.texSubImage2D = function (...args) {
    if (!args.at(-1)?.getContext) texSubImage2D.apply(this, args);
  };
  context.clear = context.generateMipmap = () => {};
}

/** Nobody listens, and the reverb's cost is in proportion to its rate. Clips have a context of their own. */
export function playCoarseSound() {
  window.AudioContext &&= new Proxy(AudioContext, {
    construct: (Real, _, Made) => Reflect.construct(Real, [{ sampleRate: 8000 }], Made),
  });
}

/**
 * A run that is started from a menu takes its seed from `Math.random`. The sequence moves to a new
 * place at each press, so that the seed does not depend on how many ids Three.js has drawn by then.
 */
export function seedMathRandom() {
  let counter = 0;
  let presses = 0;
  for (const type of ['keydown', 'click'])
    addEventListener(type, () => (counter = Math.imul(++presses, 0x735a2d97)), { capture: true });
  Math.random = () => (counter = (counter + 0x9e3779b9) >>> 0) / 2 ** 32;
}
