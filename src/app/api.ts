// `window.arcade`, as docs/interface.md describes it. Every argument is checked before anything
// changes.
import { CATALOGUE, checkGame, checkMode } from '../games/catalogue';
import type { Game } from '../games/contract/game';
import * as check from '../sim/checks';
import { defaultTuning, type Tuning } from '../sim/knobs';
import type { Body } from '../sim/rules';
import { wholeTicks, type RunReport } from '../sim/run';
import { SKILL_NAMES, type SkillName } from '../sim/skills';
import { TICKS_PER_SECOND } from '../sim/time';
import type { Router, Screen } from './router';
import type { GameSession } from '../session/game-session';

export interface PlayOptions {
  mode?: string;
  seed?: number;
  bot?: SkillName;
  tune?: Record<string, number>;
}

export interface GameInfo {
  id: string;
  title: string;
  modes: string[];
  actions: string[];
  field: { width: number; height: number };
  knobs: Record<string, { min: number; max: number; default: number; unit: string }>;
}

export interface RunStatus extends RunReport {
  game: string;
  mode: string;
  loadout: string[];
  ranked: boolean;
  tuning: Tuning;
  bodies: Body[];
}

export interface Arcade {
  readonly ready: Promise<void>;
  games(): Promise<GameInfo[]>;
  play(id: string, options?: PlayOptions): Promise<void>;
  advance(seconds: number): Promise<void>;
  input(held: string[], player?: number): void;
  draw(): void;
  status(): { screen: Screen; run: RunStatus | null };
  tune(knob: string, value: number): void;
  seek(seconds: number): void;
}

declare global {
  interface Window {
    arcade: Arcade;
  }
}

const LONGEST_STEP = 1 / 16;

/** `poll` reads the devices that send no events. */
export function createArcade(
  router: Router,
  draw: () => void,
  poll: (seconds: number) => void,
): Arcade {
  function sessionFor(call: string): GameSession {
    if (router.session) return router.session;
    throw new Error(
      `arcade.${call} needs a game, but the screen is "${router.screen}". Call play.`,
    );
  }

  return {
    get ready() {
      return router.followLink();
    },

    games: () => Promise.all(CATALOGUE.map(describeGame)),

    async play(id, options = {}) {
      const game = checkGame(id);
      for (const name of Object.keys(check.checkRecord('options', options))) {
        check.checkChoice('option', name, ['mode', 'seed', 'bot', 'tune']);
      }
      const mode = checkMode(game, options.mode);
      const seed = options.seed === undefined ? null : check.checkSeed(options.seed);
      const bot =
        options.bot === undefined ? undefined : check.checkChoice('bot', options.bot, SKILL_NAMES);
      const changes = check.checkRecord('tune', options.tune === undefined ? {} : options.tune);
      const runOptions = game.loadRules().then(({ knobs }) => {
        const tuning = { ...defaultTuning(knobs), ...check.checkTuning(knobs, changes) };
        return { mode, seed, tuning, beat: null, loadout: [] };
      });
      await router.play(game, runOptions, bot);
    },

    async advance(seconds) {
      check.checkNumber('seconds', seconds, 0);
      poll(seconds);
      await router.settle();
      // The hall and the showcase may lead somewhere else on the way.
      let left = seconds;
      for (
        ;
        left > LONGEST_STEP && ['hall', 'showcase'].includes(router.screen);
        left -= LONGEST_STEP
      ) {
        router.guard(() => router.advance(LONGEST_STEP, Infinity));
        await router.settle();
      }
      router.guard(() => router.advance(left, Infinity));
      await router.followLink();
    },

    input(held, player = 0) {
      const session = sessionFor('input');
      const { actions } = session.loaded.rules;
      if (!Array.isArray(held)) {
        throw new Error(
          `held must be a list of ${actions.join(', ')}, not ${check.describe(held)}.`,
        );
      }
      check.checkInteger('player', player, 0, session.mode.versus ? 1 : 0);
      session.holdActions(
        held.map((action) => check.checkChoice('action', action, actions)),
        player,
      );
    },

    draw: () => router.guard(draw),

    status() {
      const { session, screen, place } = router;
      if (place.kind === 'showcase') return { screen, run: describeRun(place.showcase, false) };
      return {
        screen,
        run: session && screen !== 'title' ? describeRun(session, !session.unranked) : null,
      };
    },

    tune(knob, value) {
      const session = sessionFor('tune');
      session.tune(knob, check.checkKnobValue(session.loaded.rules.knobs, knob, value));
    },

    seek(seconds) {
      const session = sessionFor('seek');
      const { history } = session.lab;
      if (!history)
        throw new Error('arcade.seek needs a run, but the screen is "title". Call play.');
      const [start, end] = [history.start / TICKS_PER_SECOND, history.end / TICKS_PER_SECOND];
      session.lab.seek(
        wholeTicks(check.checkNumber('seconds', seconds, start, end) * TICKS_PER_SECOND),
      );
    },
  };
}

async function describeGame(game: Game): Promise<GameInfo> {
  const { actions, field, knobs } = await game.loadRules();
  const ranges = Object.entries(knobs).map(([name, knob]) => {
    return [
      name,
      { min: knob.min, max: knob.max, default: knob.default, unit: knob.unit },
    ] as const;
  });
  return {
    id: game.id,
    title: game.title,
    modes: game.modes.map((mode) => mode.id),
    actions: [...actions],
    field: { ...field },
    knobs: Object.fromEntries(ranges),
  };
}

function describeRun(
  { loaded, run }: Pick<GameSession, 'loaded' | 'run'>,
  ranked: boolean,
): RunStatus {
  return {
    game: loaded.game.id,
    mode: run.setup.mode,
    loadout: [...(run.setup.loadout ?? [])],
    ...run.report(),
    ranked,
    tuning: { ...run.tuning },
    bodies: loaded.rules.bodies(run.state),
  };
}
