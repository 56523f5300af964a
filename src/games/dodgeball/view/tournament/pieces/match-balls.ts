// The balls of a match: in the hand, live or dead.
import { MathUtils } from 'three';
import { itemAt } from '../../../../../sim/data';
import { lerp } from '../../../../../sim/math';
import { ticks } from '../../../../../sim/time';
import { SPARE_FADE_TICKS } from '../../../rules/tournament/balls';
import { BALL_RADIUS, sideOf } from '../../../rules/tournament/court';
import { advance, copyFlight, emptyFlight } from '../../../rules/tournament/flight';
import { chargeOf, wouldBlaze } from '../../../rules/tournament/person';
import { ballOf, endangered, type Ball } from '../../../rules/tournament/state';
import { BallMeshes, createBallLook } from '../../ball-meshes';
import type { SceneBuilder } from '../../scene-builder';
import type { Actor } from './actor';
import { drawHeight, drawOffer, drawTrail } from './ball-marks';
import { INKS, sinceEnd, type MatchMoment, type Pens } from './pens';
import { drawCurve, drawRebound } from './throw-paths';

const CAPACITY = 48;
/** Radians for each metre. Rolling truly, a fast ball's print would only flicker. */
const SPIN = 1.3;
/** It is squashed within this many metres of the floor, and most at this speed in m/s. */
const SQUASH = {
  height: 0.3,
  speed: 8,
  most: { plain: 0.3, heavy: 0.05, curve: 0.3, bouncy: 0.45 },
};
/** After the match, balls fly on in steps of this many seconds, until they must have settled. */
const SETTLING = { step: 1 / 30, seconds: 12 };
const SPARE_GROWTH_TICKS = ticks(0.08);

export class MatchBalls {
  private readonly meshes: BallMeshes;
  private readonly look = createBallLook();
  /** The ball that is being drawn, where it is drawn. */
  private readonly flight = emptyFlight();

  constructor(
    builder: SceneBuilder,
    private readonly pens: Pens,
    private readonly actors: readonly Actor[],
  ) {
    this.meshes = new BallMeshes(
      builder,
      CAPACITY,
      actors.map(({ figure }) => figure),
    );
  }

  /** Call after the athletes are posed. */
  draw(moment: MatchMoment): void {
    for (const ball of moment.state.balls) {
      this.look.kind = ball.kind;
      this.look.holder = ball.holder;
      if (ball.holder === null) this.drawLoose(ball, moment);
      else this.drawHeld(ball.holder, moment);
    }
    this.meshes.commit();
  }

  private drawHeld(holder: number, { state }: MatchMoment): void {
    const { look } = this;
    const { grip } = itemAt(this.actors, holder);
    const athlete = itemAt(state.athletes, holder);
    const charge = state.outcome ? 0 : chargeOf(athlete);
    const blazes = charge > 0 && wouldBlaze(athlete);
    const ink = blazes ? INKS.gold : INKS.sides[athlete.side];
    look.turn.set(0.3, 0.6, 0.4 + 6 * charge ** 2);
    look.squash = 0;
    look.brightness = look.opacity = 1;
    look.glow.copy(ink).multiplyScalar(2);
    look.glowing = blazes ? 1.5 : charge;
    this.meshes.put(grip.x, grip.y, Math.max(BALL_RADIUS, grip.z), BALL_RADIUS, look);
    // Any wider, and from behind it would cover the athlete.
    if (charge > 0) this.pens.air.ink(ink, 1.4, 0.7 * charge).put('GLOW', grip, BALL_RADIUS * 1.3);
  }

  private drawLoose(ball: Ball, moment: MatchMoment): void {
    const { look, flight, pens } = this;
    const { state, time, frame } = moment;
    this.place(ball, moment);
    const { x, y, z, vz, curl } = flight;
    const victims = state.outcome ? null : endangered(ball);
    const isLive = victims !== null;
    const ink = isLive ? INKS.sides[victims ? 0 : 1] : INKS.white;
    const faded = ball.thrower === null ? ball.age : ticks(sinceEnd(moment));
    const nearness = 1 - MathUtils.smoothstep(z - BALL_RADIUS, 0, SQUASH.height);
    look.turn.set(x * SPIN + ball.id, y * SPIN, curl * time * 14);
    look.squash = SQUASH.most[ball.kind] * nearness * Math.min(1, Math.abs(vz) / SQUASH.speed);
    look.brightness = isLive ? 1 : 0.8;
    look.opacity = ball.isSpare ? Math.max(0, 1 - faded / SPARE_FADE_TICKS) : 1;
    look.glow.copy(ink).multiplyScalar(1.6);
    look.glowing = !isLive ? 0 : ball.isBlazing ? 1.25 : 1;
    const size = ball.isSpare && isLive ? Math.min(1, ball.age / SPARE_GROWTH_TICKS) : 1;
    this.meshes.put(x, y, z, BALL_RADIUS * size, look);

    if (victims === 0 && curl !== 0) drawCurve(pens, ball, frame.tuning);
    else if (victims === 0 && ball.vx > 0) drawRebound(pens, ball, frame.tuning);
    pens.floor.shadow(x, y, BALL_RADIUS, 0.9 * look.opacity);
    if (state.outcome) return;
    drawHeight(pens, flight, frame.tuning, ink, isLive ? 1 : 0.4 * look.opacity);
    if (isLive) return drawTrail(pens, flight, ball, frame.tuning, ink, time);
    const taker = itemAt(state.athletes, sideOf(flight));
    if (!ball.isSpare && !taker.mind && !ballOf(state, taker)) drawOffer(pens, flight, time);
  }

  private place(ball: Ball, moment: MatchMoment): void {
    const { before, blend, tuning } = moment.frame;
    const flight = copyFlight(this.flight, ball);
    for (const { id, x, y, z } of before.balls) {
      if (id !== ball.id) continue;
      flight.x = lerp(x, ball.x, blend);
      flight.y = lerp(y, ball.y, blend);
      flight.z = lerp(z, ball.z, blend);
    }
    for (let left = Math.min(SETTLING.seconds, sinceEnd(moment)); left > 0; left -= SETTLING.step)
      advance(flight, tuning, Math.min(left, SETTLING.step));
  }
}
