import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ShaderChunk } from 'three';
import { expect, test } from 'vitest';
import { LibrarySource } from '../../tools/build/library-source';
import { trimLibraries } from '../../tools/build/trim-libraries';
import { unusedMethods } from '../../tools/build/unused-methods';

const CODE = `const table = {
  kept: 1,
  uncut: 2
};
class Shape {
  area() { return 1; }
  cast() { return 2; }
}
function unused() {
  return 'é';
}
const last = 3;`;

test('what is cut from a library is gone or throws, and the rest keeps its lines', () => {
  const source = new LibrarySource('library.js', CODE);
  source.keepMethods('Shape', ['area']);
  source.leaveOut('unused');
  const code = source.toString();
  const run = (expression: string): unknown => new Function(`${code}; return ${expression}`)();
  expect(run('[table, new Shape().area()]')).toEqual([{ kept: 1, uncut: 2 }, 1]);
  expect(() => run('new Shape().cast()')).toThrow('not a function');
  expect(() => run('unused()')).toThrow('unused is left out');
  expect(code.split('\n').indexOf('const last = 3;')).toBe(11);
});

test('a name that a library no longer has stops the build', () => {
  const source = new LibrarySource('library.js', CODE);
  expect(() => source.rewrite('return', '')).toThrow('has no single');
  expect(() => source.leaveOut('Renamed')).toThrow('has no Renamed');
  expect(() => source.removeMethods('Shape', ['volume'])).toThrow('has no Shape.volume');
});

test('the build keeps every shader of Three.js, so that a new material works in it', () => {
  const file = resolve('node_modules/three/build/three.module.js');
  const stock = readFileSync(file, 'utf8');
  const spans = [
    ['const ShaderChunk = {', 'class WebGLCubeRenderTarget'],
    ['const UniformsLib = {', 'function WebGLBackground('],
  ];
  const tablesIn = (code) =>
    spans.map(([from, to]) => code.slice(code.indexOf(from), code.indexOf(to))).join();
  expect(Object.keys(ShaderChunk).filter((name) => !tablesIn(stock).includes(name))).toEqual([]);
  const { code } = trimLibraries().transform(stock, file);
  expect(tablesIn(code)).toBe(tablesIn(stock));
  // A directive needs its line, and a macro without arguments the space before its bracket.
  const tokensOf = (shader) => shader.match(/#define \w+ ?|\n|[\w.]+|\S/g);
  const [, trimmed] = /^var common = (".*");$/m.exec(code);
  expect(tokensOf(JSON.parse(trimmed))).toEqual(tokensOf(ShaderChunk.common));
  expect(trimmed).not.toContain('( ');
});

test('a method stays if the arcade names it, or if anything that stays does', () => {
  const modules = {
    'shapes.js': `class Shape {
        // The width is for a box.
        area() { return measure(this); }
        side() { return 2; }
        width() { return this.depth(); }
        depth() { return 3; }
        toString() { return 'shape'; }
      }
      function measure(shape) { return shape['side'](); }
      class Box { spin() { new Shape().depth(); } }
      Box.usual = new Shape().width();
      export { Shape, Box };`,
  };
  expect(unusedMethods(modules, 'new Shape().area()')).toEqual(['width', 'depth', 'spin']);
  expect(unusedMethods(modules, 'new Shape().width()')).toEqual(['area', 'side', 'spin']);
  expect(unusedMethods(modules, 'Box')).toEqual(['area', 'side', 'spin']);
});
