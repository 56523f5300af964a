// The table file, version 1. The reader, the types and the JSON Schema all come from this.
import * as v from 'valibot';
import { KNOBS } from '../knobs';
import { KINDS } from '../parts';
import { choice, list, NAME, number, PAIR, text } from './fields';
import { RulesSchema } from './rules-schema';

export const TABLE_VERSION = 1;
export const MOST_PARTS = 500;

export const PartSchema = v.variant(
  'kind',
  KINDS.map(({ schema }) => schema),
);

const SandboxSchema = v.strictObject({
  floor: v.optional(number(60, 800), 500),
  drop: v.optional(PAIR, [0, 900]),
});

const TuningSchema = v.strictObject(
  Object.fromEntries(
    Object.entries(KNOBS).map(([name, { min, max }]) => [name, v.optional(number(min, max))]),
  ),
);

export const TableSchema = v.strictObject({
  $schema: v.optional(text(500)),
  version: v.literal(TABLE_VERSION, String(TABLE_VERSION)),
  name: v.optional(NAME, 'Untitled'),
  summary: v.optional(text(200), 'A pinball table.'),
  theme: v.optional(choice('astro', 'boardwalk', 'foundry'), 'astro'),
  slope: v.optional(number(2, 12), KNOBS.gravity.slope),
  tuning: v.optional(TuningSchema, {}),
  sandbox: v.optional(SandboxSchema),
  parts: list(PartSchema, 0, MOST_PARTS),
  rules: v.optional(RulesSchema, {}),
});

/** Plain data, with its defaults filled in. */
export type TableFile = v.InferOutput<typeof TableSchema>;
export type Sandbox = v.InferOutput<typeof SandboxSchema>;
export type Part = v.InferOutput<typeof PartSchema>;
export type Kind = Part['kind'];
export type Theme = TableFile['theme'];
