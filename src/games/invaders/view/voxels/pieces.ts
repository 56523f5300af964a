import { Color, Vector3 } from 'three';
import { hash, type Sculpture } from './sculpture';

/** One voxel of a model, as debris. */
export interface Piece {
  offset: Vector3;
  colour: Color;
}

const MOST_PIECES = 160;

/** A sample of a sculpture's voxels, in no order. */
export function piecesOf(sculpture: Sculpture): Piece[] {
  const found: (Piece & { luck: number })[] = [];
  sculpture.forEach((i, j, k, { colour }) => {
    const luck = hash(i, j, k);
    if (luck * sculpture.count > MOST_PIECES) return;
    found.push({
      luck,
      offset: new Vector3(i, j, k).multiplyScalar(sculpture.size),
      colour: new Color(colour).addScalar(0.015),
    });
  });
  return found.toSorted((one, other) => one.luck - other.luck);
}
