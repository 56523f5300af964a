import { Vector3, type Color } from 'three';
import { itemAt } from '../../../../../sim/data';
import { TAU } from '../../../../../sim/math';
import type { Pens } from './pens';
import type { SpriteShape } from './sprites';

/** Sprites that fly apart and shrink. A single one stays where it is. */
export interface Scatter {
  shape: SpriteShape;
  ink: Color;
  count: number;
  size: number;
  /** In metres: how far they spread, and how far they rise. */
  spread?: number;
  rise?: number;
  seconds: number;
}

const CAPACITY = 32;
/** Stars start this share of the way out, so that they never cover a face. */
const CLEARING = 0.5;
const AT = new Vector3();

/** The latest scatters. Dust spreads over the floor, and the rest across the picture. */
export class Scatters {
  private readonly slots = Array.from({ length: CAPACITY }, () => ({
    scatter: null as Scatter | null,
    at: new Vector3(),
    time: 0,
    scale: 1,
  }));
  private next = 0;

  add(scatter: Scatter, at: Vector3, time: number, scale: number): void {
    const slot = itemAt(this.slots, this.next++ % CAPACITY);
    Object.assign(slot, { scatter, time, scale }).at.copy(at);
  }

  draw({ air, top }: Pens, now: number): void {
    for (const { scatter, at, time, scale } of this.slots) {
      if (!scatter || now < time || now >= time + scatter.seconds) continue;
      const { shape, ink, count, size, spread = 0, rise = 0, seconds } = scatter;
      const share = (now - time) / seconds;
      const flown = 1 - (1 - share) ** 3;
      const width = size * scale * Math.min(1, 0.6 + share * 4) * (1 - share ** 2);
      air.ink(ink, 1, 0.6 * (1 - share));
      top.ink(ink, 1.4, 1);
      for (let index = 0; index < count; index++) {
        const angle = at.x * 7 + (index * TAU) / count;
        const reach = spread * scale * (1 - 0.25 * (index % 2));
        const x = reach * Math.cos(angle);
        const y = reach * Math.sin(angle);
        const out = CLEARING + (1 - CLEARING) * flown;
        if (shape === 'PUFF')
          air.put(shape, AT.set(x, y, rise).multiplyScalar(flown).add(at), width, 0, size / 2);
        else top.put(shape, at, width, x * out, y * out + rise * flown, reach && angle + 4 * share);
      }
    }
  }

  reset(): void {
    for (const slot of this.slots) slot.scatter = null;
  }
}
