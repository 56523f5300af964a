import { Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { ALIENS, rowsOf } from '../../src/games/invaders/drawings';
import { KINDS, SPECIES } from '../../src/games/invaders/rules/kinds';
import { sculptAlien } from '../../src/games/invaders/view/models/aliens';
import { FIELD_TRANSFORM, onPlane } from '../../src/games/invaders/view/plane';
import { meshOf, setCoarse } from '../../src/games/invaders/view/voxels/mesher';
import { Sculpture } from '../../src/games/invaders/view/voxels/sculpture';
import { betweenFrames, waitFor } from '../../src/platform/pacing';
import { CameraRig } from '../../src/render/camera/camera-rig';

const finish = (work) => betweenFrames(work, new AbortController().signal);

function drawn(geometry, isCoarse) {
  setCoarse(geometry, isCoarse);
  const { start, count } = geometry.drawRange;
  const index = geometry.index.array.slice(start, start + count);
  const corner = (at) => new Vector3().fromBufferAttribute(geometry.attributes.position, index[at]);
  let volume = 0;
  for (let at = 0; at < index.length; at += 3)
    volume += corner(at).dot(corner(at + 1).cross(corner(at + 2))) / 6;
  return { volume, triangles: index.length / 3 };
}

describe('a sculpture', () => {
  test('has two meshes that both enclose exactly its voxels', async () => {
    const sculpture = new Sculpture(0.5, true)
      .ball([0, 0, 0], [5, 3, 4], { colour: '#ff0000' }, 3)
      .ball([2, 1, 3], 2, null)
      .tube([0, 2, 0, 4, 6, 1], 1, 0.2, { colour: '#00ff00' });
    const geometry = await finish(meshOf(sculpture, []));
    const [fine, coarse] = [drawn(geometry, false), drawn(geometry, true)];
    for (const { volume } of [fine, coarse])
      expect(volume / (sculpture.count * 0.5 ** 3)).toBeCloseTo(1, 1);
    expect(coarse.triangles).toBeLessThan(fine.triangles);
  });

  test('has one rectangle for each side of a box', async () => {
    const box = new Sculpture(1).box([0, 0, 0], [5, 7, 9], { colour: '#ffffff' });
    expect(drawn(await finish(meshOf(box, ['-z'])), false).triangles).toBe(10);
  });
});

test.each(KINDS)('the %s is drawn about as large as it collides', (kind) => {
  const rows = rowsOf(ALIENS[kind]);
  expect(new Set(rows.map(({ length }) => length)).size).toBe(1);
  const sculpture = sculptAlien(kind);
  let reach = 0;
  sculpture.forEach((i, j) => (reach = Math.max(reach, Math.abs(i), Math.abs(j))));
  expect(((reach + 0.5) * sculpture.size) / SPECIES[kind].radius).toBeCloseTo(1.05, 0.7);
});

test('the host finds a leaning field where the view draws it, and back', () => {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  const rig = new CameraRig(2, 100, new Vector3(0, 1, 0));
  rig.point(new Vector3(5, 7, 24), new Vector3(0, 8, -3), 0.5, 16 / 9);
  const seen = rig.fieldToPicture(FIELD_TRANSFORM, { x: 27, y: 19 });
  const { x, y } = rig.picturePoint(...onPlane(12, 19));
  expect(seen).toEqual({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
  expect(rig.pictureToField(FIELD_TRANSFORM, seen)).toEqual({
    x: expect.closeTo(27, 4),
    y: expect.closeTo(19, 4),
  });
});

test('work waits for what it fetches, and fails if that does', async () => {
  const late = new Promise((resolve) => setTimeout(resolve, 20, 'world'));
  expect(await finish(waitFor(late))).toBe('world');
  const lost = new Promise((_, reject) => setTimeout(reject, 20, new Error('offline')));
  await expect(finish(waitFor(lost))).rejects.toThrow('offline');
});
