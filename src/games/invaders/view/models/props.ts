// Small things in play.
import { Sculpture } from '../voxels/sculpture';

const FRAME = { colour: '#e8f0ff', glow: 0.25 };
const TINTED_LIGHT = { colour: '#ffffff', glow: 1.6, isTinted: true };

/** Nothing else is a crimson diamond with a white heart and outline, which read without the colour too. */
export function sculptBomb(): Sculpture {
  const white = { colour: '#ffd8dc', glow: 1.2 };
  const crimson = { colour: '#ff0020', glow: 0.8 };
  return new Sculpture(0.08, true).box([0, -0.48, -0.16], [0.48, 0.48, 0.16], (x, y, z) => {
    const steps = Math.round((x + Math.abs(y)) / 0.08);
    if (steps + Math.abs(z) / 0.08 > 6.1) return undefined;
    return steps < 2 || steps === 6 ? white : crimson;
  });
}

/** Its tip is at the origin, and it points up. */
export function sculptBolt(): Sculpture {
  const core = { colour: '#a0e8ff', glow: 2.6 };
  return new Sculpture(0.1, true)
    .box([0, -0.5, -0.1], [0.1, 0, 0.1], (_x, y) => (y > -0.25 ? core : TINTED_LIGHT))
    .box([0, -0.9, 0], [0, -0.6, 0], TINTED_LIGHT)
    .box([0, 0.1, 0], [0, 0.1, 0], core);
}

export function sculptCrate(): Sculpture {
  const panel = { colour: '#0c5070', glow: 0.4 };
  const round = { colour: '#ffd030', glow: 2.2 };
  return new Sculpture(0.11, true).box([0, -0.44, -0.44], [0.44, 0.44, 0.44], (x, y, z) => {
    if ([x, y, z].filter((along) => Math.abs(along) > 0.4).length > 1) return FRAME;
    return Math.abs(y) < 0.25 && Math.round(Math.min(x, Math.abs(z)) / 0.11) % 2 === 0
      ? round
      : panel;
  });
}

/** It hangs over the origin. */
export function sculptParachute(): Sculpture {
  const stripe = { colour: '#10b8e8', glow: 0.35 };
  return new Sculpture(0.14, true)
    .ball([0, 1.2, 0], [0.95, 0.75, 0.8], (x, y) =>
      y < 1.25 ? undefined : Math.round(x / 0.28) % 2 ? stripe : FRAME,
    )
    .tube([0.3, 0.5, 0, 0.84, 1.2, 0], 0, 0, { colour: '#8090b0' });
}

export function sculptCapsule(): Sculpture {
  const band = { ...FRAME, glow: 1.6 };
  const shell = { colour: '#ffffff', glow: 0.6, isTinted: true };
  return new Sculpture(0.11, true).ball(
    [0, 0, 0],
    [0.72, 0.42, 0.42],
    (x) => (x < 0.15 ? band : x < 0.28 ? FRAME : shell),
    2.6,
  );
}

/** A ring of radius 1, in six tinted arcs. */
export function sculptHalo(): Sculpture {
  return new Sculpture(0.07).box([-1.1, -1.1, 0], [1.1, 1.1, 0.07], (x, y) =>
    Math.abs(Math.hypot(x, y) - 1) < 0.05 && Math.sin(6 * Math.atan2(y, x)) > -0.7
      ? TINTED_LIGHT
      : undefined,
  );
}

/** Over the nose of a ship that has no ammo. */
export function sculptCross(): Sculpture {
  const paint = { colour: '#ffffff', glow: 1, isTinted: true };
  return new Sculpture(0.12, true).box([0, -0.36, 0], [0.36, 0.36, 0], (x, y) =>
    Math.abs(x - Math.abs(y)) < 0.01 ? paint : undefined,
  );
}
