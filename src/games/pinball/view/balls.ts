import { GreaterDepth, MathUtils, Mesh, SphereGeometry, type ShaderMaterial } from 'three';
import ballShader from '../../../../shaders/games/pinball/ball.frag?raw';
import trailShader from '../../../../shaders/games/pinball/trail.frag?raw';
import { lerp } from '../../../sim/math';
import { MOST_ADDED } from '../../../sim/movable';
import { Trail } from '../../../render/effects/trail';
import type { Ball } from '../rules/state';
import { BALL_RADIUS, MOST_BALLS } from '../rules/table/cabinet';
import { planX, planY } from '../rules/table/units';
import { LOCKING } from '../rules/three-ball/locks';
import { ShadowCaster } from './light/moving-shadows';
import type { Moment } from './moment';
import type { SceneBuilder } from './scene-builder';

/** A multiball may begin when the lab has filled the table. */
const SLOTS = MOST_ADDED + MOST_BALLS;
const TRAIL_SECONDS = 0.09;
/**
 * Drawn after the table. The ghost is the ball seen through whatever hides it, and goes before the
 * ball, so that the ball itself does not count as hiding it.
 */
const ORDER = { trail: 4, ghost: 5, ball: 6 };

/** How far a ball is on its way into the lock. */
export function lockedShare({ place, movedAt }: Ball, { state, turn }: Moment): number {
  if (place !== 'saucer' || !turn?.isLocking) return 0;
  return MathUtils.smoothstep((state.tick - movedAt) / LOCKING, 0.3, 1);
}

export function buildBalls(builder: SceneBuilder): void {
  const geometry = new SphereGeometry(BALL_RADIUS, 32, 20);
  const chromeWith = (opacity: number): ShaderMaterial =>
    builder.lighting.material({
      fragmentShader: ballShader,
      uniforms: { opacity: { value: opacity } },
      transparent: true,
    });
  const chrome = chromeWith(1);
  const ghostly = Object.assign(chromeWith(0.6), { depthFunc: GreaterDepth, depthWrite: false });
  for (let slot = 0; slot < SLOTS; slot++) {
    const mesh = builder.reflected(new Mesh(geometry, chrome));
    const ghost = new Mesh(geometry, ghostly);
    const trail = new Trail(BALL_RADIUS, TRAIL_SECONDS, { fragmentShader: trailShader });
    const shadow = builder.shadows.add(new ShadowCaster(BALL_RADIUS));
    shadow.dimming = 0.5;
    trail.mesh.renderOrder = ORDER.trail;
    ghost.renderOrder = ORDER.ghost;
    mesh.renderOrder = ORDER.ball;
    mesh.add(ghost);
    builder.scene.add(trail.mesh);

    builder.animate((moment) => {
      const { before, now, blend, time } = moment.frame;
      const ball = now.balls[slot];
      mesh.visible = trail.mesh.visible = ball !== undefined;
      shadow.height = 0;
      if (!ball) return;
      const was = before.balls.find(({ id }) => id === ball.id) ?? ball;
      const height =
        BALL_RADIUS +
        1000 * lerp(was.height, ball.height, blend) +
        builder.lockLift * lockedShare(ball, moment);
      const { position } = mesh;
      position.set(planX(lerp(was.x, ball.x, blend)), planY(lerp(was.y, ball.y, blend)), height);
      if (ball.place === 'saucer') builder.carryBall?.(ball, moment, position);
      shadow.x = position.x;
      shadow.y = position.y;
      shadow.height = position.z;
      trail.follow(ball, position, time);
    });
  }
}
