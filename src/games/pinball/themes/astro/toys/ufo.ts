// A flying saucer. It waits at its place, and swoops in over the hole that it shows while that holds a ball.
import { MathUtils, SphereGeometry, Vector3 } from 'three';
import { MeshBatch, neon } from '../../../../../render/modelling/mesh-batch';
import { ORIGIN, regular } from '../../../../../render/modelling/outlines';
import { lathe } from '../../../../../render/modelling/solids';
import { heldBall, SAUCER_RADIUS } from '../../../rules/parts/saucer';
import type { PartOf } from '../../../rules/table/build';
import { toPlan } from '../../../rules/table/units';
import { lockOf } from '../../../rules/three-ball/multiball';
import type { Moment } from '../../../view/moment';
import type { SceneBuilder } from '../../../view/scene-builder';
import { GREEN, YELLOW } from '../palette';

const HEIGHT = { waiting: 92, beaming: 74 };
/** In multiball it laps the head of the table. */
const PATROL = { y: 850, across: 170, along: 60, height: 130, radiansPerSecond: 1.7 };
/** Per second. */
const SWOOP = 8;
const SCALE = 1.25;

export function buildUfo(builder: SceneBuilder, toy: PartOf<'toy'>): void {
  const { lighting, table, finishes } = builder;
  const colour = toy.colour ?? GREEN;
  const saucer = table.saucers.find(({ id }) => id === toy.shows);
  const hole = saucer ? toPlan(saucer) : toy;
  const takesLocks = saucer !== undefined && lockOf(table)?.saucer === saucer;
  if (takesLocks) builder.lockLift = HEIGHT.beaming - 12;
  const isBeaming = ({ state, turn }: Moment): boolean =>
    (takesLocks && turn?.multiball?.kind === 'lock' && Boolean(state.threeBall?.locks)) ||
    Boolean(saucer && heldBall(state, saucer));

  let beam = 0;
  const lamp = lighting.lamp(
    (moment) => 0.3 + 0.15 * moment.pulse(0.8) + 1.2 * beam + moment.made(toy.shows, 1),
  );
  const hull = new MeshBatch()
    .add(lathe([0, -5, 10, -5, 22, -1.5, 25, 0], 28), finishes.steel)
    .add(lathe([25, 0, 22, 2.4, 11, 6], 28), { ...finishes.steel, metalness: 0.7, shade: 0.6 })
    .add(lathe([11, 5, 10, 10, 6.5, 14, 0, 15.5]), {
      colour,
      glow: 3,
      shade: 0.3,
      roughness: 0.05,
      lamp,
    });
  for (const at of regular(ORIGIN, 19, 8))
    hull.add(new SphereGeometry(2.1, 8, 6), neon(YELLOW, 6, lamp), at, 3.4);
  const craft = builder.addMoving(hull, toy, HEIGHT.waiting);
  const beamLamp = lighting.lamp((moment) => beam * (0.45 + 0.15 * moment.pulse(2.5)));
  const cone = lathe([SAUCER_RADIUS + 6, 0, 9, HEIGHT.beaming]);
  builder.addMoving(
    new MeshBatch().add(cone, { colour, glow: 0.8, lamp: beamLamp }),
    hole,
    0,
    'light',
  );
  craft.scale.setScalar(SCALE);
  craft.rotation.order = 'XYZ';

  const [flight, goal] = [craft.position.clone(), new Vector3()];
  builder.animate((moment) => {
    const { time } = moment;
    const lap = time * PATROL.radiansPerSecond;
    if (isBeaming(moment)) goal.set(hole.x, hole.y, HEIGHT.beaming);
    else if (moment.turn?.multiball)
      goal.set(
        PATROL.across * Math.cos(lap),
        PATROL.y + PATROL.along * Math.sin(lap),
        PATROL.height,
      );
    else goal.set(toy.x, toy.y, HEIGHT.waiting);
    flight.lerp(goal, builder.elapsed > 0 ? 1 - Math.exp(-SWOOP * builder.elapsed) : 1);
    const astray = flight.distanceTo(goal);
    const tilt = 0.1 + Math.min(0.3, astray / 300) + 0.6 * moment.flash('jackpot', 1.2);
    beam = isBeaming(moment) ? 1 - MathUtils.smoothstep(astray, 5, 40) : 0;
    craft.position.copy(flight).z += 3 * Math.sin(time * 2);
    craft.rotation.set(tilt * Math.sin(time * 3.1), tilt * Math.cos(time * 3.1), time * 1.5);
  });
}
