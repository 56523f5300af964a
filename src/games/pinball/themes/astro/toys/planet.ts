// A ringed planet that turns. Locked balls circle it as its moons, until multiball calls them down.
import { MathUtils, SphereGeometry, Vector3 } from 'three';
import { TAU } from '../../../../../sim/math';
import { TICK_SECONDS } from '../../../../../sim/time';
import { MeshBatch } from '../../../../../render/modelling/mesh-batch';
import { lathe, torus, upright } from '../../../../../render/modelling/solids';
import type { PartOf } from '../../../rules/table/build';
import { toPlan } from '../../../rules/table/units';
import { lockOf } from '../../../rules/three-ball/multiball';
import { DECK_HEIGHT } from '../../../view/dimensions';
import { printed } from '../../../view/fittings';
import type { SceneBuilder } from '../../../view/scene-builder';
import type { SpaceArt } from '../space-art';

const HEIGHT = 74;
const RADIUS = 33;
const TILT = 0.3;
const ORBIT = { radius: 78, depth: 30, lapsPerSecond: 0.22 };
/** Smaller than a ball in play, so as not to be taken for one. */
const MOON_RADIUS = 10;
const FLIGHT_SECONDS = 0.9;

export function buildPlanet(builder: SceneBuilder, toy: PartOf<'toy'>, art: SpaceArt): void {
  const { fixtures, finishes } = builder;
  const lamp = builder.lighting.lamp(
    (moment) => 0.3 + 3 * moment.made(toy.shows, 1.2) + 3 * moment.show.strength,
  );
  const globe = upright(new SphereGeometry(RADIUS, 28, 18));
  const hasBands = builder.label(globe, 'planet', (painter, area) =>
    painter.image(art.gas, { ...area, left: area.left - 2, width: area.width + 4 }),
  );
  const finish = hasBands ? printed(0.3, lamp) : { colour: builder.palette.action };
  const joint = builder.addMoving(
    new MeshBatch().add(globe, finish),
    toy,
    HEIGHT,
    hasBands ? 'printed' : 'plain',
  );
  joint.rotation.order = 'YXZ';
  builder.animate(({ time }) => joint.rotation.set(0, TILT, time * 0.4));
  for (const [span, thickness] of [
    [1.35, 1.8],
    [1.52, 0.8],
    [1.68, 1.6],
  ] as const)
    fixtures.add(
      torus(RADIUS * span, thickness)
        .scale(1, 0.55, 1)
        .rotateY(TILT),
      { ...finishes.brass, metalness: 0.6 },
      toy,
      HEIGHT,
    );
  const foot = { x: toy.x, y: toy.y + RADIUS - 2 };
  if (builder.layout.isCovered(foot))
    fixtures.add(
      lathe([10, DECK_HEIGHT, 9, DECK_HEIGHT + 3, 4, 27, 3.5, HEIGHT]),
      finishes.chrome,
      foot,
    );
  buildMoons(builder, toy);
}

function buildMoons(builder: SceneBuilder, toy: PartOf<'toy'>): void {
  const lock = lockOf(builder.table);
  if (!lock) return;
  const { balls } = lock.rule.multiball;
  const { x, y } = toPlan(lock.saucer);
  const atTheSaucer = new Vector3(x, y, 78);
  for (let index = 0; index < balls; index++) {
    const moon = builder.addMoving(
      new MeshBatch().add(new SphereGeometry(MOON_RADIUS, 16, 12), builder.finishes.wire),
      toy,
    );
    builder.animate((moment) => {
      const { state, turn, time } = moment;
      if (index >= (state.threeBall?.locks ?? 0)) return void moon.scale.setScalar(0);
      const angle = TAU * (time * ORBIT.lapsPerSecond + index / balls);
      const across = ORBIT.radius * Math.cos(angle);
      moon.position.set(
        toy.x + across,
        toy.y - 16 + ORBIT.depth * Math.sin(angle),
        HEIGHT - TILT * across,
      );
      const untilCalled =
        turn?.multiball?.kind === 'lock'
          ? (turn.multiball.opensAt - state.tick) * TICK_SECONDS
          : Infinity;
      const home =
        1 -
        MathUtils.smoothstep(Math.min(moment.since('lock', index), untilCalled), 0, FLIGHT_SECONDS);
      moon.position.lerp(atTheSaucer, home).z += 160 * home * (1 - home);
      moon.scale.setScalar(1 - home ** 8);
    });
  }
}
