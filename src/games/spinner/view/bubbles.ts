// Where each bubble is drawn: in a blob, in flight, falling, popping, swimming off, or waiting in the gun.
import { MathUtils } from 'three';
import { itemAt } from '../../../sim/data';
import { clamp, length, lerp, type Point } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { popDelay } from '../chain';
import type { Blob } from '../rules/blob';
import type { Moving } from '../rules/bubbles';
import type { SpinnerEvent } from '../rules/events';
import { cellX, cellY } from '../rules/grid';
import { isInFlourish } from '../rules/rounds';
import { GUN, RACK } from '../rules/tank';
import type { BubbleInstance, BubbleMesh } from './bubble-mesh';
import type { Marks } from './marks';
import { BUBBLE_TINTS } from './palette';
import { BREECH_Z } from './turret';
import { blobAngle, secondsBehind, type Moment } from './scene-builder';

const POP_SECONDS = 0.3;
const SETTLE_SECONDS = 0.07;
const RELOAD_SECONDS = 0.17;
const RECOLOUR_SECONDS = 0.6;
const STREAK_SECONDS = 0.11;
const FADED_SPEED = 6;
const RACK_SIZE = 0.86;
/** A blob is a lens: this far forward at its hub, and level at this radius. */
const BULGE = { height: 1.5, radius: 6.4 };
/** A new blob grows outward from the hub, once the last one has had time to pop. */
const UNFURL = { after: 0.5, perBubble: 0.12, seconds: 0.4 };
/** A freed creature swells, and makes for the surface in strokes. */
const SWIM = { seconds: 1.7, size: 2, rise: 3.2, strokes: 9 };

interface Hit extends Point {
  time: number;
  strength: number;
  id: number;
  /** From the cell to where the bubble touched. */
  slip: Point;
}

/** A bubble that has left the rules. It is carried on from `hitAt`, and its end begins at `endsAt`. */
type Leaving = Moving & { hitAt: number; endsAt: number };
type Mutable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };

/** From 0 to 1, with a swell past 1 on the way. */
function spring(share: number): number {
  const remaining = 1 - clamp(share, 0, 1);
  return 1 - remaining * remaining * (1 - 2.7 * (1 - remaining));
}

export class Bubbles {
  private hits: Hit[] = [];
  private popping: Leaving[] = [];
  private swimming: Leaving[] = [];
  /** Filled in for one bubble after another, so that a frame leaves no garbage. */
  private readonly instance: Mutable<BubbleInstance> = {
    x: 0,
    y: 0,
    z: 0,
    size: 1,
    colour: 0,
    type: 'plain',
    id: 0,
    lean: 0,
    popped: 0,
    wobble: 0,
    bulge: 0,
    isBacked: false,
  };

  constructor(
    private readonly mesh: BubbleMesh,
    private readonly marks: Marks,
  ) {}

  react({ type, x, y, strength, bubbles }: SpinnerEvent, time: number): void {
    const leaving = (kept: Leaving[], seconds: number): Leaving[] => [
      ...kept.filter(({ endsAt }) => time < endsAt + seconds),
      ...bubbles.map((bubble, place) => {
        const delay = type === 'pop' ? popDelay(place, bubbles.length) : 0;
        return { ...bubble, hitAt: time, endsAt: time + delay };
      }),
    ];
    if (type === 'stick' || type === 'blast') {
      const cell = itemAt(bubbles, 0);
      const slip = { x: x - cell.x, y: y - cell.y };
      const hit = {
        x,
        y,
        time,
        strength: type === 'blast' ? 3 : 1 + 0.4 * strength,
        id: cell.id,
        slip,
      };
      this.hits = [hit, ...this.hits].slice(0, this.mesh.hits.length);
    }
    if (type === 'pop' || type === 'blast' || type === 'thaw' || type === 'free')
      this.popping = leaving(this.popping, POP_SECONDS);
    if (type === 'free') this.swimming = leaving(this.swimming, SWIM.seconds);
    if (type === 'undo') this.reset();
  }

  reset(): void {
    this.hits = [];
    this.popping = [];
    this.swimming = [];
  }

  draw(moment: Moment): void {
    for (const [index, uniform] of this.mesh.hits.entries()) {
      const hit = this.hits[index];
      if (hit) uniform.set(hit.x, hit.y, moment.time - hit.time, hit.strength);
      else uniform.w = 0;
    }
    for (const blob of moment.state.blobs) this.drawBlob(blob, moment);
    this.drawPopping(moment);
    this.drawFlying(moment);
    this.drawSwimming(moment);
    this.drawGun(moment);
  }

  /** One that stands still on the frame. */
  drawWaiting(x: number, y: number, colour: number, size: number, flare = 0): void {
    const instance = this.begin(x, y, { colour, type: 'plain', id: 0 });
    instance.z = BREECH_Z;
    instance.size = size;
    instance.popped = -flare;
    instance.lean = 6 * flare;
    this.mesh.add(instance);
  }

  private begin(
    x: number,
    y: number,
    bubble: Pick<BubbleInstance, 'colour' | 'type' | 'id'>,
  ): typeof this.instance {
    const { instance } = this;
    instance.x = x;
    instance.y = y;
    instance.colour = bubble.colour;
    instance.type = bubble.type;
    instance.id = bubble.id;
    instance.size = 1;
    instance.z = instance.lean = instance.popped = instance.wobble = instance.bulge = 0;
    instance.isBacked = false;
    return instance;
  }

  /** All that is in the water follows the blobs' bulge, so that nothing jumps as it joins or leaves one. */
  private addInWater({ state: { blobs } }: Moment): void {
    const { instance } = this;
    instance.bulge = 0;
    for (let index = 0; index < blobs.length; index++) {
      const { x, y } = itemAt(blobs, index);
      const share = ((instance.x - x) ** 2 + (instance.y - y) ** 2) / BULGE.radius ** 2;
      instance.bulge = Math.max(instance.bulge, BULGE.height * (1 - share));
    }
    this.mesh.add(instance);
  }

  private drawBlob(blob: Blob, moment: Moment): void {
    const { state, time } = moment;
    const { instance } = this;
    const angle = blobAngle(moment) * blob.gearing;
    const cosine = Math.cos(angle);
    const sine = Math.sin(angle);
    const drag = Math.atan(blob.spin * 0.3);
    const isUnfurling = isInFlourish(state);
    const unfurled = (state.tick - state.roundStartedAt) * TICK_SECONDS - UNFURL.after;
    const flare = -0.6 * moment.flash('repaint', 0.3) - 0.3 * moment.flash('undo', 0.25);
    for (let index = 0; index < blob.bubbles.length; index++) {
      const bubble = itemAt(blob.bubbles, index);
      this.begin(0, 0, bubble);
      instance.x = blob.x + cellX(bubble) * cosine - cellY(bubble) * sine;
      instance.y = blob.y + cellX(bubble) * sine + cellY(bubble) * cosine;
      instance.popped = flare;
      instance.wobble = 1;
      instance.isBacked = true;
      if (isUnfurling) {
        const delay = length(instance.x, instance.y) * UNFURL.perBubble;
        instance.size = spring((unfurled - delay) / UNFURL.seconds);
        // Bright bubbles would flicker as the blob twirls, so each lights up as it settles.
        instance.wobble = MathUtils.smoothstep(unfurled - delay, 0, 1.5 * UNFURL.seconds) - 1;
      }
      this.settle(bubble.id, moment);
      // Symbols stay upright, so that they read at any angle, and the spin drags them a little.
      instance.lean = drag + 0.07 * Math.sin(time * 1.3 + bubble.id);
      if (bubble.type === 'creature') instance.lean += 0.3 * Math.sin(time * 3 + bubble.id);
      if (bubble.type === 'stone') instance.lean = angle;
      this.addInWater(moment);
    }
  }

  /** A bubble that has just stuck slides into its cell. */
  private settle(id: number, { time }: Moment): void {
    for (let index = 0; index < this.hits.length; index++) {
      const hit = itemAt(this.hits, index);
      if (hit.id !== id) continue;
      const unsettled = clamp(1 - (time - hit.time) / SETTLE_SECONDS, 0, 1);
      this.instance.x += hit.slip.x * unsettled;
      this.instance.y += hit.slip.y * unsettled;
    }
  }

  private drawPopping(moment: Moment): void {
    const { time } = moment;
    for (const bubble of this.popping) {
      const { x, y, vx, vy, hitAt, endsAt } = bubble;
      const popped = (time - endsAt) / POP_SECONDS;
      if (popped >= 1) continue;
      const carried = Math.min(time, endsAt) - hitAt;
      const instance = this.begin(x + vx * carried, y + vy * carried, bubble);
      instance.popped = popped > 0 ? popped : -Math.max(0.1, 1 + popped * 3);
      instance.wobble = 1;
      instance.isBacked = popped <= 0;
      this.addInWater(moment);
    }
  }

  private drawSwimming({ time }: Moment): void {
    for (const bubble of this.swimming) {
      const age = time - bubble.hitAt;
      if (age >= SWIM.seconds) continue;
      const stroke = Math.sin(age * SWIM.strokes + bubble.id);
      const risen = age * age * SWIM.rise + 0.25 * stroke * age;
      const instance = this.begin(bubble.x * (1 + 0.3 * age), bubble.y + risen, bubble);
      instance.type = 'swimmer';
      instance.size = lerp(1, SWIM.size, spring(age / 0.4));
      instance.lean = 0.3 * stroke;
      instance.wobble = -MathUtils.smoothstep(age, 0.7 * SWIM.seconds, SWIM.seconds);
      instance.bulge = BULGE.height + 0.5;
      this.mesh.add(instance);
    }
  }

  private drawFlying(moment: Moment): void {
    const { state, time } = moment;
    // The rules stop with the game, and what they leave in the water pops.
    const shattered = state.outcome ? Math.min(moment.since('lost'), 1) / POP_SECONDS : 0;
    const behind = secondsBehind(moment.frame);
    for (const bubble of state.falling) {
      const { x, y, vx, vy, id, type } = bubble;
      const instance = this.begin(x - vx * behind, y - vy * behind, bubble);
      if (type === 'pearl') instance.size = 1.25;
      else if (shattered >= 1) continue;
      else {
        instance.lean = Math.sin(time * 5 + id) * Math.min(1, Math.hypot(vx, vy) / 5);
        instance.popped = shattered;
        instance.wobble = -Math.min(1, Math.hypot(vx, vy) / FADED_SPEED);
      }
      this.addInWater(moment);
    }
    if (shattered >= 1) return;
    for (const flyer of state.flyers) {
      const { x, y, vx, vy, colour, age, kind } = flyer;
      const flown = age > 0 ? behind : 0;
      const instance = this.begin(x - vx * flown, y - vy * flown, flyer);
      instance.popped = shattered;
      if (kind === 'incoming') {
        // It swells in front of its port, and drops into the plane of play as it leaves.
        instance.z = 0.6 * (1 - MathUtils.smoothstep(age, 0, 20));
        instance.size = spring(1 + (age * TICK_SECONDS + 0.1) / 0.4);
      }
      this.addInWater(moment);
      if (age <= 0) continue;
      const tail = { x: -vx * STREAK_SECONDS, y: -vy * STREAK_SECONDS };
      this.marks
        .pen(itemAt(BUBBLE_TINTS, colour), 1.1, 0.05)
        .draw('STREAK', instance.x, instance.y, 0.6, tail);
    }
  }

  /** After a shot or a swap the new bubble rolls in from the rack. One that is recoloured grows afresh. */
  private drawGun(moment: Moment): void {
    const { gun } = moment.state;
    const fired = moment.flash('fire', RELOAD_SECONDS);
    const swapped = moment.flash('swap', RELOAD_SECONDS);
    this.drawOnRail(gun.next, 1 - swapped, 0.5, 1 - fired, moment.since('recolour', 1));
    this.drawOnRail(gun.loaded, Math.max(fired, swapped), -0.5, 1, moment.since('recolour', 0));
  }

  /** `share` runs from the gun to the rack, along a path that bows by `bow`. */
  private drawOnRail(
    colour: number,
    share: number,
    bow: number,
    size: number,
    sinceRecolour: number,
  ): void {
    const y = lerp(GUN.y, RACK.y, share) + bow * Math.sin(share * Math.PI);
    const grown = Math.min(1, sinceRecolour / RECOLOUR_SECONDS);
    const swell = spring(grown * 2) * (1 + 0.6 * Math.sin(grown * Math.PI));
    const scale = lerp(1.08, RACK_SIZE, share) * size * swell;
    this.drawWaiting(lerp(GUN.x, RACK.x, share), y, colour, scale, (1 - grown) ** 2);
  }
}
