import {
  Box3,
  BoxGeometry,
  CanvasTexture,
  CylinderGeometry,
  LinearMipmapLinearFilter,
  Mesh,
  OrthographicCamera,
  PlaneGeometry,
  Scene,
  ShaderMaterial,
  SphereGeometry,
  Triangle,
  Vector3,
} from 'three';
import { expect, test } from 'vitest';
import { CulledInstances } from '../../src/render/detail/instance-culling';
import { SceneDetail, simplifiable, vertexShadable } from '../../src/render/detail/scene-detail';
import { simplify } from '../../src/render/detail/simplify';
import { ParticlePool } from '../../src/render/effects/particle-pool';
import { Quads } from '../../src/render/modelling/quads';
import { DETAILS } from '../../src/render/pipeline/quality';

function simplified({ attributes, index }, tolerance) {
  const work = simplify(attributes, index, tolerance);
  let step = work.next();
  while (!step.done) step = work.next();
  return Array.from({ length: step.value.length / 3 }, (_, triangle) =>
    new Triangle().setFromAttributeAndIndices(
      attributes.position,
      ...step.value.subarray(3 * triangle, 3 * triangle + 3),
    ),
  );
}

const areaOf = (triangles) => triangles.reduce((sum, triangle) => sum + triangle.getArea(), 0);

test('a simplified sphere has far fewer triangles, all near its surface and facing out', () => {
  const sphere = new SphereGeometry(1, 48, 32);
  const triangles = simplified(sphere, 0.04);
  expect(triangles.length).toBeLessThan(sphere.index.count / 3 / 4);
  expect(areaOf(triangles) / (4 * Math.PI)).toBeGreaterThan(0.95);
  for (const triangle of triangles.filter((each) => each.getArea() > 1e-9)) {
    const middle = triangle.getMidpoint(new Vector3());
    expect(middle.length()).toBeGreaterThan(1 - 2 * 0.04);
    expect(triangle.getNormal(new Vector3()).dot(middle)).toBeGreaterThan(0);
  }
});

test('flat shapes keep their outlines and corners, and some vertices to be lit at', () => {
  expect(areaOf(simplified(new BoxGeometry(1, 1, 1, 8, 8, 8), 0.05))).toBeCloseTo(6, 5);
  const wall = simplified(new PlaneGeometry(10, 10, 50, 50), 0.05);
  expect(areaOf(wall)).toBeCloseTo(100, 3);
  expect(wall.length).toBeGreaterThan(100);
  expect(wall.length).toBeLessThan(2000);
});

test('a wire as thin as the tolerance is still there', () => {
  const wire = new CylinderGeometry(0.05, 0.05, 4, 8, 20, true);
  expect(areaOf(simplified(wire, 0.05)) / (2 * Math.PI * 0.05 * 4)).toBeGreaterThan(0.6);
});

/** Twenty seats along x, each one unit wide. It returns those that are drawn between two places. */
function rowOfSeats() {
  const quads = new Quads(20, { seat: 1 }, new ShaderMaterial());
  for (let seat = 0; seat < 20; seat++) quads.add(seat);
  const boundsOf = ([x]) => new Box3(new Vector3(x - 0.5, 0, 0), new Vector3(x + 0.5, 1, 0));
  const row = new CulledInstances(quads, boundsOf, 0.35);
  const { geometry } = quads.mesh;
  const buffer = geometry.attributes.seat.data;
  const drawn = (left, right) => {
    row.updateMatrixWorld();
    row.update(new OrthographicCamera(left, right, 1, -1, -1, 1));
    return [...buffer.array].slice(0, geometry.instanceCount);
  };
  return { row, buffer, drawn };
}

test('only the instances in view are drawn, and they are sent again only when that changes', () => {
  const { row, buffer, drawn } = rowOfSeats();
  expect(drawn(4.4, 6.6)).toEqual([4, 5, 6, 7]);
  const { version } = buffer;
  expect(drawn(4.3, 6.7)).toEqual([4, 5, 6, 7]);
  expect(buffer.version).toBe(version);
  expect(drawn(30, 40)).toEqual([]);
  expect(drawn(-5, 1)).toEqual([0, 1]);
  expect(buffer.version).toBeGreaterThan(version);
  row.position.x = -22;
  expect(drawn(-5, 1)).toEqual([17, 18, 19]);
});

test('a scene that has been made coarse comes back exactly as it was', async () => {
  const map = new CanvasTexture({});
  const material = vertexShadable(new ShaderMaterial({ uniforms: { map: { value: map } } }));
  const ball = new Mesh(simplifiable(new SphereGeometry(1, 32, 16)), material);
  const { row, drawn } = rowOfSeats();
  const detail = new SceneDetail().add(new Scene().add(ball, row), 20);
  const look = () => ({
    index: ball.geometry.index,
    shaders: material.vertexShader + material.fragmentShader,
    filter: map.minFilter,
    crowd: drawn(0, 20).length,
  });
  const full = look();
  expect(full.filter).toBe(LinearMipmapLinearFilter);

  Array.from(detail.begin(DETAILS.simple));
  const simple = look();
  detail.apply(DETAILS.coarse);
  expect(look().index, 'no frame waits for a mesh').toBe(simple.index);
  await expect.poll(() => look().index === simple.index).toBe(false);
  expect(simple.index.count).toBeLessThan(full.index.count);
  expect(look().index.count).toBeLessThan(simple.index.count);
  expect([simple.crowd, look().crowd]).toEqual([20, 7]);
  expect(look().shaders).not.toBe(full.shaders);
  expect(look().filter).not.toBe(full.filter);
  const overtaken = detail.begin(DETAILS.simple);
  Array.from(detail.begin(DETAILS.full));
  Array.from(overtaken);
  expect(look()).toEqual(full);
});

test('dead particles are not drawn, and live ones are replaced only when all are alive', () => {
  const pool = new ParticlePool(4, { id: 1 }, new ShaderMaterial());
  const { geometry } = pool.mesh;
  const drawn = () => [...geometry.attributes.id.data.array].slice(0, geometry.instanceCount);
  pool.add(1, [10]);
  pool.add(5, [11]);
  pool.add(1, [12]);
  expect(drawn()).toEqual([10, 11, 12]);
  pool.update(2);
  expect(drawn()).toEqual([10, 11]);
  for (const id of [13, 14, 15]) pool.add(6, [id]);
  expect(drawn()).toEqual([13, 11, 14, 15]);
  pool.add(6, [16]);
  expect(drawn()).toEqual([16, 11, 14, 15]);
  pool.clear();
  expect(drawn()).toEqual([0]);
});
