// A star in the playfield that a ball presses as it rolls over.
import * as v from 'valibot';
import { distance } from '../../../../sim/math';
import { circle, nearestOnSegment } from '../../../../sim/shapes';
import { scoreShot } from '../scoring';
import { NAMED, PLACE, SCORE } from '../table/fields';
import { addPartShot } from '../table/shots';
import type { Sensor } from '../table/table';
import { metres, toField } from '../table/units';
import { defineKind, LONGEST_MOVE } from './kind';

export const BUTTON_RADIUS = 11;

export const BUTTON = defineKind(
  v.strictObject({ kind: v.literal('button'), ...NAMED, ...PLACE, score: v.optional(SCORE, 5) }),
  (button, table) => {
    const centre = toField(button);
    const radius = metres(BUTTON_RADIUS);
    // It scores as a ball comes on to it, even one that is off again by the end of the tick.
    const sense: Sensor['sense'] = (tick, ball, was) => {
      const gap = distance(was, centre) - radius;
      if (gap <= 0 || gap > distance(was, ball)) return;
      if (distance(nearestOnSegment(was, ball, centre), centre) <= radius)
        scoreShot(tick, 'button', centre, button);
    };
    table.sensors.add(
      { sketch: circle('sensor', centre, radius), sense },
      { ...centre, radius: radius + LONGEST_MOVE },
    );
    addPartShot(table, button, 'button', { x: button.x, y: button.y });
  },
);
