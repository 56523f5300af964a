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
import type { Flow, Screen } from './router';
import type { Visit } from '../session/game-session';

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
  flow: Flow,
  draw: () => void,
  poll: (seconds: number) => void,
): Arcade {
  function visitFor(call: string): Visit {
    if (flow.visit) return flow.visit;
    throw new Error(`arcade.${call} needs a game, but the screen is "${flow.screen}". Call play.`);
  }

  return {
    get ready() {
      return flow.followLink();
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
      const choice = game.loadRules().then(({ knobs }) => {
        const tuning = { ...defaultTuning(knobs), ...check.checkTuning(knobs, changes) };
        return { mode, seed, tuning, beat: null, loadout: [] };
      });
      await flow.play(game, choice, bot);
    },

    async advance(seconds) {
      check.checkNumber('seconds', seconds, 0);
      poll(seconds);
      await flow.settle();
      // The hall and the showcase may lead somewhere else on the way.
      let left = seconds;
      for (
        ;
        left > LONGEST_STEP && ['hall', 'showcase'].includes(flow.screen);
        left -= LONGEST_STEP
      ) {
        flow.guard(() => flow.advance(LONGEST_STEP, Infinity));
        await flow.settle();
      }
      flow.guard(() => flow.advance(left, Infinity));
      await flow.followLink();
    },

    input(held, player = 0) {
      const visit = visitFor('input');
      const { actions } = visit.machine.rules;
      if (!Array.isArray(held)) {
        throw new Error(
          `held must be a list of ${actions.join(', ')}, not ${check.describe(held)}.`,
        );
      }
      check.checkInteger('player', player, 0, visit.mode.versus ? 1 : 0);
      visit.holdActions(
        held.map((action) => check.checkChoice('action', action, actions)),
        player,
      );
    },

    draw: () => flow.guard(draw),

    status() {
      const { visit, screen, place } = flow;
      if (place.kind === 'showcase') return { screen, run: describeRun(place.showcase, false) };
      return {
        screen,
        run: visit && screen !== 'title' ? describeRun(visit, !visit.unranked) : null,
      };
    },

    tune(knob, value) {
      const visit = visitFor('tune');
      visit.tune(knob, check.checkKnobValue(visit.machine.rules.knobs, knob, value));
    },

    seek(seconds) {
      const visit = visitFor('seek');
      const { history } = visit.lab;
      if (!history)
        throw new Error('arcade.seek needs a run, but the screen is "title". Call play.');
      const [start, end] = [history.start / TICKS_PER_SECOND, history.end / TICKS_PER_SECOND];
      visit.lab.seek(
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

function describeRun({ machine, run }: Pick<Visit, 'machine' | 'run'>, ranked: boolean): RunStatus {
  return {
    game: machine.game.id,
    mode: run.setup.mode,
    loadout: [...(run.setup.loadout ?? [])],
    ...run.report(),
    ranked,
    tuning: { ...run.tuning },
    bodies: machine.rules.bodies(run.state),
  };
}
