import { Color, Vector3, type Vector3Like } from 'three';
import { itemAt } from '../../../../sim/data';
import { INKS } from '../palette';
import type { SceneBuilder } from '../scene-builder';
import type { Debris } from './debris';
import type { Glows } from './glows';

interface Flare {
  at: Vector3;
  colour: Color;
  isRing: boolean;
  radius: number;
  bornAt: number;
  seconds: number;
  strength: number;
}

const CAPACITY = 64;
/** Flashes this recent and near halve the next one, once their radii add up to this. */
const CROWD = { seconds: 1, reach: 7, radii: 4.5 };
/** A flash's light stands in front of it, so that it reaches the faces that the camera sees. */
const LIGHT_OFFSET = new Vector3(0, 0, 1.2);

/** Flashes, shock rings and fireballs, which play out by themselves. `time` may be in the future. */
export class Explosions {
  private readonly flares: Flare[] = Array.from({ length: CAPACITY }, () => ({
    at: new Vector3(),
    colour: new Color(),
    isRing: false,
    radius: 0.5,
    bornAt: -Infinity,
    seconds: 0.5,
    strength: 0.5,
  }));
  private next = 0;

  constructor(
    builder: SceneBuilder,
    glows: Glows,
    private readonly debris: Debris,
  ) {
    const lamp = new Vector3();
    builder.animate(({ time }) => {
      for (const flare of this.flares) {
        const spent = (time - flare.bornAt) / flare.seconds;
        if (spent < 0 || spent >= 1) continue;
        const { at, colour, radius } = flare;
        const left = (1 - spent) ** 2;
        const level = flare.strength * left;
        if (flare.isRing)
          glows.ring(
            at,
            radius * (1 - 0.85 * left * (1 - spent)),
            colour,
            (1.8 * level) / (1 + radius / 6),
          );
        else {
          glows.soft(at, radius, colour, 2 * level * left);
          builder.lights.add(
            lamp.addVectors(at, LIGHT_OFFSET),
            1 + 1.5 * radius,
            colour,
            3.2 * level,
          );
        }
      }
    });
    builder.resets.push(() => {
      for (const flare of this.flares) flare.bornAt = -Infinity;
    });
  }

  /** A glow that lights its surroundings. */
  flash(at: Vector3Like, time: number, radius: number, colour: Color, seconds = 0.35): void {
    this.add(at, time, radius, colour, seconds).isRing = false;
  }

  ring(at: Vector3Like, time: number, radius: number, colour: Color, seconds = 0.45): void {
    this.add(at, time, radius, colour, seconds).isRing = true;
  }

  /** Fire that billows to `radius`, with sparks and a flash. A boss's part is about 3. */
  fireball(at: Vector3Like, time: number, radius: number): void {
    const { debris } = this;
    const seconds = 0.45 + 0.22 * radius;
    const calm = radius > 3 ? 1 : 0.35 + 0.65 * this.calmAt(at, time);
    const count = calm * (22 * radius + 32 * radius * radius);
    debris.burst(at, time, {
      matter: 'fire',
      count,
      speed: 5.6 * radius,
      size: 0.3 + 0.1 * radius,
      seconds,
      radius: radius / 4,
    });
    debris.burst(
      at,
      time,
      { matter: 'spark', count: 10 * radius * calm, speed: 10 + 7 * radius, size: 0.06, seconds },
      INKS.spark,
    );
    if (radius * calm > 1.5)
      debris.burst(at, time, {
        matter: 'fire',
        count: 36 * radius,
        speed: 13.5 * radius,
        size: 0.2 + 0.12 * radius,
        seconds,
        jets: 9,
      });
    this.flash(at, time, 1.2 * radius, INKS.fire, seconds);
  }

  /** From 1 down to 0, as more flashes have just been near a place. A run of them would flicker. */
  calmAt(at: Vector3Like, time: number): number {
    let recent = 0;
    for (const flare of this.flares) {
      const age = time - flare.bornAt;
      if (!flare.isRing && age > 0 && age < CROWD.seconds && flare.at.distanceTo(at) < CROWD.reach)
        recent += flare.radius;
    }
    return 1 / (1 + (recent / CROWD.radii) ** 2);
  }

  private add(
    at: Vector3Like,
    time: number,
    radius: number,
    colour: Color,
    seconds: number,
  ): Flare {
    const strength = this.calmAt(at, time);
    const flare = itemAt(this.flares, this.next++ % CAPACITY);
    flare.at.copy(at);
    flare.colour.copy(colour);
    flare.radius = radius;
    flare.bornAt = time;
    flare.seconds = seconds;
    flare.strength = strength;
    return flare;
  }
}
