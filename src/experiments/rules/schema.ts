// The format of an experiment's file. Places and velocities are those of `rules.bodies`, and times are
// seconds from the frozen moment.
import * as v from 'valibot';
import { MAX_SEED } from '../../sim/random';
import { choice, list, number, text, whole } from '../../sim/schema';

const LONGEST_PLAY = 20;
const LONGEST_LEAD_IN = 30;

const NUMBER = v.number('a number');
const SIZE = number(0.0001, 1000);
const FLAG = v.optional(v.boolean('true or false'), false);
const ID = text(40);
const LABEL = v.optional(text(24));
const PLACE = { x: NUMBER, y: NUMBER };
const POINT = v.strictObject(PLACE);
const MOTION = { ...PLACE, vx: v.optional(NUMBER, 0), vy: v.optional(NUMBER, 0) };
const NTH = v.optional(whole(1, 100), 1);

const Moment = v.strictObject({
  mode: v.optional(ID),
  /** A stage's id, or a whole stage file. */
  stage: v.optional(v.union([ID, v.looseObject({})], 'the id of a stage, or a stage file')),
  seed: v.optional(whole(0, MAX_SEED), 1),
  tuning: v.optional(v.record(v.string(), NUMBER, 'an object'), {}),
  /** Seconds that are played first. */
  leadIn: v.optional(number(0, LONGEST_LEAD_IN), 0),
  place: v.optional(list(v.strictObject({ body: ID, ...MOTION }), 0, 40), []),
  add: v.optional(list(v.strictObject({ kind: ID, name: v.optional(ID), ...MOTION }), 0, 40), []),
});

/** Before 0 it is in the lead-in. With no `seconds` it lasts to the end. */
const Gesture = v.strictObject({
  at: number(-LONGEST_LEAD_IN, LONGEST_PLAY),
  seconds: v.optional(number(0.005, LONGEST_LEAD_IN + LONGEST_PLAY)),
  player: v.optional(whole(1, 2), 1),
  hold: v.optional(ID),
  stick: v.optional(v.strictObject({ x: number(-1, 1), y: number(-1, 1) })),
  pointer: v.optional(POINT),
});

const FreedKnob = v.strictObject({ knob: ID, min: NUMBER, max: NUMBER, start: NUMBER });

const When = v.variant('kind', [
  v.strictObject({ kind: v.literal('peak'), nth: NTH }),
  v.strictObject({ kind: v.literal('event'), event: ID, nth: NTH }),
  v.strictObject({
    kind: v.literal('crossing'),
    going: choice('left', 'right', 'up', 'down'),
    line: NUMBER,
    nth: NTH,
  }),
  v.strictObject({ kind: v.literal('time'), seconds: number(0.01, LONGEST_PLAY) }),
  v.strictObject({ kind: v.literal('rest') }),
]);

const Condition = v.variant('kind', [
  v.pipe(
    v.strictObject({
      kind: v.literal('measure'),
      body: ID,
      when: When,
      of: choice('x', 'y', 'vx', 'vy', 'speed', 'seconds', 'angle'),
      min: v.optional(NUMBER),
      max: v.optional(NUMBER),
      /** Opens the reason for a miss, such as "Peaked". */
      say: text(40),
      /** They end it, for too little and too much, in place of the usual words. */
      under: v.optional(text(40)),
      over: v.optional(text(40)),
      /** The reason if `when` never comes. */
      never: v.optional(text(60)),
      label: LABEL,
    }),
    v.check(
      ({ min = -Infinity, max = Infinity }) => min < max && Math.min(-min, max) < Infinity,
      'a measure with a "min", a "max", or a "min" below a "max"',
    ),
  ),
  v.strictObject({
    kind: v.literal('reach'),
    body: ID,
    ...PLACE,
    radius: SIZE,
    /** Whether it must also stop there. */
    rests: FLAG,
    say: v.optional(text(40), 'Passed'),
    label: LABEL,
  }),
  v.strictObject({
    kind: v.literal('count'),
    event: ID,
    times: NTH,
    /** With one time, the whole reason. With more, it follows "Only 2 of 3". */
    say: text(60),
    /** A body whose nearest approach to a place the reason then gives. */
    aim: v.optional(v.strictObject({ body: ID, ...PLACE })),
  }),
  v.strictObject({
    kind: v.literal('avoid'),
    event: ID,
    /** Otherwise it need only hold until the rest of the goal is met. */
    toTheEnd: FLAG,
    say: text(60),
  }),
]);

const MARKED = { label: LABEL, tone: v.optional(choice('goal', 'danger', 'note'), 'goal') };
const Marker = v.variant('kind', [
  v.strictObject({ kind: v.literal('ring'), ...PLACE, radius: SIZE, ...MARKED }),
  v.strictObject({ kind: v.literal('box'), from: POINT, to: POINT, ...MARKED }),
  v.strictObject({ kind: v.literal('line'), from: POINT, to: POINT, ...MARKED }),
]);

const LIMITS = { silver: SIZE, gold: SIZE };
const Medals = v.pipe(
  v.variant('kind', [
    // `of` ends "Within 2 cm of …".
    v.strictObject({ kind: v.literal('precision'), of: v.optional(text(24)), ...LIMITS }),
    v.strictObject({ kind: v.literal('change'), knob: ID, ...LIMITS }),
  ]),
  v.check(({ silver, gold }) => gold < silver, 'limits with "gold" below "silver"'),
);

export const ExperimentSchema = v.strictObject({
  name: text(28),
  goal: text(90),
  moment: Moment,
  input: v.optional(list(Gesture, 0, 40), []),
  knobs: list(FreedKnob, 1, 3),
  seconds: number(0.1, LONGEST_PLAY),
  /** Seconds that it plays on before it gives a verdict, so that the outcome is seen. */
  followThrough: v.optional(number(0, 2), 0),
  /** The bodies whose paths are drawn. The first is the one that is graphed. */
  follow: list(v.strictObject({ body: ID, label: LABEL }), 1, 8),
  conditions: list(Condition, 1, 8),
  markers: v.optional(list(Marker, 0, 12), []),
  medals: Medals,
  /** Seconds of the predicted path that are shown. */
  prediction: number(0, LONGEST_PLAY),
  strobe: FLAG,
  graph: v.optional(choice('height', 'speed', 'energy')),
  tip: text(140),
  physics: text(200),
});

export type ExperimentFile = v.InferOutput<typeof ExperimentSchema>;
export type Gesture = v.InferOutput<typeof Gesture>;
export type When = v.InferOutput<typeof When>;
export type Condition = v.InferOutput<typeof Condition>;
export type ConditionOf<Kind extends Condition['kind']> = Extract<Condition, { kind: Kind }>;
export type Marker = v.InferOutput<typeof Marker>;
