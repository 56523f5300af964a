// Shots and bombs. A bomb has a shape and a colour that nothing friendly uses.
import { BOMB_RADIUS, SHIP } from '../rules/field';
import { INKS } from './palette';
import type { DrawContext } from './draw-context';
import { placeOf } from './scene-builder';

const BOLT_SECONDS = 0.085;
const LONGEST_BOLT = 7;
const OUTLINE = 2;

export function buildProjectiles({ builder, glows, recent }: DrawContext): void {
  builder.animate((moment) => {
    const { shots, bombs, gear, outcome } = moment.state;
    // They would hang in the air once the rules have stopped.
    const fade = outcome ? moment.flash(outcome, 0.6) : 1;
    const isPiercing = gear.gun === 'piercing';
    for (const shot of shots) {
      const at = placeOf(moment, shot);
      const length = Math.min(
        shot.vy * BOLT_SECONDS * (isPiercing ? 1.7 : 1),
        LONGEST_BOLT,
        at.y - SHIP.y - 0.6,
      );
      glows
        .ink(isPiercing ? INKS.amber : INKS.engine, 4 * fade)
        .at(0.2)
        .streak('BOLT', at, shot, isPiercing ? 0.42 : 0.27, length);
    }
    for (const bomb of bombs) {
      const { x, y } = placeOf(moment, bomb);
      glows
        .ink(INKS.danger, 0.9 * fade, 0.9 * fade)
        .at(0.5)
        .put('SOFT', x, y, 1.2);
      glows
        .ink(INKS.danger, 2.6 * fade)
        .at(0.5)
        .streak('TAIL', { x, y }, bomb, 0.34, 1 + Math.min(2.5, -bomb.vy * 0.15));
      const turn = Math.atan2(bomb.vx, -bomb.vy);
      // A pale outline, because without red-green vision a bomb is the colour of the fires behind it.
      glows
        .ink(INKS.danger, 1.3 * fade, fade)
        .at(0.5)
        .put('RETICLE', x, y, BOMB_RADIUS * OUTLINE, BOMB_RADIUS * OUTLINE * 1.45, turn);
      glows
        .ink(INKS.danger, (4 + moment.pulse(7)) * fade, fade)
        .at(0.5)
        .put('DIAMOND', x, y, BOMB_RADIUS, BOMB_RADIUS * 1.45, turn);
    }
    recent.each('intercept', moment.time, 0.3, ({ x, y }, age) => {
      glows
        .ink(INKS.friendly, 6 * (1 - age / 0.3) ** 2)
        .at(0.6)
        .put('STAR', x, y, 2.2);
    });
  });
}
