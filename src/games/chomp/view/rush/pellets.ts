import { Color, MathUtils } from 'three';
import fragmentShader from '../../../../../shaders/games/chomp/rush/pellet.frag?raw';
import vertexShader from '../../../../../shaders/games/chomp/rush/pellet.vert?raw';
import { Instances } from '../../../../render/modelling/instances';
import { PREMULTIPLIED } from '../../../../render/modelling/quads';
import { itemAt } from '../../../../sim/data';
import { TICK_SECONDS } from '../../../../sim/time';
import type { Routes } from '../../rules/rush/routes';
import { PELLET_RADIUS } from '../../rules/rush/sizes';
import type { RushState } from '../../rules/rush/state';
import { routeOn } from '../../rules/rush/trails';
import { PELLET_COLOUR } from './colours';
import type { Builder, Layers, Moment } from './layers';
import { RINGS } from './marks';

/** The wave that lays a trail is far faster than the hero, so no pellet is eaten unseen. */
const PELLETS_A_SECOND = 90;
/** With so few left, each is larger and sends out a ring. */
const STRAGGLERS = 5;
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

  draw({ state, time }: Moment): void {
    const { record } = this;
    const ripple = (time * 1.2) % 1;
    for (let side = 0; side < state.trails.length; side++) {
      const trail = itemAt(state.trails, side);
      this.drawNextTrail(state, side);
      if (trail.fruit) continue;
      const { pellets } = routeOn(this.routes, state, side);
      // The first trails lie there before the clock starts.
      const age = (state.tick - trail.since) * TICK_SECONDS + (trail.since === 0 ? 9 : 0);
      const isNearlyCleared = trail.left <= STRAGGLERS;
      for (let index = 0; index < pellets.length; index++) {
        if (!trail.pellets[index]) continue;
        const pellet = itemAt(pellets, index);
        record[0] = pellet.x;
        record[1] = pellet.y;
        record[2] = age - index / PELLETS_A_SECOND;
        record[3] = Number(isNearlyCleared);
        this.pellets.putAll(record);
        if (isNearlyCleared)
          this.layers.marks.ring(
            pellet,
            0.3 + 0.6 * ripple,
            RINGS.thin,
            COLOUR,
            1.2 * (1 - ripple),
          );
      }
    }
    this.pellets.commit();
  }

  /** Its empty sockets come up as the present trail is eaten, so that a player can plan the way to it. */
  private drawNextTrail(state: RushState, side: number): void {
    const { record } = this;
    const { fruit, left, pellets: flags } = itemAt(state.trails, side);
    const strength = MathUtils.smoothstep(1 - left / flags.length, 0.35, 0.85);
    if (strength === 0) return;
    for (const { x, y } of routeOn(this.routes, state, side, fruit ? 0 : 1).pellets) {
      record[0] = x;
      record[1] = y;
      record[2] = 9;
      record[3] = -strength;
      this.pellets.putAll(record);
    }
  }
}
