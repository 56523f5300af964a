import { expect, test } from 'vitest';
import { drawAimLine } from '../../../src/games/spinner/view/aim-line';
import { EventTimes, Moment } from '../../../src/render/moment';
import { Bench, DEGREE } from './bench';

test.each([{}, { gravity: 12, elasticity: 0.7 }])(
  'the drawn dots lie on the path of the shot, and the ring on its cell, with %o',
  (tune) => {
    const bench = new Bench({ tune });
    bench.state.gun.aim = 66 * DEGREE;
    bench.state.blob.spin = 1;
    const drawn = { DOT: [], RING: [], DASHED_RING: [] };
    const marks = { pen: () => marks, draw: (shape, x, y) => drawn[shape].push({ x, y }) && marks };
    const frame = { now: bench.state, tuning: bench.run.tuning, time: 0 };
    drawAimLine(marks, new Moment(frame, new EventTimes()));

    const path = [];
    for (bench.press('fire'); bench.bodies('shot').length > 0; bench.tick())
      path.push(...bench.bodies('shot'));
    const offPath = (dot) => Math.min(...path.map(({ x, y }) => Math.hypot(x - dot.x, y - dot.y)));
    expect(drawn.DOT.length).toBeGreaterThan(20);
    // One tick's travel.
    expect(Math.max(...drawn.DOT.map(offPath))).toBeLessThan(0.12);
    expect(bench.all('bank')).toMatchObject(drawn.RING);
    expect(bench.all('stick')[0].bubbles).toMatchObject(drawn.DASHED_RING);
  },
);
