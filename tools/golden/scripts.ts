// What the golden runs play: every mode in the catalogue, and the moments that those runs miss.
import { CATALOGUE } from '../../src/games/catalogue';
import { itemAt } from '../../src/sim/data';
import { hold } from '../../src/sim/input';
import type { Tuning } from '../../src/sim/knobs';
import type { Run } from '../../src/sim/run';
import type { SkillName } from '../../src/sim/skills';
import { TICKS_PER_SECOND } from '../../src/sim/time';

export interface Script {
  /** Of its file. */
  name: string;
  game: string;
  mode: string;
  /** By default the game's own. */
  stage?: string;
  players?: number;
  seed: number;
  loadout?: string[];
  bot: SkillName;
  /** The run stops here, unless it has ended. */
  seconds: number;
  /** Event types that the run must hold. */
  covers?: string[];
  /** The knobs to turn before the coming tick. */
  retune?(run: Run): Tuning | null;
  /** Changes the input after the bot has played. */
  press?(run: Run): void;
}

/** Five seconds in, every knob moves a tenth of the way to the further end of its range. */
function turnEveryKnob({ ticks, rules }: Run): Tuning | null {
  if (ticks !== 5 * TICKS_PER_SECOND) return null;
  return Object.fromEntries(
    Object.entries(rules.knobs).map(([name, { min, max, step, default: usual }]) => {
      const room = max - usual > usual - min ? max - usual : min - usual;
      return [name, usual + Math.sign(room) * Math.ceil(Math.abs(room) / 10 / step) * step];
    }),
  );
}

/** Bots play only the first player. The second holds each action in turn. */
function moveSecondPlayer({ inputs, rules, seconds }: Run): void {
  const held = Math.floor(seconds * 1.5) % rules.actions.length;
  rules.actions.forEach((action, index) => hold(itemAt(inputs, 1), action, index === held));
}

function nudgeUntilTilt({ input, seconds }: Run): void {
  hold(input, 'nudgeUp', seconds > 4 && seconds < 9 && seconds % 0.5 < 0.1);
}

const EVERY_MODE = CATALOGUE.flatMap(({ id: game, modes, stages }): Script[] => {
  const usual = { game, seed: 1, bot: 'expert', seconds: 40 } as const;
  return [
    ...modes.map(({ id: mode, hasStages, twoPlayers }) => ({
      ...usual,
      name: `${game}-${mode}`,
      mode,
      stage: hasStages ? stages?.defaultId : undefined,
      press: twoPlayers && moveSecondPlayer,
    })),
    { ...usual, name: `${game}-retuned`, mode: modes[0].id, seed: 2, retune: turnEveryKnob },
  ];
});

const MOMENTS: Script[] = [
  {
    name: 'pinball-multiball',
    game: 'pinball',
    mode: 'three-ball',
    seed: 2,
    bot: 'casual',
    seconds: 150,
    covers: ['multiball', 'jackpot', 'multiballOver'],
  },
  {
    name: 'pinball-boardwalk',
    game: 'pinball',
    mode: 'three-ball',
    stage: 'boardwalk',
    seed: 2,
    bot: 'casual',
    seconds: 120,
    covers: ['button', 'captive', 'groupDone', 'lightOn'],
  },
  {
    name: 'pinball-foundry',
    game: 'pinball',
    mode: 'three-ball',
    stage: 'foundry',
    seed: 1,
    bot: 'expert',
    seconds: 90,
    covers: ['magnetBend', 'magnetCatch', 'magnetThrow', 'disc', 'diverter', 'lock'],
  },
  {
    name: 'pinball-turns',
    game: 'pinball',
    mode: 'three-ball',
    players: 2,
    seed: 1,
    bot: 'idle',
    seconds: 60,
    covers: ['nextPlayer'],
  },
  {
    name: 'pinball-tilt',
    game: 'pinball',
    mode: 'three-ball',
    seed: 4,
    bot: 'casual',
    seconds: 30,
    covers: ['tiltWarning', 'tilt', 'drain'],
    press: nudgeUntilTilt,
  },
  {
    name: 'spinner-volley',
    game: 'spinner',
    mode: 'classic',
    seed: 3,
    bot: 'casual',
    seconds: 90,
    covers: ['volley'],
  },
  // Under its present rules version `spinner-puzzle` has no stage, so it plays by Classic's rules.
  {
    name: 'spinner-heart',
    game: 'spinner',
    mode: 'puzzle',
    stage: 'heart',
    seed: 1,
    bot: 'expert',
    seconds: 60,
    covers: ['pop', 'solved'],
  },
  {
    name: 'spinner-kraken',
    game: 'spinner',
    mode: 'puzzle',
    stage: 'kraken',
    seed: 2,
    bot: 'expert',
    seconds: 40,
    covers: ['blast', 'thaw', 'undo'],
    press: ({ input, ticks }) => hold(input, 'undo', ticks === 4 * TICKS_PER_SECOND),
  },
  {
    name: 'dodgeball-volley',
    game: 'dodgeball',
    mode: 'freshman',
    seed: 3,
    bot: 'expert',
    seconds: 90,
    covers: ['volley'],
  },
  {
    name: 'dodgeball-champion',
    game: 'dodgeball',
    mode: 'tournament',
    stage: 'zero-royals',
    seed: 2,
    bot: 'casual',
    seconds: 90,
    covers: ['catch', 'lifeBack', 'serve', 'clash', 'hit', 'strike'],
  },
  ...Object.entries({
    seesaw: ['eaten'],
    'black-ice': ['dash'],
    clockwork: ['gate', 'bowled'],
    maelstrom: ['bump'],
  }).map(([stage, covers]): Script => ({
    name: `chomp-${stage}`,
    game: 'chomp',
    mode: 'rush',
    stage,
    seed: 2,
    bot: 'casual',
    seconds: 45,
    covers,
    press: ({ input, ticks }) => hold(input, 'dash', ticks % (9 * TICKS_PER_SECOND) === 500),
  })),
  {
    name: 'invaders-flagship',
    game: 'invaders',
    mode: 'cadet',
    seed: 3,
    loadout: ['fast-ship', 'twin'],
    bot: 'expert',
    seconds: 300,
    covers: ['flagship', 'flagshipDown'],
  },
  {
    name: 'invaders-orrery',
    game: 'invaders',
    mode: 'campaign',
    stage: 'orrery',
    seed: 2,
    bot: 'expert',
    seconds: 300,
    covers: ['smash', 'reflect', 'split', 'snipe', 'weapon', 'phase', 'bossDown'],
  },
];

export const SCRIPTS = [...EVERY_MODE, ...MOMENTS];
