// Where each bubble is drawn: in the blob, in flight, falling, popping, or waiting in the gun.
import { MathUtils } from 'three';
import { itemAt } from '../../../sim/data';
import { clamp, length, lerp, type Point } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { popDelay } from '../chain';
import type { Moving } from '../rules/blob';
import type { SpinnerEvent } from '../rules/events';
import { cellX, cellY } from '../rules/grid';
import { isInFlourish } from '../rules/rounds';
import { GUN, RACK } from '../rules/tank';
import { BubbleMesh } from './bubble-mesh';
import type { Marks } from './marks';
import { BUBBLE_TINTS } from './palette';
import { BREECH_Z } from './turret';
import { blobAngle, type Moment, type SceneBuilder } from './scene-builder';

const POP_SECONDS = 0.2;
const SETTLE_SECONDS = 0.07;
const RELOAD_SECONDS = 0.17;
const STREAK_SECONDS = 0.11;
const FADED_SPEED = 4;
const RACK_SIZE = 0.86;
/** A new blob grows outward from the hub, once the last one has had time to pop. */
const UNFURL = { after: 0.5, perBubble: 0.12, seconds: 0.4 };

interface Hit extends Point {
  time: number;
  strength: number;
  id: number;
  /** From the cell to where the bubble touched. */
  slip: Point;
}

/** From 0 to 1, with a swell past 1 on the way. */
function spring(share: number): number {
  const remaining = 1 - clamp(share, 0, 1);
  return 1 - remaining * remaining * (1 - 2.7 * (1 - remaining));
}

export class Bubbles {
  private readonly mesh: BubbleMesh;
  private hits: Hit[] = [];
  private popping: (Moving & { hitAt: number; popsAt: number })[] = [];
  /** Filled in for one bubble after another, so that a frame leaves no garbage. */
  private readonly instance = {
    x: 0,
    y: 0,
    z: 0,
    size: 1,
    colour: 0,
    lean: 0,
    popped: 0,
    wobble: 0,
  };

  constructor(
    builder: SceneBuilder,
    private readonly marks: Marks,
  ) {
    this.mesh = new BubbleMesh(builder);
  }

  react({ type, x, y, strength, bubbles }: SpinnerEvent, time: number): void {
    if (type === 'stick') {
      const cell = itemAt(bubbles, 0);
      const slip = { x: x - cell.x, y: y - cell.y };
      const hit = { x, y, time, strength: 1 + 0.4 * strength, id: cell.id, slip };
      this.hits = [hit, ...this.hits].slice(0, this.mesh.hits.length);
    } else if (type === 'pop') {
      const chain = bubbles.map((bubble, place) => ({
        ...bubble,
        hitAt: time,
        popsAt: time + popDelay(place, bubbles.length),
      }));
      this.popping = [
        ...this.popping.filter(({ popsAt }) => time < popsAt + POP_SECONDS),
        ...chain,
      ];
    }
  }

  reset(): void {
    this.hits = [];
    this.popping = [];
  }

  draw(moment: Moment): void {
    for (const [index, uniform] of this.mesh.hits.entries()) {
      const hit = this.hits[index];
      if (hit) uniform.set(hit.x, hit.y, moment.time - hit.time, hit.strength);
      else uniform.w = 0;
    }
    this.drawBlob(moment);
    this.drawPopping(moment);
    this.drawFlying(moment);
    this.drawGun(moment);
    this.mesh.commit();
  }

  private begin(x: number, y: number, colour: number): typeof this.instance {
    const { instance } = this;
    instance.x = x;
    instance.y = y;
    instance.colour = colour;
    instance.size = 1;
    instance.z = instance.lean = instance.popped = instance.wobble = 0;
    return instance;
  }

  private drawBlob(moment: Moment): void {
    const { state, time } = moment;
    const angle = blobAngle(moment);
    const cosine = Math.cos(angle);
    const sine = Math.sin(angle);
    const drag = Math.atan(state.blob.spin * 0.3);
    const isUnfurling = isInFlourish(state);
    const unfurled = (state.tick - state.roundStartedAt) * TICK_SECONDS - UNFURL.after;
    const instance = this.begin(0, 0, 0);
    instance.popped = -0.6 * moment.flash('repaint', 0.3);
    instance.wobble = 1;
    for (const bubble of state.blob.bubbles) {
      instance.x = cellX(bubble) * cosine - cellY(bubble) * sine;
      instance.y = cellX(bubble) * sine + cellY(bubble) * cosine;
      instance.colour = bubble.colour;
      if (isUnfurling) {
        const delay = length(instance.x, instance.y) * UNFURL.perBubble;
        instance.size = spring((unfurled - delay) / UNFURL.seconds);
      }
      this.settle(bubble.id, moment);
      // Symbols stay upright, so that they read at any angle, and the spin drags them a little.
      instance.lean = drag + 0.07 * Math.sin(time * 1.3 + bubble.id);
      this.mesh.add(instance);
    }
  }

  /** A bubble that has just stuck slides into its cell. */
  private settle(id: number, { time }: Moment): void {
    for (const hit of this.hits) {
      if (hit.id !== id) continue;
      const unsettled = clamp(1 - (time - hit.time) / SETTLE_SECONDS, 0, 1);
      this.instance.x += hit.slip.x * unsettled;
      this.instance.y += hit.slip.y * unsettled;
    }
  }

  private drawPopping({ time }: Moment): void {
    for (const { x, y, vx, vy, colour, hitAt, popsAt } of this.popping) {
      const popped = (time - popsAt) / POP_SECONDS;
      if (popped >= 1) continue;
      const carried = Math.min(time, popsAt) - hitAt;
      const instance = this.begin(x + vx * carried, y + vy * carried, colour);
      instance.popped = popped > 0 ? popped : -Math.max(0.25, 1 + popped * 2);
      instance.wobble = 1;
      this.mesh.add(instance);
    }
  }

  private drawFlying(moment: Moment): void {
    const { state, frame, time } = moment;
    // The rules stop with the game, and what they leave in the water pops.
    const shattered = state.outcome ? moment.since('lost') / POP_SECONDS : 0;
    if (shattered >= 1) return;
    const behind = (1 - frame.blend) * TICK_SECONDS;
    for (const { x, y, vx, vy, colour, id } of state.falling) {
      const instance = this.begin(x - vx * behind, y - vy * behind, colour);
      instance.lean = Math.sin(time * 5 + id) * Math.min(1, Math.hypot(vx, vy) / 5);
      instance.popped = shattered;
      instance.wobble = -Math.min(1, Math.hypot(vx, vy) / FADED_SPEED);
      this.mesh.add(instance);
    }
    for (const { x, y, vx, vy, colour, age, kind } of state.flyers) {
      const flown = age > 0 ? behind : 0;
      const instance = this.begin(x - vx * flown, y - vy * flown, colour);
      instance.popped = shattered;
      if (kind === 'incoming') {
        // It swells in front of its port, and drops into the plane of play as it leaves.
        instance.z = 0.6 * (1 - MathUtils.smoothstep(age, 0, 20));
        instance.size = spring(1 + (age * TICK_SECONDS + 0.1) / 0.4);
      }
      this.mesh.add(instance);
      if (age <= 0) continue;
      const tail = { x: -vx * STREAK_SECONDS, y: -vy * STREAK_SECONDS };
      this.marks
        .pen(itemAt(BUBBLE_TINTS, colour), 1.1, 0.05)
        .draw('STREAK', instance.x, instance.y, 0.6, tail);
    }
  }

  /** After a shot or a swap the new bubble rolls in from the rack. */
  private drawGun(moment: Moment): void {
    const { gun } = moment.state;
    const fired = moment.flash('fire', RELOAD_SECONDS);
    const swapped = moment.flash('swap', RELOAD_SECONDS);
    this.drawOnRail(gun.next, 1 - swapped, 0.5, 1 - fired);
    this.drawOnRail(gun.loaded, Math.max(fired, swapped), -0.5, 1);
  }

  /** `share` runs from the gun to the rack, along a path that bows by `bow`. */
  private drawOnRail(colour: number, share: number, bow: number, size: number): void {
    const y = lerp(GUN.y, RACK.y, share) + bow * Math.sin(share * Math.PI);
    const instance = this.begin(lerp(GUN.x, RACK.x, share), y, colour);
    instance.z = BREECH_Z;
    instance.size = lerp(1.08, RACK_SIZE, share) * size;
    this.mesh.add(instance);
  }
}
