import { Color } from 'three';
import fragmentShader from '../../../../../shaders/games/chomp/rush/pellet.frag?raw';
import vertexShader from '../../../../../shaders/games/chomp/rush/pellet.vert?raw';
import { Instances } from '../../../../render/modelling/instances';
import { PREMULTIPLIED } from '../../../../render/modelling/quads';
import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { wrapX, wrapY } from '../../rules/board';
import type { Routes } from '../../rules/rush/routes';
import { PELLET_RADIUS } from '../../rules/rush/sizes';
import type { RushState, Trail } from '../../rules/rush/state';
import { routeOn } from '../../rules/rush/trails';
import { PELLET_COLOUR } from './colours';
import type { Builder, Layers, Moment } from './layers';

/** The wave that lays a trail is far faster than the hero, so no pellet is eaten unseen. */
const PELLETS_A_SECOND = 140;
/** In seconds, and as the share of them by which the last pellet starts later than the first. */
const GATHERING = { seconds: 0.4, stagger: 0.3 };
/** An age, in seconds, at which a pellet has long been still. */
const SETTLED = 9;
/** One pellet in so many lights the floor. */
const LIGHT = { every: 3, radius: 1.9, strength: 0.3 };
const COLOUR = new Color(PELLET_COLOUR);

export class Pellets {
  private readonly pellets: Instances;
  /** See pellet.vert. */
  private readonly record = new Float32Array(4);

  constructor(
    builder: Builder,
    private readonly layers: Layers,
    private readonly routes: Routes,
  ) {
    const material = builder.material({
      ...PREMULTIPLIED,
      vertexShader,
      fragmentShader,
      uniforms: { colour: { value: COLOUR } },
      defines: { PELLET_RADIUS: PELLET_RADIUS.toFixed(3) },
    });
    const longest = Math.max(...routes.flat().map(({ pellets }) => pellets.length));
    this.pellets = new Instances(2 * routes.length * longest, ['pellet'], material);
    this.pellets.mesh.renderOrder = -1;
    builder.scene.add(this.pellets.mesh);
  }

  draw({ state }: Moment): void {
    for (let zone = 0; zone < state.trails.length; zone++) {
      const trail = itemAt(state.trails, zone);
      // The first trails lie there before the clock starts.
      const age = (state.tick - trail.since) * TICK_SECONDS + (trail.since === 0 ? SETTLED : 0);
      if (trail.fruit) {
        this.drawSockets(routeOn(this.routes, state, zone).pellets, age);
        this.drawMissed(state, zone, trail.fruit, age / GATHERING.seconds);
      } else this.drawTrail(trail, routeOn(this.routes, state, zone).pellets, age);
    }
    this.pellets.commit();
  }

  private put(x: number, y: number, age: number, emphasis: number): void {
    const { record } = this;
    record[0] = x;
    record[1] = y;
    record[2] = age;
    record[3] = emphasis;
    this.pellets.putAll(record);
  }

  private drawTrail(trail: Trail, pellets: readonly Point[], age: number): void {
    for (let index = 0; index < pellets.length; index++) {
      const pellet = itemAt(pellets, index);
      const ownAge = age - index / PELLETS_A_SECOND;
      if (!trail.pellets[index] || ownAge <= 0) continue;
      this.put(pellet.x, pellet.y, ownAge, 0);
      if (index % LIGHT.every === 0)
        this.layers.glows.pool(pellet, LIGHT.radius, COLOUR, LIGHT.strength);
    }
  }

  /** They show where the fruit will lay its trail. */
  private drawSockets(pellets: readonly Point[], age: number): void {
    for (let index = 0; index < pellets.length; index++) {
      const { x, y } = itemAt(pellets, index);
      const strength = Math.min(1, 4 * (age - index / PELLETS_A_SECOND));
      if (strength > 0) this.put(x, y, SETTLED, -strength);
    }
  }

  /** The pellets that were missed fly into the fruit. */
  private drawMissed(state: RushState, zone: number, fruit: Point, progress: number): void {
    const { pellets } = routeOn(this.routes, state, zone, 1);
    const missed = itemAt(state.trails, zone).pellets;
    for (let index = 0; index < pellets.length; index++) {
      const share = Math.max(0, progress - (GATHERING.stagger * index) / pellets.length) ** 2;
      if (!missed[index] || share >= 1) continue;
      const { x, y } = itemAt(pellets, index);
      this.put(
        wrapX(x + wrapX(fruit.x - x) * share),
        wrapY(y + wrapY(fruit.y - y) * share),
        SETTLED,
        1 - share,
      );
    }
  }
}
