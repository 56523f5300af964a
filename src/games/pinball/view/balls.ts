import {
  GreaterDepth,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  SphereGeometry,
  type Vector3,
} from 'three';
import haloFragment from '../../../../shaders/games/pinball/ball-halo.frag?raw';
import haloVertex from '../../../../shaders/games/pinball/ball-halo.vert?raw';
import ballShader from '../../../../shaders/games/pinball/ball.frag?raw';
import trailShader from '../../../../shaders/games/pinball/trail.frag?raw';
import { lerp } from '../../../sim/math';
import { Trail } from '../../../render/effects/trail';
import { BALL_RADIUS } from '../rules/table/layout';
import { planX, planY } from '../rules/table/units';
import { buildMoons } from './moons';
import { liftOf } from './saucer';
import type { SceneBuilder } from './scene-builder';

const TRAIL_SECONDS = 0.22;
/** Where an unused ball's shadow waits. */
const FAR_AWAY = 1e4;
/**
 * Drawn after the table. The ghost is the ball seen through whatever hides it, and goes before the
 * ball, so that the ball itself does not count as hiding it.
 */
const ORDER = { halo: 3, trail: 4, ghost: 5, ball: 6 };
const HALO_RADII = 2.5;

/** Builds one ball for each of `centres`, and keeps that centre up to date. */
export function buildBalls(builder: SceneBuilder, centres: readonly Vector3[]): void {
  const geometry = new SphereGeometry(BALL_RADIUS, 32, 20);
  const art = { value: builder.playfield.texture };
  const chromeWith = (opacity: number): ShaderMaterial =>
    builder.lighting.material({
      fragmentShader: ballShader,
      uniforms: { art, opacity: { value: opacity } },
      transparent: true,
    });
  const chrome = chromeWith(1);
  const ghostly = Object.assign(chromeWith(0.75), { depthFunc: GreaterDepth, depthWrite: false });
  const haloSquare = new PlaneGeometry(2 * HALO_RADII, 2 * HALO_RADII);
  const haloMaterial = new ShaderMaterial({
    vertexShader: haloVertex,
    fragmentShader: haloFragment,
    defines: { HALO_RADII },
    uniforms: { ballRadius: { value: BALL_RADIUS } },
    transparent: true,
    premultipliedAlpha: true,
    depthTest: false,
  });
  buildMoons(builder, geometry, chrome);
  for (const [slot, centre] of centres.entries()) {
    const mesh = builder.reflected(new Mesh(geometry, chrome));
    const ghost = new Mesh(geometry, ghostly);
    const trail = new Trail(BALL_RADIUS, TRAIL_SECONDS, { fragmentShader: trailShader });
    const halo = new Mesh(haloSquare, haloMaterial);
    halo.renderOrder = ORDER.halo;
    trail.mesh.renderOrder = ORDER.trail;
    ghost.renderOrder = ORDER.ghost;
    mesh.renderOrder = ORDER.ball;
    mesh.add(ghost, halo);
    builder.scene.add(trail.mesh);

    builder.animate((moment) => {
      const { before, now, blend, time } = moment.frame;
      const ball = now.balls[slot];
      mesh.visible = trail.mesh.visible = ball !== undefined;
      if (!ball) {
        centre.setScalar(FAR_AWAY);
        return;
      }
      const was = before.balls.find(({ id }) => id === ball.id) ?? ball;
      const height =
        BALL_RADIUS + 1000 * lerp(was.height, ball.height, blend) + liftOf(ball, moment);
      centre.set(planX(lerp(was.x, ball.x, blend)), planY(lerp(was.y, ball.y, blend)), height);
      mesh.position.copy(centre);
      trail.follow(ball, centre, time);
    });
  }
}
