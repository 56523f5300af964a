// The balls roll along the floor, each on a shadow of exactly the size that it collides.
import { Color, MathUtils } from 'three';
import { length } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { BALL_LIMIT, BALL_RADIUS, HALF_WIDTH, START_X } from '../rules/court';
import { velocityAlong, type Ball } from '../rules/state';
import { BallMeshes, createBallLook } from './ball-meshes';
import type { Decals } from './decals';
import type { Figure } from './figure';
import { RUBBER } from './palette';
import { bouncing, knockedBack, sinceHit } from './slow-motion';
import type { Moment, SceneBuilder } from './scene-builder';

/** More than fit on the court. */
const CAPACITY = 400;
const STREAK = { seconds: 0.52, longest: 4.5, ink: new Color(RUBBER) };
/** The ball that hit goes back and up. */
const REBOUND = { distance: 3.5, flight: 0.9, height: 2.4 };

const HOP = { reach: 2, height: 1.1 };
const CHILL = new Color(0.5, 1.1, 1.8);

export class Balls {
  private readonly meshes: BallMeshes;
  private readonly look = createBallLook();

  constructor(
    builder: SceneBuilder,
    private readonly decals: Decals,
    athlete: Figure,
  ) {
    this.meshes = new BallMeshes(builder, CAPACITY, [athlete]);
    this.look.glow.copy(CHILL);
  }

  /** Call after the athlete is posed. */
  draw(moment: Moment): void {
    for (const ball of moment.state.balls) this.drawBall(ball, moment);
    this.meshes.commit();
  }

  private drawBall(ball: Ball, moment: Moment): void {
    const { pace, hitBy, player } = moment.state;
    const vx = velocityAlong(moment.state, ball);
    const afterHit = sinceHit(moment);
    const seconds = (afterHit - (1 - moment.frame.blend) * TICK_SECONDS) * pace;
    const isRebounding = ball.id === hitBy;
    const x = ball.x + (isRebounding ? REBOUND.distance * (1 - Math.exp(-afterHit)) : vx * seconds);
    const unfolded = ball.y + (isRebounding ? 0 : ball.vy * seconds);
    const y = MathUtils.pingpong(unfolded + BALL_LIMIT, 2 * BALL_LIMIT) - BALL_LIMIT;
    const span = length(x - player.x + knockedBack(afterHit), y - player.y);
    // The others hop over the fallen athlete.
    const hop = Math.max(0, 1 - (span / HOP.reach) ** 2) * HOP.height * Math.min(1, afterHit * 3);
    const lift = isRebounding ? bouncing(afterHit, REBOUND.flight, REBOUND.height) : hop;
    // It swells out of its port, and shrinks away as it crosses the far baseline.
    const size = Math.min(
      MathUtils.mapLinear(x, START_X, START_X - 0.5, 0.85, 1),
      1 - MathUtils.smoothstep(-x, HALF_WIDTH + 0.1, START_X),
    );
    if (size <= 0) return;

    const radius = BALL_RADIUS * size;
    const heading = Math.atan2(ball.vy, vx);
    const { look } = this;
    look.turn.set(x / BALL_RADIUS + ball.id, 0, -heading - Math.PI);
    look.glowing = Math.min(1, (1 - pace) * 2.2);
    this.meshes.put(x, y, radius + lift, radius, look);
    if (!isRebounding) {
      const streak = Math.min(
        STREAK.longest,
        Math.abs(vx) * pace * STREAK.seconds,
        START_X - x + 0.01,
      );
      const tailX = x - Math.cos(heading) * streak;
      const tailY = y - Math.sin(heading) * streak;
      this.decals
        .ink(STREAK.ink, 1, size * 0.85)
        .strip('STREAK', tailX, tailY, heading, streak, radius);
    }
    this.decals.shadow(x, y, radius, 1 / (1 + lift));
  }
}
