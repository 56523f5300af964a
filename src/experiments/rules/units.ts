// Figures as the player reads them.
import type { Rules } from '../../sim/rules';
import type { ConditionOf } from './schema';

export type Quantity = ConditionOf<'measure'>['of'];

export interface Unit {
  name: string;
  /** How many of it there are in one of the file's own. */
  scale: number;
}

export type Units = Readonly<Record<Quantity, Unit>>;

/** In metres. Lengths in a smaller field read better in centimetres. */
const SMALL_FIELD = 2;

export function unitsOf({ field }: Rules, lengthUnit: string): Units {
  const isSmall = lengthUnit === 'm' && field.height < SMALL_FIELD;
  const length = isSmall ? { name: 'cm', scale: 100 } : { name: lengthUnit, scale: 1 };
  const speed = { name: `${lengthUnit}/s`, scale: 1 };
  return {
    x: length,
    y: length,
    vx: speed,
    vy: speed,
    speed,
    seconds: { name: 's', scale: 1 },
    angle: { name: '°', scale: 1 },
  };
}

/** A ratio has no unit, and a sign takes no space. */
export function withUnit(digits: number, unit: string): string {
  if (unit === 'ratio') return `${digits}`;
  return /^\p{L}/u.test(unit) ? `${digits} ${unit}` : `${digits}${unit.replace(/^1\//, '/')}`;
}

/** To two significant figures and at most two decimals, such as "4.2 cm". */
export function figure(value: number, { name, scale }: Unit): string {
  const size = Math.abs(value * scale);
  const rounded = size >= 100 ? Math.round(size) : Number(size.toPrecision(2));
  return withUnit(Number(rounded.toFixed(2)), name);
}

/** The same, but a miss is never rounded away to nothing. */
export function missOf(value: number, unit: Unit): string {
  return figure(Math.max(value, 0.01 / unit.scale), unit);
}
