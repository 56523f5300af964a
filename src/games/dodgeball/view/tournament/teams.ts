// How the two teams are named and pictured around the court.
import { Color } from 'three';
import type { CanvasPainter } from '../../../../render/modelling/canvas-painter';
import type { Point } from '../../../../sim/math';
import { isVersus, type Match } from '../../rules/tournament/plan';
import { paintFirefly } from '../emblem';
import { lookOf } from '../figure/looks';
import { GOLD } from '../palette';
import { paintMascot } from './mascot';

export interface Team {
  name: string;
  /** The sign of x on its half. */
  sign: number;
  shirt: string;
  trim: string;
  /** Bright enough for lamps, and never white. */
  light: string;
  /** About 2 × `size` across. */
  paintCrest(painter: CanvasPainter, centre: Point, size: number): void;
}

/** Part of the way from one colour to another, as paints mix. */
export function mixed(from: string, to: string, share: number): string {
  const paint = (colour: string): Color => new Color(colour).convertLinearToSRGB();
  return `#${paint(from).lerp(paint(to), share).convertSRGBToLinear().getHexString()}`;
}

export function teamsOf(match: Match): [Team, Team] {
  const { name, kit } = match;
  const { r, g, b } = new Color(kit.shirt);
  const colour = new Color(Math.min(r, g, b) > 0.7 ? kit.trim : kit.shirt);
  colour.multiplyScalar(1 / Math.max(0.01, ...colour));
  return [
    {
      name: isVersus(match) ? 'BLUE' : 'FIREFLIES',
      sign: -1,
      shirt: '#2466e8',
      trim: GOLD,
      light: '#2f8cff',
      paintCrest: paintFirefly,
    },
    {
      ...kit,
      name: name.toUpperCase(),
      sign: 1,
      light: `#${colour.getHexString()}`,
      paintCrest: (painter, centre, size) =>
        paintMascot(painter, lookOf(match, 1), centre, size * 0.6),
    },
  ];
}

export function championOf({ rivals }: Match): string | undefined {
  return rivals.find(({ name }) => name)?.name;
}

/** A seed for whatever differs from match to match. */
export function seedOf({ name }: Match): number {
  return [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
}

/** Lettering that shrinks to fit a width. */
export function paintFitted(
  painter: CanvasPainter,
  words: string,
  centre: Point,
  size: number,
  width: number,
  colour: string,
): void {
  const fitted = Math.min(size, width / painter.textWidth(words));
  painter.text(words, centre, fitted, { colour, stretch: (1.15 * size) / fitted });
}
