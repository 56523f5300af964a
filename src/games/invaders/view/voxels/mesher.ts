// Turns a sculpture into a mesh, by merging its outer faces into rectangles. The geometry holds it
// twice: with all of its baked shade, and then in far fewer triangles for simple shading.
import { BufferAttribute, BufferGeometry, Color } from 'three';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import { BITS, CORNERS, FaceLayer, hasEdge, SIDES, wallsAt, type Side } from './faces';
import { VoxelGrid } from './grid';
import type { Sculpture } from './sculpture';

export const MOST_GLOW = 8;
/** In voxels. Haze, and all light on `low`, is worked out at the corners. */
const LONGEST = 14;
/** Rectangles overlap by this share of a voxel, or pixels would show through where they meet. */
const OVERLAP = 0.004;
/** Added to the distance to an edge that is not an outer one. */
const NO_EDGE = 4;
const PAINT = (1 << BITS.sun) - 1;
const SHADE = (1 << BITS.edges) - 1;
const ATTRIBUTES = {
  position: { Values: Float32Array, size: 3, isNormalised: false },
  normal: { Values: Int8Array, size: 4, isNormalised: true },
  paint: { Values: Uint8Array, size: 4, isNormalised: true },
  shade: { Values: Uint8Array, size: 4, isNormalised: false },
  edges: { Values: Uint8Array, size: 4, isNormalised: false },
  grid: { Values: Int16Array, size: 2, isNormalised: false },
};
type Vertices = Record<keyof typeof ATTRIBUTES, number[]>;

interface Rectangle {
  u: number;
  v: number;
  width: number;
  height: number;
}

/** Whether `next` can share a rectangle with `face`, along the first axis (0) or the second (1). */
type Joins = (face: number, next: number, way: number) => boolean;

const joinsFinely: Joins = (face, next, way) =>
  (face & SHADE) === (next & SHADE) &&
  wallsAt(face, 0) === wallsAt(face, way ? 3 : 1) &&
  wallsAt(face, 2) === wallsAt(face, way ? 1 : 3) &&
  hasEdge(face, 1 - way) === hasEdge(next, 1 - way) &&
  hasEdge(face, 3 - way) === hasEdge(next, 3 - way);

const joinsCoarsely: Joins = (face, next) => (face & PAINT) === (next & PAINT);

function mergeFaces({ faces, width: columns, height: rows }: FaceLayer, joins: Joins): Rectangle[] {
  const left = faces.slice();
  const rectangles: Rectangle[] = [];
  const follows = (at: number, way: number): boolean =>
    joins(itemAt(left, at - (way ? columns : 1)), itemAt(left, at), way);
  const rowFollows = (start: number, width: number): boolean => {
    for (let at = start; at < start + width; at++)
      if (!follows(at, 1) || (at > start && !follows(at, 0))) return false;
    return true;
  };
  for (let at = 0; at < left.length; at++) {
    if (left[at] === 0) continue;
    const [u, v] = [at % columns, Math.floor(at / columns)];
    let [width, height] = [1, 1];
    while (width < LONGEST && u + width < columns && follows(at + width, 0)) width++;
    while (height < LONGEST && v + height < rows && rowFollows(at + height * columns, width))
      height++;
    for (let row = 0; row < height; row++)
      left.fill(0, at + row * columns, at + row * columns + width);
    rectangles.push({ u, v, width, height });
  }
  return rectangles;
}

function addRectangle(
  out: Vertices,
  { origin, paints }: VoxelGrid,
  size: number,
  colours: number[][],
  { axis, sign, across, up, layer, faces, width: columns }: FaceLayer,
  { u, v, width, height }: Rectangle,
): void {
  const faceAt = (a: number, b: number): number =>
    itemAt(faces, u + a * (width - 1) + (v + b * (height - 1)) * columns);
  const [first, last] = [faceAt(0, 0), faceAt(1, 1)];
  const { lamp = 0, limb = 0, isTinted } = itemAt(paints, first & PAINT);
  const isLeft = itemAt(origin, 0) + (axis === 0 ? layer : across === 0 ? u : v) < 0;
  const gap = (face: number, edge: number): number => (hasEdge(face, edge) ? 0 : NO_EDGE);
  const place = [0, 0, 0];
  for (const [corner, [a, b]] of CORNERS.entries()) {
    const face = faceAt(a, b);
    place[axis] = layer + sign / 2;
    place[across] = u + a * width - 0.5 + (2 * a - 1) * OVERLAP;
    place[up] = v + b * height - 0.5 + (2 * b - 1) * OVERLAP;
    for (let each = 0; each < 3; each++) {
      out.position.push((itemAt(place, each) + itemAt(origin, each)) * size);
      out.normal.push(each === axis ? sign * 127 : 0);
    }
    out.normal.push(0);
    out.paint.push(...itemAt(colours, face & PAINT));
    const open = (1 - 0.15 * ((face >> BITS.blocked) & 7)) * (1 - 0.2 * wallsAt(face, corner));
    out.shade.push(
      open * 255,
      (face >> BITS.sun) & 1,
      lamp,
      limb + (isLeft ? 8 : 0) + (isTinted ? 16 : 0),
    );
    out.edges.push(
      a * width + gap(first, 0),
      b * height + gap(first, 1),
      (1 - a) * width + gap(last, 2),
      (1 - b) * height + gap(last, 3),
    );
    out.grid.push(u + a * width + 3 * layer, v + b * height);
  }
}

function* geometryOf(fine: Vertices, coarse: Vertices): Work<BufferGeometry> {
  const geometry = new BufferGeometry();
  for (const name of Object.keys(ATTRIBUTES) as (keyof Vertices)[]) {
    const { Values, size, isNormalised } = ATTRIBUTES[name];
    const values = new Values(fine[name].length + coarse[name].length);
    values.set(fine[name]);
    values.set(coarse[name], fine[name].length);
    geometry.setAttribute(name, new BufferAttribute(values, size, isNormalised));
    yield;
  }
  const { count } = geometry.getAttribute('position');
  const index = new (count < 2 ** 16 ? Uint16Array : Uint32Array)(count * 1.5);
  const order = [0, 1, 2, 0, 2, 3];
  for (let at = 0; at < index.length; at++)
    index[at] = 4 * Math.floor(at / 6) + itemAt(order, at % 6);
  geometry.userData.coarseStart = fine.position.length / 2;
  return geometry.setIndex(new BufferAttribute(index, 1));
}

/** `hidden` are the sides that no camera sees, which go without faces. */
export function* meshOf(sculpture: Sculpture, hidden: readonly Side[]): Work<BufferGeometry> {
  const grid = new VoxelGrid(sculpture);
  const colours = grid.paints.map(({ colour, glow = 0 }) =>
    [...new Color(colour || 0).toArray(), Math.min(1, glow / MOST_GLOW)].map((value) =>
      Math.round(Math.sqrt(value) * 255),
    ),
  );
  const none = (): Vertices => ({
    position: [],
    normal: [],
    paint: [],
    shade: [],
    edges: [],
    grid: [],
  });
  const [fine, coarse] = [none(), none()];
  for (const side of SIDES) {
    if (hidden.includes(side)) continue;
    const faces = new FaceLayer(grid, side);
    for (let layer = 0; layer < itemAt(grid.counts, faces.axis); layer++) {
      yield;
      if (!faces.read(layer)) continue;
      for (const each of mergeFaces(faces, joinsFinely))
        addRectangle(fine, grid, sculpture.size, colours, faces, each);
      for (const each of mergeFaces(faces, joinsCoarsely))
        addRectangle(coarse, grid, sculpture.size, colours, faces, each);
    }
  }
  return yield* geometryOf(fine, coarse);
}

/** Chooses which of a geometry's two meshes is drawn. */
export function setCoarse(geometry: BufferGeometry, isCoarse: boolean): void {
  const start: number = geometry.userData.coarseStart;
  geometry.setDrawRange(isCoarse ? start : 0, isCoarse ? Infinity : start);
}
