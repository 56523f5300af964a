import { MathUtils, Vector3 } from 'three';
import type { Work } from '../../../../../platform/pacing';
import { difficultyOf } from '../../../rules/classic/difficulties';
import {
  BEAM_HALF_WIDTH,
  CHARGE_TICKS,
  isShielded,
  OFF_FIELD_X,
  SALVO,
} from '../../../rules/classic/flagship';
import type { ClassicState, Flagship } from '../../../rules/classic/state';
import { FLAGSHIP, HALF_WIDTH } from '../../../rules/field';
import { FLAGSHIP_LIMBS, sculptFlagship, sculptFlagshipShield } from '../../models/flagship';
import { INKS } from '../../palette';
import { onPlane, placeOf } from '../../plane';
import { VoxelModel } from '../../voxels/model';
import type { PieceContext } from '../context';
import { drawRay } from '../ray-effects';

const PITCH = 0.42;
const WARP_DEPTH = 50;
const SMOKE = new Vector3(0, 2.6, -1);
const MOUTH = { x: 0, y: FLAGSHIP.y - FLAGSHIP.halfHeight + 0.4 };
const TAIL = new Vector3();

function drawAttack(context: PieceContext, { stance, attack, age, x }: Flagship): void {
  if (stance !== 'charging' && stance !== 'attacking') return;
  const progress = Math.min(1, age / CHARGE_TICKS);
  MOUTH.x = x;
  if (attack === 'beam')
    return drawRay(
      context,
      stance === 'charging' ? 'WARNING' : 'BEAM',
      MOUTH,
      x,
      BEAM_HALF_WIDTH,
      progress,
    );
  if (stance !== 'charging') return;
  for (const port of SALVO.ports) {
    onPlane(port * SALVO.spread, -5, 0, TAIL);
    const muzzle = onPlane(x + port, MOUTH.y - 0.4);
    context.glows.soft(muzzle, 0.6 + progress, INKS.bomb, 1 + 3 * progress);
    context.glows.streak(muzzle, TAIL, 0.3, INKS.bomb, 1.5 * progress);
  }
}

export function* buildFlagship(context: PieceContext): Work<void> {
  const { builder, glows, plumes, debris, explosions } = context;
  const hull = yield* VoxelModel.build(builder, sculptFlagship(), {
    key: 1.3,
    limbs: FLAGSHIP_LIMBS,
    hidden: ['-z'],
  });
  const shield = yield* VoxelModel.build(builder, sculptFlagshipShield(), { hidden: ['-z'] });
  builder.animateFor<ClassicState>((moment) => {
    const { state, time } = moment;
    const { flagship } = state;
    if (!flagship) return;
    // It warps in and out at the field's edges.
    const away = MathUtils.smoothstep(Math.abs(flagship.x), HALF_WIDTH - 1, OFF_FIELD_X);
    const harm = 1 - flagship.health / difficultyOf(state).flagshipHealth;
    const at = placeOf(moment.frame, flagship, hull.position);
    at.z -= WARP_DEPTH * away * away;
    hull.scale.setScalar(1 - away ** 4);
    hull.rotation.set(
      PITCH,
      0.1 * Math.sin(time) + 0.025 * flagship.vx,
      0.03 * moment.wobble('dent', 0.4, 3) - 0.008 * flagship.vx,
    );
    hull.beat = (time * 3) % (2 * Math.PI);
    hull.flash = 0.12 * moment.flash('dent', 0.25);
    hull.wear = 0.35 * harm;
    for (let side = -1; side <= 1 && away === 0; side += 2) {
      TAIL.copy(at).x += side * 3;
      if (!isShielded(flagship)) glows.soft(TAIL, 1.7, INKS.fire, 0.5);
      if (harm > 0.2)
        plumes.fire(
          TAIL.add(onPlane(side, 0.5, 0.4)),
          SMOKE,
          0.46 + 0.3 * harm,
          side,
          0.6 - 0.6 * harm,
        );
    }
    if (isShielded(flagship)) {
      shield.position.copy(at);
      shield.rotation.x = PITCH;
      shield.scale.copy(hull.scale);
      shield.glow = 1 + moment.flash('deflect', 0.3);
      shield.put();
      hull.glow = 0.45;
    }
    hull.put();
    if (!state.outcome) drawAttack(context, flagship);
  });
  builder.onEvent(({ type, x, y }, time) => {
    if (type !== 'flagshipDown') return;
    debris.shatter(
      onPlane(x, y),
      time,
      { matter: 'solid', count: 520, speed: 12, size: 0.46, seconds: 6 },
      hull.pieces,
    );
    for (const side of [-1, 1])
      explosions.fireball(onPlane(x + side * 3.6, y), time + 0.16 + 0.06 * side, 2.2);
  });
}
