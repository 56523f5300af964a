import type { Color } from 'three';
import fragmentShader from '../../../../../shaders/games/invaders/lane.frag?raw';
import vertexShader from '../../../../../shaders/games/invaders/lane.vert?raw';
import type { Instances } from '../../../../render/modelling/instances';
import { PREMULTIPLIED } from '../../../../render/modelling/quads';
import type { Point } from '../../../../sim/math';
import { FIELD, SHIP } from '../../rules/field';
import { LEAN } from '../plane';
import { ORDER, type SceneBuilder } from '../scene-builder';

const STYLES = { WARNING: 0, BEAM: 1, LIGHTNING: 2, WALL: 3 };
export type RayStyle = Exclude<keyof typeof STYLES, 'WALL'>;
/** In metres: the room beside a strip for its glow. */
const MARGIN = '0.45';
/** A ray is this share of its width where it starts. */
const TAPER = 0.55;

/** Strips of light in the plane of play, in one draw. Places are on the field. Put each in every frame. */
export class Lanes {
  private readonly batch: Instances;

  constructor(builder: SceneBuilder) {
    const styles = Object.entries(STYLES).map(([name, value]) => [name, value.toFixed(1)]);
    const defines = { ...Object.fromEntries(styles), MARGIN };
    this.batch = builder.batch(
      48,
      ['top', 'foot', 'ink'],
      builder.material({ vertexShader, fragmentShader, defines, ...PREMULTIPLIED }),
    );
    this.batch.mesh.rotation.x = -LEAN;
    this.batch.mesh.renderOrder = ORDER.marks;
  }

  /** It passes `toX` at the ships' height, where it has `halfWidth`, and goes on to the roofs. */
  ray(
    style: RayStyle,
    from: Point,
    toX: number,
    halfWidth: number,
    progress: number,
    { r, g, b }: Color,
  ): void {
    const beyond = SHIP.y / Math.max(1, from.y - SHIP.y);
    this.batch
      .put(from.x, from.y, halfWidth * TAPER, STYLES[style])
      .put(toX + (toX - from.x) * beyond, 0, halfWidth * (1 + (1 - TAPER) * beyond), progress)
      .put(r, g, b, Math.round(toX * 4));
  }

  /** `blow`, from 0 to 1, lights it around `blowY`. */
  wall(x: number, blowY: number, blow: number, { r, g, b }: Color): void {
    this.batch.put(x, FIELD.height, 0.07, STYLES.WALL).put(x, 0, 0.07, blowY).put(r, g, b, blow);
  }
}
