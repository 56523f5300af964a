import { GreaterDepth, Mesh, SphereGeometry, type Vector3 } from 'three';
import ghostShader from '../../../../shaders/pinball/ball-ghost.frag?raw';
import ballShader from '../../../../shaders/pinball/ball.frag?raw';
import { lerp } from '../../../sim/math';
import { BALL_RADIUS } from '../rules/table/layout';
import { planX, planY } from '../rules/table/units';
import { Trail } from './trail';
import type { Workshop } from './workshop';

/** Where an unused ball's shadow waits. */
const FAR_AWAY = 1e4;
/** The ghost is drawn after all that is solid and before the ball, so only other things show it. */
const GHOST_ORDER = 3;

/** Builds one ball for each of `centres`, and keeps that centre up to date. */
export function buildBalls(shop: Workshop, centres: readonly Vector3[]): void {
  const geometry = new SphereGeometry(BALL_RADIUS, 32, 20);
  const chrome = shop.lighting.material({
    fragmentShader: ballShader,
    uniforms: { art: { value: shop.playfield.texture } },
    transparent: true,
  });
  const ghostly = shop.lighting.material({
    fragmentShader: ghostShader,
    transparent: true,
    depthFunc: GreaterDepth,
    depthWrite: false,
  });
  for (const [slot, centre] of centres.entries()) {
    const mesh = shop.reflected(new Mesh(geometry, chrome));
    const ghost = new Mesh(geometry, ghostly);
    const trail = new Trail();
    ghost.renderOrder = GHOST_ORDER;
    mesh.renderOrder = GHOST_ORDER + 1;
    mesh.add(ghost);
    shop.scene.add(trail.mesh);

    shop.animate(({ frame: { before, now, blend }, time }) => {
      const ball = now.balls[slot];
      mesh.visible = trail.mesh.visible = ball !== undefined;
      if (!ball) {
        centre.setScalar(FAR_AWAY);
        return;
      }
      const was = before.balls.find(({ id }) => id === ball.id) ?? ball;
      const height = BALL_RADIUS + 1000 * lerp(was.height, ball.height, blend);
      centre.set(planX(lerp(was.x, ball.x, blend)), planY(lerp(was.y, ball.y, blend)), height);
      mesh.position.copy(centre);
      trail.follow(ball, centre, time);
    });
  }
}
