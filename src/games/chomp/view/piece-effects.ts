// The effects around the hero, the ghosts and the orb: light and timer rings on the floor, hoops in
// the portals that they cross, and beams where they appear.
import { BackSide, Color, CylinderGeometry, MathUtils, Vector4 } from 'three';
import beamFragment from '../../../../shaders/games/chomp/beam.frag?raw';
import beamVertex from '../../../../shaders/games/chomp/beam.vert?raw';
import hoopFragment from '../../../../shaders/games/chomp/hoop.frag?raw';
import hoopVertex from '../../../../shaders/games/chomp/hoop.vert?raw';
import { itemAt } from '../../../sim/data';
import type { Point } from '../../../sim/math';
import { Instances } from '../../../render/modelling/instances';
import { AS_LIGHT, BOTH_SIDES } from '../../../render/modelling/quads';
import { upright } from '../../../render/modelling/solids';
import { HALF_HEIGHT, HALF_WIDTH } from '../rules/board';
import type { AnyBuilder } from './scene-builder';

/** The ghosts come first, by look. */
export const PIECES = { HERO: 4, ORB: 5, PIECE_COUNT: 6 };
/** A hoop opens for a piece that is this many metres from an edge. */
const HOOP = { reach: 2, radius: 1.75 };

export class PieceEffects {
  /** See floor.vert. */
  readonly uniforms = {
    pieces: { value: Array.from({ length: PIECES.PIECE_COUNT }, () => new Vector4()) },
    glows: { value: Array.from({ length: PIECES.PIECE_COUNT }, () => new Color()) },
  };
  private readonly hoops: Instances;
  private readonly beams: Instances;

  constructor(builder: AnyBuilder) {
    const hoop = builder.material({
      ...AS_LIGHT,
      vertexShader: hoopVertex,
      fragmentShader: hoopFragment,
      ...BOTH_SIDES,
    });
    const beam = builder.material({
      ...AS_LIGHT,
      vertexShader: beamVertex,
      fragmentShader: beamFragment,
      side: BackSide,
    });
    const column = upright(new CylinderGeometry(0.7, 1, 1, 24, 1, true).translate(0, 0.5, 0));
    this.hoops = new Instances(4 * PIECES.PIECE_COUNT, ['place', 'ink'], hoop);
    this.beams = new Instances(PIECES.PIECE_COUNT, ['place', 'ink'], beam, column);
    builder.reflected(this.hoops.mesh);
    builder.reflected(this.beams.mesh);
  }

  /** `timer` is the share of a ring around it that is lit. A `glow` of 0 takes the piece away. */
  put(piece: number, at: Point, radius: number, colour: Color, glow: number, timer = 0): void {
    itemAt(this.uniforms.pieces.value, piece).set(at.x, at.y, glow > 0 ? radius : 0, timer);
    itemAt(this.uniforms.glows.value, piece).copy(colour).multiplyScalar(glow);
    const lit = Math.min(1, glow);
    const atSide = lit * (1 - MathUtils.smoothstep(HALF_WIDTH - Math.abs(at.x), 0.4, HOOP.reach));
    const atEnd = lit * (1 - MathUtils.smoothstep(HALF_HEIGHT - Math.abs(at.y), 0.4, HOOP.reach));
    for (let side = -1; side <= 1; side += 2) {
      this.hoops
        .put(side * HALF_WIDTH, at.y, HOOP.radius * Math.sqrt(atSide), 1)
        .put(colour.r, colour.g, colour.b, atSide)
        .put(at.x, side * HALF_HEIGHT, HOOP.radius * Math.sqrt(atEnd), 0)
        .put(colour.r, colour.g, colour.b, atEnd);
    }
  }

  beam({ x, y }: Point, radius: number, { r, g, b }: Color, brightness: number): void {
    this.beams.put(x, y, brightness > 0 ? radius : 0, 7).put(r, g, b, brightness);
  }

  commit(): void {
    this.hoops.commit();
    this.beams.commit();
  }
}
