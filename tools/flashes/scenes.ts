// The moments that are likeliest to flash, and how to find each by playing the rules.
import { CATALOGUE, checkGame } from '../../src/games/catalogue';
import type { Game } from '../../src/games/contract/game';
import type { CampaignState } from '../../src/games/invaders/rules/campaign/state';
import { defaultTuning } from '../../src/sim/knobs';
import type { GameEvent } from '../../src/sim/rules';
import { Run } from '../../src/sim/run';
import type { SkillName } from '../../src/sim/skills';
import { hardestMode } from '../bench/moments';
import { PAGE_SCENES, type PageScene } from './page-scenes';

export interface GameScene {
  name: string;
  game: string;
  /** How long it is captured for. */
  seconds: number;
  /** Without one, the scene is the game's title screen. */
  play?: Play;
}

export type Scene = GameScene | PageScene;

interface Play {
  mode: string;
  stage?: string;
  bot: SkillName;
  /** The runs that are searched. */
  seeds: readonly number[];
  /** How much an event adds to a moment. The scene is the moment with the most in one second. */
  weigh(event: GameEvent, run: Run): number;
}

/** Where the capture starts, and the hash that the run has there. */
export interface SceneStart {
  seed: number;
  seconds: number;
  hash: string;
}

const LEAD_SECONDS = 0.25;
const LONGEST_RUN_SECONDS = 900;

function count(...types: string[]): Play['weigh'] {
  return ({ type }) => Number(types.includes(type));
}

function bubblesLost(event: GameEvent): number {
  const { type, bubbles } = event as GameEvent & { bubbles: readonly unknown[] };
  return type === 'pop' || type === 'cut' ? bubbles.length : 0;
}

/** Later rounds bring larger blobs, which twirl as they arrive. */
function roundCleared({ type }: GameEvent, run: Run): number {
  return type === 'cleared' ? (run.report().facts.round ?? 0) : 0;
}

/** A part that breaks outweighs the hits on it. */
function bossHarmed({ type }: GameEvent, run: Run): number {
  if (!(run.state as CampaignState).boss) return 0;
  return type === 'partDown' ? 10 : Number(type === 'dent' || type === 'beam');
}

function lightningStruck({ type }: GameEvent, run: Run): number {
  return Number(
    type === 'snipe' &&
      (run.state as CampaignState).rays.some(({ style }) => style === 'lightning'),
  );
}

/** One event with a long train outweighs several with a short one. */
function trainAt(wanted: string): Play['weigh'] {
  return ({ type }, run) => (type === wanted ? (run.report().facts.train ?? 0) ** 4 : 0);
}

function scenesOf(game: string, play: Omit<Play, 'weigh'>) {
  return (name: string, seconds: number, weigh: Play['weigh']): GameScene => {
    return { name: `${play.stage ?? game}: ${name}`, game, seconds, play: { ...play, weigh } };
  };
}

const pinball = scenesOf('pinball', { mode: 'three-ball', bot: 'expert', seeds: [3, 4] });
const boardwalk = scenesOf('pinball', {
  mode: 'three-ball',
  stage: 'boardwalk',
  bot: 'expert',
  seeds: [1, 2],
});
const foundry = scenesOf('pinball', {
  mode: 'three-ball',
  stage: 'foundry',
  bot: 'expert',
  seeds: [1, 2],
});
const spinner = scenesOf('spinner', { mode: 'classic', bot: 'casual', seeds: [1, 2, 3] });
const puzzle = (stage: string): ReturnType<typeof scenesOf> =>
  scenesOf('spinner', { mode: 'puzzle', stage, bot: 'expert', seeds: [1, 2] });
const invaders = scenesOf('invaders', { mode: 'cadet', bot: 'casual', seeds: [1, 2, 3] });
/** A ship that never dodges, over a city that nobody defends. */
const undefended = scenesOf('invaders', { mode: 'pilot', bot: 'idle', seeds: [1, 2, 3] });
const campaign = (stage: string): ReturnType<typeof scenesOf> =>
  scenesOf('invaders', { mode: 'campaign', stage, bot: 'expert', seeds: [1, 2, 3] });
const chomp = scenesOf('chomp', { mode: 'level-5', bot: 'casual', seeds: [1, 2, 3] });
const rush = (stage: string, bot: SkillName = 'expert'): ReturnType<typeof scenesOf> =>
  scenesOf('chomp', { mode: 'rush', stage, bot, seeds: [1, 2] });
const dodgeball = scenesOf('dodgeball', {
  mode: 'junior',
  bot: 'casual',
  seeds: [1, 2, 3, 4],
});
const tournament = (stage: string, bot: SkillName): ReturnType<typeof scenesOf> =>
  scenesOf('dodgeball', { mode: 'tournament', stage, bot, seeds: [1, 2, 3] });

const LISTED: readonly GameScene[] = [
  pinball('multiball start', 2.5, count('multiball')),
  pinball('jackpot', 1.5, count('jackpot')),
  pinball('super jackpot', 2.5, count('superJackpot')),
  pinball('bumpers', 1.5, count('bumper')),
  { name: 'pinball: attract mode', game: 'pinball', seconds: 1.5 },
  boardwalk('bumpers', 1.5, count('bumper')),
  boardwalk('special', 2.5, count('special')),
  foundry('multiball start', 3, count('multiball')),
  foundry('jackpot', 2, count('jackpot', 'superJackpot')),
  spinner('biggest chain pop', 1.5, bubblesLost),
  spinner('round cleared', 2.5, roundCleared),
  puzzle('fishbowl')('biggest pop', 1.5, bubblesLost),
  puzzle('sea-mine')('bombs', 1.5, count('blast')),
  puzzle('treasure-chest')('solved', 4, count('solved')),
  puzzle('two-eyes')('geared spin', 1.5, count('ratchet')),
  undefended('ship explodes', 1.5, count('shipHit')),
  undefended('city is hit', 1.5, count('cityHit', 'landing')),
  invaders('flagship fires', 2, count('charge')),
  invaders('flagship explodes', 2, count('flagshipDown')),
  undefended('last ship is lost', 2.5, count('lost')),
  campaign('mass-driver')('biggest smash chain', 2, count('smash')),
  campaign('red-storm')('busiest second', 2, count('kill', 'smash', 'crash', 'wreckShot', 'snipe')),
  ...['tidebreaker', 'orrery', 'stormcrown'].flatMap((stage) => [
    campaign(stage)('fight', 2, bossHarmed),
    campaign(stage)('dying', 2.5, count('bossDying')),
    campaign(stage)('last blast', 2, count('bossDown')),
  ]),
  campaign('stormcrown')('lightning', 1.5, lightningStruck),
  chomp('power and eating', 1.5, count('power', 'eaten')),
  chomp('power runs out', 2, count('fading')),
  chomp('caught', 1.5, count('caught')),
  rush('bumper-alley')('longest train', 1.5, trainAt('join')),
  rush('bumper-alley')('feast', 2, count('eaten')),
  rush('seesaw')('longest train', 1.5, trainAt('join')),
  rush('event-horizon')('feast', 2, count('eaten')),
  rush('black-ice')('dash', 1.5, count('dash', 'bump', 'bowled')),
  rush('clockwork', 'casual')('caught', 1.5, count('scatter')),
  rush('clockwork', 'casual')('power runs out', 2, trainAt('fading')),
  rush('maelstrom')('longest train', 1.5, trainAt('join')),
  dodgeball('volley', 1.5, count('signal', 'volley')),
  dodgeball('hit', 2, count('hit')),
  ...['head-prefects', 'midnight-revue', 'zero-royals'].flatMap((stage) => [
    tournament(stage, 'expert')('rally', 2, count('blaze', 'strike', 'knockout', 'catch', 'wall')),
    tournament(stage, 'expert')('won', 3, count('won')),
  ]),
  tournament('live-wires', 'idle')('knocked out', 2.5, count('lost')),
];

/** For a game that lists none: its title screen, and the second of play with the most events. */
function usualScenes(game: Game): GameScene[] {
  const inPlay = scenesOf(game.id, { mode: hardestMode(game), bot: 'casual', seeds: [1, 2, 3] });
  return [
    { name: `${game.id}: attract mode`, game: game.id, seconds: 1.5 },
    inPlay('busiest moment', 2, () => 1),
  ];
}

const GAME_SCENES = CATALOGUE.flatMap((game) => {
  const listed = LISTED.filter((scene) => scene.game === game.id);
  return listed.length > 0 ? listed : usualScenes(game);
});

export const SCENES: readonly Scene[] = [...GAME_SCENES, ...PAGE_SCENES];

export async function findStart({ name, game }: GameScene, play: Play): Promise<SceneStart> {
  const rules = await checkGame(game).loadRules(play.stage);
  const start = (seed: number): Run =>
    new Run(rules, { seed, mode: play.mode, tuning: defaultTuning(rules.knobs) }, play.bot);

  let best = { weight: 0, seed: 0, seconds: 0 };
  for (const seed of play.seeds) {
    const run = start(seed);
    const events: { seconds: number; weight: number }[] = [];
    run.playUntil(LONGEST_RUN_SECONDS, (event) => {
      const weight = play.weigh(event, run);
      if (weight > 0) events.push({ seconds: run.seconds, weight });
    });
    for (const { seconds } of events) {
      const weight = events
        .filter((event) => event.seconds >= seconds && event.seconds < seconds + 1)
        .reduce((sum, event) => sum + event.weight, 0);
      if (weight > best.weight) best = { weight, seed, seconds };
    }
  }
  if (best.weight === 0) throw new Error(`No run has the scene "${name}". Give it other seeds.`);

  const run = start(best.seed);
  run.playUntil(best.seconds - LEAD_SECONDS);
  const { seed, seconds, hash } = run.report();
  return { seed, seconds, hash };
}
