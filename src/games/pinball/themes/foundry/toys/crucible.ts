// A ladle on trunnions. Each locked ball leaps into it from its saucer and lies in the melt. At
// multiball it tips, and they ride the stream back down. All of that follows the state, so a seek shows it.
import { MathUtils, Vector3, type Object3D } from 'three';
import { DEGREE, distance, lerp, TAU, type Point } from '../../../../../sim/math';
import { TICK_SECONDS } from '../../../../../sim/time';
import { MeshBatch } from '../../../../../render/modelling/mesh-batch';
import { angleOf, ORIGIN, polar } from '../../../../../render/modelling/outlines';
import { ellipsoid } from '../../../../../render/modelling/shapes';
import type { PartOf } from '../../../rules/table/build';
import { BALL_RADIUS, MOST_BALLS, SIDES } from '../../../rules/table/cabinet';
import { toPlan } from '../../../rules/table/units';
import { lockOf } from '../../../rules/three-ball/multiball';
import { lockedShare } from '../../../view/balls';
import { DECK_HEIGHT, INNER_HALF_WIDTH } from '../../../view/dimensions';
import type { Moment } from '../../../view/moment';
import type { SceneBuilder } from '../../../view/scene-builder';
import { chain, MOLTEN, pathOf } from '../hardware';
import { FIRE, STEEL } from '../palette';
import {
  driveGear,
  FRAME,
  frameParts,
  LIP,
  MELT_HEIGHT,
  meltParts,
  potParts,
} from './crucible-model';
import { buildPour } from './pour';

/** In radians. At rest it leans enough to show its melt. */
const TILT = { rest: 0.16, pouring: 0.5 };
/** It starts to tip this long before the first ball is due, and takes so long. In seconds. */
const TIPPING = { lead: 1.7, lasts: 0.9 };
const RIDE_SECONDS = 0.35;
const HOP = 55;
/** From a saucer that is any farther, it pours at its own feet. */
const REACH = 190;
const SCALES = [1.15, 1, 0.85, 0.7, 0.55];
const CHROME = { colour: '#f0f4ff', shade: 2.2, metalness: 0.98, roughness: 0.14 };

export function buildCrucible(builder: SceneBuilder, toy: PartOf<'toy'>): void {
  const { table, layout, lighting } = builder;
  const lock = lockOf(table)?.saucer;
  const saucer = table.saucers.find(({ id }) => id === toy.shows) ?? lock;
  const takesLocks = saucer !== undefined && saucer === lock;
  const isNear = saucer !== undefined && distance(toPlan(saucer), toy) < REACH;
  const yaw = isNear
    ? MathUtils.clamp(Math.sin(angleOf(toy, toPlan(saucer)) + TAU / 4), -0.6, 0.6)
    : toy.angle * DEGREE;
  const standsAt = (size: number): boolean =>
    [-1, 1]
      .map((side) => polar(toy, side * size * FRAME.feet, yaw))
      .every((foot) => layout.isCovered(foot) && Math.abs(foot.x) < INNER_HALF_WIDTH - 30 * size);
  const footing = SCALES.find(standsAt);
  const scale = footing ?? 0.7;
  // With nothing to stand on it hangs between the cabinet's sides, clear of the ball.
  const axle = (footing ? DECK_HEIGHT : 2.6 * BALL_RADIUS) + scale * FRAME.axle;
  for (const side of footing ? [] : SIDES) {
    const { x, y } = polar(toy, side * scale * FRAME.halfSpan, yaw);
    chain(
      builder.fixtures,
      pathOf(x, y, axle, side * INNER_HALF_WIDTH, y, axle),
      4 * builder.coarseness,
      STEEL,
    );
  }
  const mould: Point = isNear ? toPlan(saucer) : polar(toy, scale * 70, yaw - TAU / 4);
  const posed = (joint: Object3D): Object3D => {
    joint.rotation.set(TILT.rest, 0, yaw, 'ZYX');
    joint.scale.setScalar(scale);
    return joint;
  };

  let tipped = 0;
  const lamp = lighting.lamp(
    (moment) =>
      0.8 + 0.2 * tipped + 0.4 * moment.flash('lock', 1.2) + 0.3 * moment.made(toy.shows, 1),
  );
  const stand = frameParts(footing !== undefined);
  const frame = posed(builder.addMoving(stand, toy, axle));
  const body = potParts();
  const pot = posed(builder.addMoving(body, toy, axle));
  const melt = posed(builder.addShaded(meltParts(lamp), toy, axle, MOLTEN));
  const wheel = posed(builder.addMoving(driveGear(), toy, axle));
  frame.rotation.x = 0;
  builder.castAtRest(stand, frame);
  builder.castAtRest(body, pot);
  lighting.pool(toy, { colour: FIRE, radius: 150, strength: 1.6, lamp });
  lighting.glare(toy, axle + 40 * scale, {
    colour: FIRE,
    radius: 70 * scale,
    strength: 0.15,
    lamp,
  });

  const ballScale = Math.min(1, scale + 0.1) * 0.92;
  const balls = Array.from({ length: MOST_BALLS }, () =>
    builder.addMoving(
      new MeshBatch().add(ellipsoid(BALL_RADIUS, BALL_RADIUS, BALL_RADIUS, 20), CHROME),
      toy,
    ),
  );
  const seats = balls.map((_, count) => polar(ORIGIN, 22, TAU * (0.3 + count / MOST_BALLS)));
  const seatOf = (count: number, place: Vector3): Vector3 => {
    const { x, y } = seats[count % MOST_BALLS] as Point;
    return place.set(x, y, MELT_HEIGHT + 7).applyMatrix4(pot.matrix);
  };
  const [lip, seat] = [new Vector3(), new Vector3()];
  const pour = buildPour(builder, lip, mould, layout.isCovered(mould) ? DECK_HEIGHT : 0);

  /** A crucible that holds no locks pours for whatever it shows. */
  const wantedTip = (moment: Moment): number => {
    const { state, turn } = moment;
    if (!takesLocks)
      return Math.min(
        1,
        4 *
          Math.max(
            moment.made(toy.shows, 3),
            moment.flash('missionDone', 3),
            moment.flash('multiball', 4),
          ),
      );
    if (turn?.multiball?.kind !== 'lock') return Math.min(1, 4 * moment.flash('wizard', 5));
    if (!state.threeBall?.locks) return Number(moment.since('release') < 2 * RIDE_SECONDS);
    return MathUtils.smoothstep(
      (state.tick - turn.multiball.opensAt) * TICK_SECONDS + TIPPING.lead,
      0,
      TIPPING.lasts,
    );
  };
  builder.animate((moment) => {
    const { time, state } = moment;
    const step = builder.elapsed > 0 ? 1.5 * builder.elapsed : 1;
    const wanted = moment.isTitle
      ? MathUtils.smoothstep(moment.pulse(0.1), 0.3, 0.6)
      : wantedTip(moment);
    tipped += MathUtils.clamp(wanted - tipped, -step, step);
    const tilt =
      lerp(TILT.rest, TILT.pouring, tipped) +
      0.12 * moment.flash('lock', 1.4) * Math.sin(9 * moment.since('lock'));
    pot.rotation.x = melt.rotation.x = tilt;
    wheel.rotation.x = 4 * tilt;
    pot.updateMatrix();
    lip.copy(LIP).applyMatrix4(pot.matrix);
    pour(MathUtils.smoothstep(tipped, 0.45, 0.9), time);
    const held = takesLocks ? (state.threeBall?.locks ?? 0) : 0;
    for (let count = 0; count < MOST_BALLS; count++) {
      const ball = balls[count] as Object3D;
      seatOf(count, ball.position).z += Math.sin(2 * time + 2 * count);
      ball.scale.setScalar(count < held ? ballScale : 0);
    }
  });

  if (!takesLocks) return;
  builder.lockLift = 0;
  builder.carryBall = (ball, moment, position) => {
    if (ball.saucer.index !== saucer.index) return;
    const leap = lockedShare(ball, moment);
    const ride = moment.since('release') / RIDE_SECONDS;
    if (leap > 0) {
      position.lerp(seatOf(moment.state.threeBall?.locks ?? 0, seat), leap * leap);
      position.z = lerp(BALL_RADIUS, seat.z, leap) + 4 * HOP * leap * (1 - leap);
    } else if (ride < 1) {
      const height = lerp(lip.z + BALL_RADIUS, BALL_RADIUS, ride * ride);
      position.lerp(lip, 1 - ride).z = height;
    }
  };
}
