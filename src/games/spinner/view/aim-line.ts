// A dotted line along the forecast path, with a ring at each bank and at the cell where it ends.
import { itemAt } from '../../../sim/data';
import { length, lerp } from '../../../sim/math';
import { forecast } from '../rules/forecast';
import type { Mode } from '../rules/state';
import { GUN, RADIUS } from '../rules/tank';
import type { Marks } from './marks';
import { BUBBLE_TINTS } from './palette';
import { BARREL_LENGTH } from './turret';
import type { Moment } from './scene-builder';

const DOT = { gap: 0.5, radius: 0.115, speed: 1.4 };
const BRIGHTNESS = { line: 1.9, bank: 0.6 };
const PALENESS = 0.14;
const RETURN_SECONDS = 0.35;

export function drawAimLine(marks: Marks, moment: Moment, mode: Mode): void {
  const { state, frame, time } = moment;
  if (state.outcome || !mode.canFire(state)) return;
  const tint = itemAt(BUBBLE_TINTS, state.gun.loaded);
  const last = { x: GUN.x, y: GUN.y, bounces: 0 };
  let untilDot = BARREL_LENGTH + ((time * DOT.speed) % DOT.gap);

  // It returns gently after a shot, so that the eye can follow that one.
  const level = Math.min(1, 0.15 + moment.since('fire') / RETURN_SECONDS) ** 2;
  marks.pen(tint, BRIGHTNESS.line * level, PALENESS);
  const { landing } = forecast(
    { state, tuning: frame.tuning, mode },
    {
      aim: state.gun.aim,
      banks: mode.layout.shownBanks,
      follow(shot) {
        const span = length(last.x - shot.x, last.y - shot.y);
        for (; untilDot < span; untilDot += DOT.gap) {
          const share = untilDot / span;
          marks.draw('DOT', lerp(last.x, shot.x, share), lerp(last.y, shot.y, share), DOT.radius);
        }
        untilDot -= span;
        if (shot.bounces > last.bounces) {
          marks
            .pen(tint, BRIGHTNESS.bank * level, PALENESS)
            .draw('RING', shot.x, shot.y, RADIUS)
            .pen(tint, BRIGHTNESS.line * level, PALENESS);
        }
        last.x = shot.x;
        last.y = shot.y;
        last.bounces = shot.bounces;
      },
    },
  );
  if (landing) marks.draw('DASHED_RING', landing.x, landing.y, RADIUS * 0.92);
}
