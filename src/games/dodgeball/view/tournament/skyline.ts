// Rings of towers round the rooftop. Each ring is lower than the last, to stay in the picture.
import { Color } from 'three';
import towerShader from '../../../../../shaders/games/dodgeball/tower.frag?raw';
import noiseChunk from '../../../../../shaders/render/noise.glsl?raw';
import vertexShader from '../../../../../shaders/render/surface.vert?raw';
import { MeshBatch, neon } from '../../../../render/modelling/mesh-batch';
import { ORIGIN, polar } from '../../../../render/modelling/outlines';
import { block } from '../../../../render/modelling/shapes';
import { TAU } from '../../../../sim/math';
import { between, pick, seeded, uniform } from '../../../../sim/random';
import type { Match } from '../../rules/tournament/plan';
import type { MatchBuilder } from './builder';
import { skyOf } from './sky-colours';
import { seedOf } from './teams';

/** `top` is the height of a ring's usual roof, and `spread` how far a tower may rise above it. */
const RINGS = [
  { radius: 42, top: -14, spread: 4.5, towers: 34 },
  { radius: 62, top: -20, spread: 7, towers: 56 },
  { radius: 88, top: -29.5, spread: 9, towers: 84 },
  { radius: 125, top: -43, spread: 10, towers: 130 },
];
const MOON_ANGLE = 1.27;
const DEPTH = 60;
const WINDOWS = ['#ffc070', '#ffc070', '#ffe0b0', '#80c8ff'];
const CROWNS = ['#35dcff', '#ff4ca0', '#ffbd2e', '#a070ff'];

export function buildSkyline(builder: MatchBuilder, match: Match): void {
  const { fixtures, lighting } = builder;
  const random = seeded(seedOf(match));
  const city = new MeshBatch();
  const beacon = lighting.lamp((moment) => 0.3 + moment.pulse(0.4));
  for (const { radius, top, spread, towers } of RINGS) {
    for (let tower = 0; tower < towers; tower++) {
      const angle = ((tower + between(random, -0.3, 0.3)) / towers) * TAU;
      const at = polar(ORIGIN, radius * between(random, 0.94, 1.06), angle);
      // No camera looks this way.
      if (at.x + at.y < -0.3 * radius) continue;
      const isUnderMoon = Math.abs(angle - MOON_ANGLE) < 0.11;
      const share = isUnderMoon ? 0 : uniform(random) ** 2;
      const [width, roof] = [between(random, 3.2, 5.4), top + spread * share];
      const finish = { colour: pick(random, WINDOWS) };
      city.add(block(width, width, DEPTH), finish, at, roof - 1.4 - DEPTH);
      city.add(block(width * 0.66, width * 0.66, 1.4), finish, at, roof - 1.4);
      if (share < 0.3) continue;
      city.add(block(0.16, 0.16, 2), finish, at, roof);
      fixtures.add(block(0.2, 0.2, 0.2), neon('#ff4030', 3, beacon), at, roof + 2);
      const crown = neon(pick(random, CROWNS), 40 / radius);
      fixtures.add(
        block(width * 0.68, 0.1, 0.12),
        crown,
        { x: at.x, y: at.y - width * 0.34 },
        roof - 0.15,
      );
    }
  }
  const uniforms = { air: { value: new Color(skyOf(match)[0]) } };
  const material = lighting.material({
    vertexShader,
    fragmentShader: noiseChunk + towerShader,
    uniforms,
  });
  builder.scene.add(Object.assign(city.mesh(material), { renderOrder: 2 }));
}
