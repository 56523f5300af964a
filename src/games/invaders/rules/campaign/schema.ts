// The file of a campaign stage. docs/campaign.md describes it.
import * as v from 'valibot';
import { choice, list, number, readFields, text, whole } from '../../../../sim/schema';
import { CITY_SIZE } from '../city';
import { KINDS } from '../kinds';
import { BOSS_IDS } from './bosses';
import { MOVES, type MoveName } from './moves';
import { PATHS, type PathName } from './paths';
import type { CampaignStage } from './plan';
import { SHAPES, type ShapeName } from './shapes';
import { WORLD_IDS } from './worlds';

const ROW = 'up to 21 spaces and digits from 1, with at least one digit';
const rows = list(v.pipe(v.string(ROW), v.regex(/^(?=.*\d)[ 1-9]{1,21}$/, ROW)), 1, 5);
const points = list(v.strictTuple([number(-14, 14), number(7, 20)], 'an x and a y'), 2, 20);
const shapeName = choice(...(Object.keys(SHAPES) as ShapeName[]));
const pathName = choice(...(Object.keys(PATHS) as PathName[]));

const SQUAD = v.strictObject({
  shape: v.lazy((given) => (Array.isArray(given) ? rows : shapeName)),
  aliens: list(choice(...KINDS), 1, 9),
  path: v.lazy((given) => (Array.isArray(given) ? points : pathName)),
  move: v.optional(choice(...(Object.keys(MOVES) as MoveName[])), 'sway'),
  x: v.optional(number(-14, 14), 0),
  drop: v.optional(number(0, 8), 0),
  delay: v.optional(number(0, 30), 0),
  isFlipped: v.optional(v.boolean('true or false'), false),
});

const STAGE = v.strictObject({
  version: v.literal(1, '1'),
  name: text(40),
  summary: text(120),
  world: choice(...WORLD_IDS),
  bunkers: list(number(-12, 12), 0, 4),
  ferocity: number(0.1, 5),
  pace: v.optional(number(0.5, 3), 1),
  waves: list(list(SQUAD, 1, 6), 1, 20),
  boss: v.optional(v.nullable(choice(...BOSS_IDS)), null),
  people: whole(1, CITY_SIZE),
  score: whole(1, 10_000_000),
});

/** Throws an error that names the field at fault. */
export function readStage(data: unknown): CampaignStage {
  return readFields('A stage', STAGE, data);
}
