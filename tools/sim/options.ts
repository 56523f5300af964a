import { parseArgs } from 'node:util';
import { checkGame, checkMode, checkPlayers, checkStage } from '../../src/games/catalogue';
import * as check from '../../src/sim/checks';
import { defaultTuning, type Tuning } from '../../src/sim/knobs';
import { MAX_SEED } from '../../src/sim/random';
import type { Rules } from '../../src/sim/rules';
import { SKILL_NAMES, type SkillName } from '../../src/sim/skills';
import { readStage } from './stage';

export const USAGE =
  'Usage: npm run -s sim -- <game> [--mode MODE] [--stage ID|FILE] [--bot idle|casual|expert] ' +
  '[--seed N] [--players N] [--runs N] [--seconds N] [--tune knob=value,...] [--json]';

export interface Options {
  game: string;
  rules: Rules;
  mode: string;
  /** As it was given, or the default's id. Null in a mode without stages. */
  stage: string | null;
  bot: SkillName;
  seed: number;
  players?: number;
  runs: number;
  seconds: number;
  tuning: Tuning;
  json: boolean;
}

/** Null when only the usage was asked for. */
export async function readOptions(args: string[]): Promise<Options | null> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      mode: { type: 'string' },
      stage: { type: 'string' },
      bot: { type: 'string', default: 'casual' },
      seed: { type: 'string', default: '1' },
      players: { type: 'string', default: '1' },
      runs: { type: 'string', default: '1' },
      seconds: { type: 'string', default: '900' },
      tune: { type: 'string', multiple: true, default: [] },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return null;
  const [id = '', extra] = positionals;
  const game = checkGame(id);
  if (extra !== undefined) throw new Error(`Unexpected argument "${extra}".`);
  const mode = checkMode(game, values.mode, values.stage);
  const stage = await readStage(game, mode, values.stage);
  const rules = await game.loadRules(stage, mode);
  const seed = check.checkSeed(check.numberOrText(values.seed), '--seed');
  const changes = values.tune
    .flatMap((list) => list.split(','))
    .map((pair) => {
      const [name = '', value, ...more] = pair.split('=');
      if (value === undefined || more.length > 0)
        throw new Error(`--tune takes knob=value, not "${pair}".`);
      return [name, check.numberOrText(value)] as const;
    });
  return {
    game: game.id,
    rules,
    mode,
    stage: values.stage ?? checkStage(game, mode),
    bot: check.checkChoice('bot', values.bot, SKILL_NAMES),
    seed,
    players: checkPlayers(game, check.numberOrText(values.players)),
    runs: check.checkInteger('--runs', check.numberOrText(values.runs), 1, MAX_SEED - seed + 1),
    seconds: check.checkNumber('--seconds', check.numberOrText(values.seconds), 0),
    tuning: {
      ...defaultTuning(rules.knobs),
      ...check.checkTuning(rules.knobs, Object.fromEntries(changes)),
    },
    json: values.json,
  };
}
