import type { Work } from '../../../../platform/pacing';
import { HALF_WIDTH } from '../../rules/field';
import { INKS } from '../palette';
import type { PieceContext } from './context';

const BLOW_SECONDS = 0.6;

/** Dotted lines at the field's sides, which light up where something comes off them. */
export function* buildWalls({ builder, lanes }: PieceContext): Work<void> {
  for (const x of [-HALF_WIDTH, HALF_WIDTH]) {
    const blow = { y: 0, time: -Infinity };
    builder.onEvent((event, time) => {
      if ((event.type === 'bank' || event.type === 'bounce') && Math.abs(event.x - x) < 0.5)
        Object.assign(blow, { y: event.y, time });
    });
    builder.resets.push(() => (blow.time = -Infinity));
    builder.animate(({ time }) =>
      lanes.wall(
        x,
        blow.y,
        Math.max(0, 1 - Math.abs(time - blow.time) / BLOW_SECONDS),
        INKS.friendly,
      ),
    );
    yield;
  }
}
