import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ShaderChunk } from 'three';
import { expect, test } from 'vitest';
import { LibrarySource } from '../../tools/build/library-source';
import { cutUnusedFeatures } from '../../tools/build/three-features';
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

test('what a library is told to assume replaces readings, and never what is written to', () => {
  const source = new LibrarySource(
    'library.js',
    `const sizes = { small: 1, large: 2, huge: 3 };
    function kindOf(thing) { thing.isRound = true; return [thing.isRound, thing.isRounded]; }`,
  );
  source.assume(/thing\.isRound/, 'undefined');
  source.removeEntries('sizes', (key) => key !== 'large');
  const run = new Function(`${source.toString()}; return [sizes, kindOf({ isRounded: 1 })]`);
  expect(run()).toEqual([{ large: 2 }, [undefined, 1]]);
  expect(() => source.assume(/thing\.isFlat/, 'false')).toThrow('has no');
});

const THREE = resolve('node_modules/three/build/three.module.js');

test.each([
  ["import { MeshStandardMaterial } from 'three';", 'lights_physical_fragment: lights_'],
  ["import { DirectionalLight } from 'three';", 'function VSMPass('],
  ["import { Points, Scene } from 'three';", 'points_vert: '],
  ["import { SkinnedMesh } from 'three';", 'skinning_vertex: skinning_vertex'],
  ['scene.background = picture;', 'background_frag: '],
  ['#include <packing>', 'packing: packing'],
  ['webgl.copyTextureToTexture(one, other);', 'dstPosition.x'],
])('the build has a feature of Three.js as soon as the arcade uses it: %s', (use, piece) => {
  const trimmedFor = (users: string): string => {
    const source = new LibrarySource(THREE, readFileSync(THREE, 'utf8'));
    cutUnusedFeatures(source, users);
    return source.toString();
  };
  expect([trimmedFor('').includes(piece), trimmedFor(use).includes(piece)]).toEqual([false, true]);
});

test("Three's shaders lose only their padding", () => {
  const { code } = trimLibraries().transform(readFileSync(THREE, 'utf8'), THREE);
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
