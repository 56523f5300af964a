import { MathUtils } from 'three';
import type { Point } from '../../../sim/math';
import { FLAGSHIP_SPRITE } from '../drawings';
import { difficultyOf } from '../rules/classic/difficulties';
import { FLAGSHIP, HALF_WIDTH } from '../rules/field';
import {
  BEAM_HALF_WIDTH,
  CHARGE_TICKS,
  isShielded,
  OFF_FIELD_X,
  SALVO,
} from '../rules/classic/flagship';
import type { Flagship } from '../rules/classic/state';
import type { Glows } from './glows';
import { INKS } from './palette';
import type { DrawContext } from './draw-context';
import { Voxels } from './voxels';
import { placeOf, type Moment } from './scene-builder';

const VOXEL = 0.225;
const BURST = { seconds: 2.4, speed: 17 };

function drawAttack(
  glows: Glows,
  moment: Moment,
  { stance, attack, age }: Flagship,
  { x, y }: Point,
): void {
  if (moment.state.outcome || (stance !== 'charging' && stance !== 'attacking')) return;
  const charge = stance === 'charging' ? age / CHARGE_TICKS : 1;
  const mouth = y - FLAGSHIP.halfHeight + 0.3;
  if (attack === 'beam') {
    const shape = stance === 'charging' ? 'LANE' : 'BEAM';
    glows
      .ink(INKS.danger, shape === 'BEAM' ? 3.5 : 1 + 2 * charge, 0.6)
      .put(shape, x, mouth / 2, BEAM_HALF_WIDTH, mouth / 2);
    glows
      .ink(INKS.danger, 5 * charge)
      .at(1)
      .put('STAR', x, mouth, 1 + 1.5 * charge);
    if (shape === 'BEAM') glows.ink(INKS.danger, 6).at(1).put('STAR', x, 0, 4.5, 2);
  } else if (stance === 'charging') {
    for (const port of SALVO.ports) {
      glows
        .ink(INKS.danger, 2 + 5 * charge)
        .at(1)
        .put('STAR', x + port, mouth, 0.6 + charge);
      glows
        .ink(INKS.danger, 1.5 * charge)
        .streak('TAIL', { x: x + port, y: mouth }, { vx: -port * SALVO.spread, vy: 5 }, 0.35, 4);
    }
  }
}

export function buildFlagship({ builder, glows, recent }: DrawContext): void {
  const figure = new Voxels(builder, FLAGSHIP_SPRITE, VOXEL, 2);
  builder.animate((moment) => {
    const { state, time } = moment;
    const { flagship } = state;
    if (flagship) {
      const at = placeOf(moment, flagship);
      // It warps in and out at the field's edges.
      const warp = MathUtils.smoothstep(Math.abs(at.x), HALF_WIDTH - 1, OFF_FIELD_X);
      const harm = 1 - flagship.health / difficultyOf(state).flagshipHealth;
      const roll = -flagship.vx * 0.012 + 0.04 * moment.wobble('dent', 0.4, 6);
      figure.pose.set(
        roll,
        0.1 * Math.sin(time),
        Math.floor(time * 2.5) % 2,
        0.6 * moment.flash('dent', 0.15),
      );
      figure.fate.x = warp;
      figure.put(at);
      glows
        .ink(INKS.danger, 0.45 * (1 - warp), 0.4 * (1 - warp))
        .at(-1.2)
        .put('SOFT', at.x, at.y, 9, 4.2);
      for (const side of [-1, 1]) {
        glows
          .ink(INKS.flame, 2.5 * (1 - warp))
          .at(0.9, side * 7)
          .put('FLAME', at.x + side * 3.2, at.y + harm, 0.9 * harm, 1.3 * harm);
      }
      if (isShielded(flagship)) {
        glows
          .ink(INKS.shield, (1.1 + 3 * moment.flash('deflect', 0.3)) * (1 - warp))
          .at(1)
          .put('SHIELD', at.x, at.y, FLAGSHIP.halfWidth + 1, FLAGSHIP.halfHeight + 1);
      }
      drawAttack(glows, moment, flagship, at);
    }
    recent.each('flagshipDown', time, BURST.seconds, (event, age) => {
      figure.pose.w = Math.max(0, 1 - age * 5);
      figure.fate.set(0, age, BURST.speed, 0);
      figure.put(event);
      glows
        .ink(INKS.amber, 7 * Math.max(0, 1 - age * 1.3) ** 2)
        .at(1)
        .put('STAR', event.x, event.y, 12, 8);
    });
    figure.commit();
  });
}
