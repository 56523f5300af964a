import { Color, MathUtils } from 'three';
import fragmentShader from '../../../../shaders/games/chomp/orb.frag?raw';
import vertexShader from '../../../../shaders/games/chomp/orb.vert?raw';
import { ORIGIN } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { ellipsoid } from '../../../render/modelling/shapes';
import { torus } from '../../../render/modelling/solids';
import { ORB_RADIUS } from '../rules/board';
import { ORB_STAY_TICKS } from '../rules/orb';
import { Actor, blended } from './actor';
import { GOLD } from './palette';
import { PIECES, type PieceEffects } from './piece-effects';
import type { AnyBuilder, Moment, SceneBuilder } from './scene-builder';

const COLOUR = new Color(GOLD);

export function orbActor(builder: AnyBuilder): Actor {
  const parts = new MeshBatch().add(ellipsoid(1, 1, 1, 24), { colour: GOLD });
  for (const lamp of [1, 2])
    parts.add(torus(1.15 + 0.25 * lamp, 0.05), { colour: '#fff0c0', glow: 2.2, lamp });
  return new Actor(builder, parts, { vertexShader, fragmentShader, defines: { CORE: 0 } });
}

export class Orb {
  private readonly actor: Actor;

  constructor(
    builder: SceneBuilder,
    private readonly pieceEffects: PieceEffects,
  ) {
    this.actor = orbActor(builder);
  }

  draw(moment: Moment): void {
    const { orb } = moment.state;
    const at = orb ? blended(moment, moment.frame.before.orb, orb) : ORIGIN;
    const size = orb
      ? MathUtils.smoothstep(moment.since('orb'), 0, 0.15) + 0.4 * moment.wobble('orb', 0.7, 3)
      : 0;
    this.actor.draw(at, 0.95 + 0.15 * moment.pulse(0.7), ORB_RADIUS * size);
    this.pieceEffects.put(
      PIECES.ORB,
      at,
      ORB_RADIUS,
      COLOUR,
      size,
      (orb?.left ?? 0) / ORB_STAY_TICKS,
    );
    this.pieceEffects.beam(at, 0.9, COLOUR, size * (1 + 4 * moment.flash('orb', 0.8)));
  }
}
