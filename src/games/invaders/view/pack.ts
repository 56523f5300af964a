// Three's own `toArray` meets so many kinds of array that V8 makes garbage of every fraction in it.
import type { Color, Vector3Like } from 'three';

export function packVector(values: Float32Array, at: number, vector: Vector3Like): void {
  values[at] = vector.x;
  values[at + 1] = vector.y;
  values[at + 2] = vector.z;
}

export function packColour(values: Float32Array, at: number, colour: Color): void {
  values[at] = colour.r;
  values[at + 1] = colour.g;
  values[at + 2] = colour.b;
}
