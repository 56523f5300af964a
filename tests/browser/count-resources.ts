/** Counts, from outside, the WebGL objects and listeners that are alive and the shaders compiled. */
export function countResources() {
  const counts = (window.counts = { compiled: 0, draws: 0 });
  const tally = (owner, method, name, change) => {
    const original = owner[method];
    owner[method] = function (...args) {
      counts[name] = (counts[name] ?? 0) + change;
      return original.apply(this, args);
    };
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Texture', 'Buffer', 'Program', 'Framebuffer', 'Renderbuffer']) {
    tally(gl, `create${kind}`, kind, 1);
    tally(gl, `delete${kind}`, kind, -1);
  }
  tally(gl, 'compileShader', 'compiled', 1);
  for (const draw of ['drawArrays', 'drawElements', 'drawElementsInstanced'])
    tally(gl, draw, 'draws', 1);
  for (const target of [window, document]) {
    tally(target, 'addEventListener', 'listeners', 1);
    tally(target, 'removeEventListener', 'listeners', -1);
  }
}
