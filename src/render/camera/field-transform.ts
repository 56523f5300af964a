import type { Point } from '../../sim/math';

/** Where the field's bottom-left corner is in a scene, and how long its unit is there. */
export interface FieldTransform extends Point {
  /** The height at which the game's bodies are drawn. */
  z: number;
  scale: number;
  /** How far the field is turned about its bottom edge, in radians. Its top goes toward -z. */
  lean?: number;
}
