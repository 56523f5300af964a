import {
  BoxGeometry,
  CanvasTexture,
  Float32BufferAttribute,
  Mesh,
  Scene,
  ShaderMaterial,
  WebGLRenderTarget,
  type BufferGeometry,
} from 'three';
import { afterAll, expect, test, vi } from 'vitest';
import { compacted } from '../../src/render/memory/compact-geometry';
import { ViewMemory } from '../../src/render/memory/view-memory';
import { points } from '../../src/render/modelling/outlines';
import { slab } from '../../src/render/modelling/solids';

function fakeCanvas(width = 0, height = 0) {
  const canvas = { width, height, getContext: () => ({ canvas, drawImage() {} }) };
  return canvas;
}

vi.stubGlobal('document', { createElement: () => fakeCanvas() });
afterAll(() => vi.unstubAllGlobals());

const renderer = { webgl: { initTexture() {} }, picture: new WebGLRenderTarget() };

/** Two paintings of 2000 by 1000, a mesh, and a target that its scene does not mention. */
function fakeView() {
  const paintings = [0, 1].map(() => new CanvasTexture(fakeCanvas(2000, 1000)));
  const uniforms = { one: { value: paintings[0] }, other: { value: paintings[1] } };
  const mesh = new Mesh(new BoxGeometry(), new ShaderMaterial({ uniforms }));
  const backdrop = { target: new WebGLRenderTarget() };
  const disposed = new Set();
  for (const each of [...paintings, mesh.geometry, backdrop.target, renderer.picture])
    each.addEventListener('dispose', () => disposed.add(each));
  return {
    scene: new Scene().add(mesh),
    backdrop,
    renderer,
    widths: () => paintings.map(({ image }) => image.width),
    isReleased: () => disposed.has(mesh.geometry) && disposed.has(backdrop.target),
    disposed: () => disposed,
  };
}

test('only a view that fills the window, or soon will, has its paintings whole', () => {
  const memory = new ViewMemory(renderer);
  const [hall, game] = [fakeView(), fakeView()];
  Array.from(memory.upload(game, 'small'));
  memory.show(hall);
  expect([hall.widths(), game.widths()].flat()).toEqual([2000, 2000, 500, 500]);
  memory.expect(game);
  memory.show(hall);
  expect(game.widths()).toEqual([2000, 500]);
  memory.show(hall, game);
  expect([hall.widths(), game.widths()].flat()).toEqual([2000, 2000, 2000, 2000]);
  memory.show(game);
  memory.show(game);
  expect(hall.widths()).toEqual([500, 500]);
  memory.show(hall);
  expect(hall.widths()).toEqual([2000, 2000]);
});

test('however many views are shown, seven hold anything, and one comes back whole', () => {
  const memory = new ViewMemory(renderer);
  const views = Array.from({ length: 20 }, fakeView);
  for (const view of views) for (let frame = 0; frame < 60; frame++) memory.show(view);
  expect(views.filter((view) => !view.isReleased())).toEqual(views.slice(-7));
  expect(views[0].disposed().has(renderer.picture)).toBe(false);
  memory.show(views[0]);
  expect(views[0].widths()).toEqual([2000, 2000]);
});

test('no view is released while it is on a cabinet', () => {
  const memory = new ViewMemory(renderer);
  const [hall, ...games] = Array.from({ length: 10 }, fakeView);
  for (let frame = 0; frame < 200; frame++) {
    memory.keep(games[frame % games.length]);
    memory.show(hall);
  }
  expect(games.filter((view) => view.isReleased())).toEqual([]);
});

const bytesOf = ({ attributes }: BufferGeometry) =>
  Object.values(attributes).reduce((sum, { array }) => sum + array.byteLength, 0);

test('a compacted mesh has the same triangles in far less memory', () => {
  const plain = slab(points(0, 0, 2, 0, 2, 1, 0, 3), 0, 1, 0.1);
  const vertices = [...Array(plain.attributes.position.count).keys()];
  // Half of the vertices follow another lamp, so some differ in nothing else.
  const finishes = vertices.flatMap((vertex) => [
    0,
    0.25,
    9,
    vertex < vertices.length / 2 ? 3 : 127,
  ]);
  plain.setIndex(vertices).setAttribute('finish', new Float32BufferAttribute(finishes, 4));
  const compact = compacted(plain);
  expect(bytesOf(compact)).toBeLessThan(bytesOf(plain) * 0.6);
  for (const [name, { itemSize }] of Object.entries(plain.attributes)) {
    const drawn = (geometry) =>
      Array.from(geometry.index.array).flatMap((vertex) =>
        ['getX', 'getY', 'getZ', 'getW']
          .slice(0, itemSize)
          .map((get) => geometry.attributes[name][get](vertex)),
      );
    expect(drawn(compact), name).toEqual(drawn(plain).map((value) => expect.closeTo(value, 3)));
  }
});

test('a view that is released gives back its materials too, and nothing of the renderer', () => {
  const memory = new ViewMemory(renderer);
  const view = Object.assign(fakeView(), { passes: new Map([['light', new ShaderMaterial()]]) });
  const materials = [view.scene.children[0].material, view.passes.get('light')];
  for (const each of materials) each.addEventListener('dispose', () => view.disposed().add(each));
  memory.show(view);
  memory.release(view);
  expect(view.isReleased()).toBe(true);
  expect([...materials, renderer.picture].map((each) => view.disposed().has(each))).toEqual([
    true,
    true,
    false,
  ]);
});
