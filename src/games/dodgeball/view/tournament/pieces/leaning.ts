// Rivals who stand in line with the camera lean apart, so that each face can be seen. Their feet stay put.
import { MathUtils, Vector3, type Camera } from 'three';
import { itemAt } from '../../../../../sim/data';
import { clamp } from '../../../../../sim/math';
import { isIn, type Athlete } from '../../../rules/tournament/state';

/** In radians. */
const MOST_LEAN = 0.28;
/** In metres on the picture, between their feet: nearer than this, one hides part of the other. */
const HIDING = { across: 1.6, wholly: 1.8, partly: 3 };
const [OWN, OTHER] = [new Vector3(), new Vector3()];

/** In radians, toward the right of the picture. */
export function leanOf(athlete: Athlete, athletes: readonly Athlete[], camera: Camera): number {
  if (!athlete.mind || !isIn(athlete)) return 0;
  OWN.copy(athlete).setZ(0).applyMatrix4(camera.matrixWorldInverse);
  let lean = 0;
  for (let id = 0; id < athletes.length; id++) {
    const other = itemAt(athletes, id);
    if (id === athlete.id || !other.mind || !isIn(other)) continue;
    OTHER.copy(other).setZ(0).applyMatrix4(camera.matrixWorldInverse);
    OTHER.multiplyScalar(OWN.z / OTHER.z).sub(OWN);
    const across = Math.max(0, 1 - Math.abs(OTHER.x) / HIDING.across);
    const up = 1 - MathUtils.smoothstep(Math.abs(OTHER.y), HIDING.wholly, HIDING.partly);
    lean -= Math.sign(OTHER.x) * across * up;
  }
  return MOST_LEAN * clamp(lean, -1, 1);
}
