// A beam of light with a pointer on top stands on every shot that is lit.
import fragmentShader from '../../../../shaders/games/pinball/beam.frag?raw';
import vertexShader from '../../../../shaders/games/pinball/beam.vert?raw';
import { itemAt } from '../../../sim/data';
import type { Point } from '../../../sim/math';
import { Quads } from '../../../render/modelling/quads';
import * as layout from '../rules/table/layout';
import { middleOf } from '../rules/table/units';
import type { Shot } from '../rules/voyage/shots';
import { WARM_WHITE } from './palette';
import type { SceneBuilder } from './scene-builder';

type Beam = Point & { height: number };

function over(lines: readonly layout.Line[], index: number, height = 62): Beam {
  return { ...middleOf(itemAt(lines, index)), height };
}

const MOUTHS = layout.RAMPS.map(({ mouth }) => mouth);
const ORBIT_MOUTH = { x: -226, y: 530, height: 66 };
const BEAMS: Readonly<Record<Shot, Beam>> = {
  orbit: ORBIT_MOUTH,
  spinner: ORBIT_MOUTH,
  warp: over(MOUTHS, 0, 100),
  nova: over(MOUTHS, 1, 100),
  jet: over(layout.DROP_TARGETS, 1),
  saucer: { ...layout.SAUCER, height: 62 },
  bumpers: { x: 78, y: 590, height: 62 },
  targetI: over(layout.STANDUP_TARGETS, 0),
  targetO: over(layout.STANDUP_TARGETS, 1),
  targetN: over(layout.STANDUP_TARGETS, 2),
  laneS: over(layout.ROLLOVERS, 0, 84),
  laneU: over(layout.ROLLOVERS, 1, 84),
  laneN: over(layout.ROLLOVERS, 2, 84),
};
/** How quickly a beam rises and sinks, per second. */
const RISING = 14;

export function buildBeams(builder: SceneBuilder): void {
  const { lighting } = builder;
  const material = lighting.material({
    vertexShader,
    fragmentShader,
    uniforms: { time: builder.time },
    transparent: true,
    premultipliedAlpha: true,
    depthTest: false,
  });
  const shots = Object.keys(BEAMS) as Shot[];
  const beams = new Quads(shots.length, { foot: 3, lamp: 1 }, material);
  for (const shot of shots) {
    const { x, y, height } = BEAMS[shot];
    let level = 0;
    const lamp = lighting.lamp((moment) => {
      // A picture that stands still, as after a seek, shows the state at once.
      const share = builder.elapsed > 0 ? Math.min(1, RISING * builder.elapsed) : 1;
      return (level += (Number(moment.isLit(shot) && !moment.isTitle) - level) * share);
    });
    beams.add(x, y, height, lamp);
    lighting.pool({ x, y: y - 12 }, { colour: WARM_WHITE, radius: 70, strength: 3.5, lamp });
  }
  // Under the balls, which nothing may hide.
  beams.mesh.renderOrder = 2;
  builder.scene.add(beams.mesh);
}
