// What a recording says about itself. It is checked here for its shape alone, so that it opens under any rules.
import * as v from 'valibot';
import { describe } from '../sim/checks';
import { MAX_SEED } from '../sim/random';
import { TICKS_PER_SECOND } from '../sim/time';
import { formatDuration } from '../platform/format';
import { damaged } from './armour';
import { LONGEST_HOURS, MOST_TICKS } from './limits';
import type { Recording } from './recording';

export type Header = Omit<Recording, 'changes' | 'scores' | 'trace'>;

const LONGEST_NAME = 100;
/** Far deeper than any stage's file, and far short of what would overflow the stack when it is hashed. */
const DEEPEST_FILE = 20;

const NameSchema = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
const NumberSchema = v.pipe(v.number(), v.finite());
export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

function isShallow(data: unknown, depth = DEEPEST_FILE): boolean {
  if (typeof data !== 'object' || data === null) return true;
  return depth > 0 && Object.values(data).every((inner) => isShallow(inner, depth - 1));
}

const HeaderSchema = v.object({
  game: NameSchema,
  rulesVersion: CountSchema,
  stage: v.nullable(
    v.object({
      id: v.nullable(NameSchema),
      hash: NameSchema,
      file: v.optional(v.custom<object>((file) => file instanceof Object && isShallow(file))),
    }),
  ),
  setup: v.object({
    seed: v.pipe(CountSchema, v.maxValue(MAX_SEED)),
    mode: NameSchema,
    tuning: v.record(NameSchema, NumberSchema),
    loadout: v.array(NameSchema),
    players: v.optional(v.pipe(CountSchema, v.minValue(2))),
  }),
  ticks: CountSchema,
  result: v.object({
    score: NumberSchema,
    against: v.optional(NumberSchema),
    outcome: v.nullable(v.picklist(['won', 'lost'])),
    hash: NameSchema,
  }),
});

/** Throws an error that names the first field that is wrong. */
export function parsed<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const field = describe(v.getDotPath(issue) ?? 'description');
  throw damaged(
    issue.input === undefined
      ? `it has no ${field}`
      : `${field} cannot be ${describe(issue.input)}`,
  );
}

/** It leaves out any other field. */
export function readHeader(data: unknown): Header {
  const header = parsed(HeaderSchema, data);
  if (header.ticks > MOST_TICKS)
    throw new Error(
      `The recording lasts ${formatDuration(header.ticks / TICKS_PER_SECOND)}, and the limit is ${LONGEST_HOURS} hours.`,
    );
  return header;
}

export function joined(header: Header, contents: Omit<Recording, keyof Header>): Recording {
  const last = contents.changes.at(-1)?.tick ?? -1;
  if (last >= header.ticks)
    throw damaged(`it has a change at tick ${last}, and ends at tick ${header.ticks}`);
  return { ...header, ...contents };
}
