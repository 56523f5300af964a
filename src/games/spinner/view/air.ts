// Beads of air and drifting motes. Each is written once, and its shader moves it by the clock.
import { type ShaderMaterial } from 'three';
import fragmentShader from '../../../../shaders/games/spinner/air.frag?raw';
import vertexShader from '../../../../shaders/games/spinner/air.vert?raw';
import { TAU, type Point } from '../../../sim/math';
import { between, seeded } from '../../../sim/random';
import { AS_LIGHT, Quads } from '../../../render/modelling/quads';
import { HALF_SIDE } from '../rules/tank';
import { ParticlePool } from '../../../render/effects/particle-pool';
import { SEABED, TANK_DEPTH, type Moment, type SceneBuilder } from './scene-builder';

const BEAD = { origin: 3, motion: 3, life: 4 };
const MOTES = { outside: 260, inside: 50 };
const VENTS = [
  { x: -12.6, z: 0.5 },
  { x: 13.1, z: -0.5 },
  { x: -24, z: -5 },
  { x: 25, z: -4 },
];
const BEADS_A_VENT = 22;
/** Seconds between the beads of a wake, and the most of it that one frame makes up. */
const WAKE = { gap: 0.022, longest: 0.1 };

export class Air {
  private readonly random = seeded(3);
  private readonly beads: ParticlePool;
  private wakeAt = 0;

  constructor(builder: SceneBuilder) {
    const uniforms = { clock: builder.clock };
    const material = builder.material({ vertexShader, fragmentShader, uniforms, ...AS_LIGHT });
    this.beads = new ParticlePool(512, BEAD, material);
    builder.addLayer(this.beads.mesh, 'marks');
    builder.addLayer(this.endless(material).mesh, 'backPane');
  }

  puff({ x, y }: Point, time: number, count: number, speed: number): void {
    for (let bead = 0; bead < count; bead++) {
      const angle = this.any(0, TAU);
      const thrown = speed * this.any(0.3, 1);
      const vx = Math.cos(angle) * thrown;
      const vy = Math.sin(angle) * thrown;
      const rise = this.any(0.5, 1.4);
      const lifetime = Math.min(this.any(0.5, 1.3), 0.3 + (HALF_SIDE - y) / 2);
      this.beads.add(time + lifetime, [
        x,
        y,
        -0.3,
        vx,
        vy,
        rise,
        time,
        lifetime,
        this.any(0.05, 0.15),
        0,
      ]);
    }
  }

  /** Leaves a wake behind whatever flies or falls. */
  update({ state, time }: Moment): void {
    this.beads.update(time);
    this.wakeAt = Math.max(this.wakeAt, time - WAKE.longest);
    for (; this.wakeAt < time; this.wakeAt += WAKE.gap) {
      if (state.outcome) continue;
      for (const flyer of state.flyers) if (flyer.age > 0) this.puff(flyer, this.wakeAt, 1, 1.5);
      for (const bubble of state.falling)
        if (this.any(0, 1) < 0.3) this.puff(bubble, this.wakeAt, 1, 1);
    }
  }

  clear(): void {
    this.beads.clear();
    this.wakeAt = 0;
  }

  private any(min: number, max: number): number {
    return between(this.random, min, max);
  }

  private endless(material: ShaderMaterial): Quads {
    const quads = new Quads(
      MOTES.outside + MOTES.inside + VENTS.length * BEADS_A_VENT,
      BEAD,
      material,
    );
    const add = (origin: number[], rise: number, seconds: number, radius: number): void =>
      quads.add(...origin, 0, 0, rise, this.any(0, seconds), seconds, radius, 1);
    for (let mote = 0; mote < MOTES.outside; mote++) {
      const x = (mote % 2 ? 1 : -1) * this.any(HALF_SIDE + 3, 30);
      add([x, this.any(-11, 14), this.any(-8, 3)], this.any(0.05, 0.25), 12, this.any(0.03, 0.07));
    }
    for (let mote = 0; mote < MOTES.inside; mote++) {
      const origin = [this.any(-8, 8), this.any(-8, 5), this.any(-TANK_DEPTH, -1)];
      add(origin, this.any(0.1, 0.3), 10, this.any(0.025, 0.06));
    }
    for (const { x, z } of VENTS) {
      for (let bead = 0; bead < BEADS_A_VENT; bead++) {
        add([x + this.any(-0.6, 0.6), SEABED + 1, z], this.any(1.7, 2.6), 12, this.any(0.07, 0.24));
      }
    }
    return quads;
  }
}
