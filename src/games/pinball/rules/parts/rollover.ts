// A wire in a lane. It scores only on the way down, so a ball that pops into a lane and back scores once.
import * as v from 'valibot';
import { scoreShot } from '../scoring';
import { choice, lineOf, NAMED, points, SCORE } from '../table/fields';
import { addPartShot } from '../table/shots';
import { middleOf } from '../table/units';
import { addSwitch, defineKind } from './kind';

/** An inlane's wire is stiff, so that the ball reaches the flipper slowly enough to aim. */
const SPEED_PAST_INLANE = 0.3;

export const ROLLOVER = defineKind(
  v.strictObject({
    kind: v.literal('rollover'),
    ...NAMED,
    points: points(2),
    lane: v.optional(choice('plain', 'inlane', 'outlane'), 'plain'),
    score: v.optional(SCORE, 10),
  }),
  (rollover, table) => {
    const { lane } = rollover;
    const line = lineOf(rollover);
    const isLeftToRight = line.from.x <= line.to.x;
    addSwitch(table, line, (tick, ball, isForward) => {
      if (isForward === isLeftToRight) return;
      if (lane === 'inlane') {
        ball.vx *= SPEED_PAST_INLANE;
        ball.vy *= SPEED_PAST_INLANE;
      }
      scoreShot(tick, lane === 'plain' ? 'rollover' : lane, ball, rollover);
    });
    addPartShot(table, rollover, lane === 'plain' ? 'lane' : lane, middleOf(line));
  },
);
