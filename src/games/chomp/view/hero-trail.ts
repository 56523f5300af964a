import { Vector3, type Mesh } from 'three';
import fragmentShader from '../../../../shaders/games/chomp/trail.frag?raw';
import type { Point } from '../../../sim/math';
import { Trail } from '../../../render/effects/trail';
import { FIELD, offset } from '../rules/board';
import type { SceneBuilder } from './scene-builder';

const RIBBON = { radius: 0.7, seconds: 0.75, height: 0.6 };

/** The hero's trail. It is laid on an endless plane, and shown through every edge that it crosses. */
export class HeroTrail {
  private readonly trail: Trail;
  private readonly copies: Mesh[];
  private unwrapped = new Vector3();

  constructor(builder: SceneBuilder) {
    const { uniforms, defines, fragmentShader: whole } = builder.material({ fragmentShader });
    this.trail = new Trail(RIBBON.radius, RIBBON.seconds, {
      uniforms,
      defines,
      fragmentShader: whole,
    });
    this.copies = Array.from({ length: 4 }, () => this.trail.mesh.clone());
    builder.scene.add(...this.copies);
  }

  cut(): void {
    this.unwrapped = new Vector3();
  }

  follow(at: Point, time: number): void {
    const { unwrapped } = this;
    const moved = offset(unwrapped, at);
    unwrapped.set(unwrapped.x + moved.x, unwrapped.y + moved.y, RIBBON.height);
    this.trail.follow(unwrapped, unwrapped, time);
    for (const [index, copy] of this.copies.entries()) {
      copy.position.x = at.x - unwrapped.x - Math.sign(at.x) * (index % 2) * FIELD.width;
      copy.position.y = at.y - unwrapped.y - Math.sign(at.y) * Math.floor(index / 2) * FIELD.height;
    }
  }
}
