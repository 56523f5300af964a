// A table as the rules use it: what `build.ts` makes of a file. Lengths are the field's metres.
// None of it changes in play, and none of it is part of a run's state.
import type { Knobs } from '../../../../sim/knobs';
import type { Point } from '../../../../sim/math';
import type { TickContext } from '../../../../sim/rules';
import type { Shape as Sketch } from '../../../../sim/shapes';
import type { PinballEvent } from '../events';
import type { Knob } from '../knobs';
import type { Shape } from '../physics/shapes';
import type { SurfaceName } from '../physics/surfaces';
import type { Ball, Kicker, PinballState } from '../state';
import type { Side } from './cabinet';
import type { Grid } from './grid';
import type { RampPoint } from './ramp-path';
import type { Award, BonusItem, TableRules } from './rules-schema';

export interface Tick extends TickContext<PinballState, PinballEvent, Knob> {
  table: Table;
}

/** What a ball has touched. */
export interface Solid {
  /** Its part's id, and that part's place among those of its kind. */
  id: string;
  index: number;
  surface: SurfaceName;
  /** A ball that is already in it goes on through. */
  isOneWay?: boolean;
  /** While this kind of kicker is dead, it is a plain wall. */
  kicker?: Kicker;
  isPresent?(state: PinballState): boolean;
  /** In place of a plain knock. The solver has already bounced the ball. */
  onHit?(tick: Tick, ball: Ball, speed: number): void;
}

export interface Collider {
  shape: Shape;
  solid: Solid;
}

/** Notices a ball on the playfield, and is not solid. */
export interface Sensor {
  sketch: Sketch;
  /** `was` is where the ball began the tick. */
  sense(tick: Tick, ball: Ball, was: Point): void;
}

export interface Flipper {
  id: string;
  index: number;
  pivot: Point;
  /** A left flipper points right, and turns anticlockwise to shoot. */
  side: Side;
  button: 'left' | 'right';
  /** From the pivot to the centre of the tip. */
  length: number;
  /** A ball whose centre is farther than this from the pivot cannot touch it. */
  reach: number;
  /** Above level, in radians. */
  restLift: number;
  raisedLift: number;
}

export interface Saucer extends Point {
  id: string;
  index: number;
  /** The velocity of its kick. Null aims at a main flipper. */
  kick: Point | null;
  /** Which one. Without it, either. */
  feeds?: Flipper['button'];
}

export interface Ramp {
  id: string;
  index: number;
  path: readonly RampPoint[];
  /** How far along it its top is. Past that the ball can only go on. */
  crest: number;
  /** How far up the table a ball would have to roll for the energy that it has there. */
  summit: number;
  score: number;
}

interface Spinner extends Point {
  id: string;
  index: number;
  score: number;
}

interface DropTarget extends Point {
  id: string;
  /** A ball whose centre is farther than this from its middle is clear of it. */
  reach: number;
  /** The indices of the drop targets that rise together with it. */
  bank: number[];
}

export interface Captive extends Point {
  id: string;
  index: number;
  /** The unit vector up its lane, and how far that way its target is. */
  axis: Point;
  reach: number;
  score: number;
}

/** A part that a light switches on. */
interface Switched extends Point {
  id: string;
  index: number;
  when?: string;
}

export interface Magnet extends Switched {
  radius: number;
  strength: number;
  score: number;
  /** For how many ticks it holds a ball. One that only bends has 0. */
  hold: number;
  /** The velocity of its throw. Null just lets go. */
  kick: Point | null;
}

export interface Disc extends Switched {
  radius: number;
  /** 1 is anticlockwise, and -1 clockwise. */
  way: number;
  /** Gravity into the playfield, as a multiple of gravity down it. */
  weight: number;
}

interface Diverter extends Switched {
  /** The blade's shapes at each step of its swing. */
  poses: Shape[][];
}

/** Whatever a rule can ask the player to make: a part, or a shot, group, sequence or counter. */
export interface Shot {
  id: string;
  /** As in "Shoot the …". */
  name: string;
  /** Where the player is pointed to, in the file's millimetres. */
  pointer: Point;
  /** The ids whose events count as making it, its own included. */
  madeBy: ReadonlySet<string>;
  /** The ids of the parts that bring it nearer. */
  parts: readonly string[];
  award?: Award;
}

export interface Table {
  colliders: Grid<Collider>;
  sensors: Grid<Sensor>;
  /** Each of these lists is indexed as events and the state are. */
  flippers: Flipper[];
  saucers: Saucer[];
  ramps: Ramp[];
  spinners: Spinner[];
  dropTargets: DropTarget[];
  kickbacks: Point[];
  captives: Captive[];
  magnets: Magnet[];
  discs: Disc[];
  diverters: Diverter[];
  /** Their ids. */
  orbits: string[];
  /** The lowest flipper of each side, the left one first. */
  mainFlippers: Flipper[];
  /** How many entries the state's `hitAt` has. */
  targetCount: number;
  shots: Map<string, Shot>;
  /** Each light's place in the rules, by its id. */
  lightPlaces: Map<string, number>;
  /** With this table's own defaults. */
  knobs: Knobs<Knob>;
  rules: TableRules;
  bonusItems: BonusItem[];
}
