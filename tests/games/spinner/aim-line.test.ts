import { expect, test } from 'vitest';
import { CLASSIC } from '../../../src/games/spinner/rules/classic';
import { drawAimLine } from '../../../src/games/spinner/view/aim-line';
import { EventTimes, Moment } from '../../../src/render/moment';
import { SpinnerRun, DEGREE } from './spinner-run';

test.each([{}, { gravity: 12, elasticity: 0.7 }])(
  'the drawn dots lie on the path of the shot, and the ring on its cell, with %o',
  (tune) => {
    const game = new SpinnerRun({ tune });
    game.state.gun.aim = 66 * DEGREE;
    game.state.blobs[0].spin = 1;
    const drawn = { DOT: [], RING: [], DASHED_RING: [] };
    const marks = { pen: () => marks, draw: (shape, x, y) => drawn[shape].push({ x, y }) && marks };
    const frame = { now: game.state, tuning: game.run.tuning, time: 0, blend: 1 };
    drawAimLine(marks, new Moment(frame, new EventTimes()), CLASSIC);

    const path = [];
    for (game.press('fire'); game.bodies('shot').length > 0; game.tick())
      path.push(...game.bodies('shot'));
    const offPath = (dot) => Math.min(...path.map(({ x, y }) => Math.hypot(x - dot.x, y - dot.y)));
    expect(drawn.DOT.length).toBeGreaterThan(20);
    // One tick's travel.
    expect(Math.max(...drawn.DOT.map(offPath))).toBeLessThan(0.12);
    expect(game.all('bank')).toMatchObject(drawn.RING);
    expect(game.all('stick')[0].bubbles).toMatchObject(drawn.DASHED_RING);
  },
);
