// `window.arcade`, as docs/interface.md describes it. Every argument is checked before anything
// changes.
import {
  CATALOGUE,
  checkGame,
  checkMode,
  checkPlayers,
  checkStage,
  stagesIn,
} from '../games/catalogue';
import type { Game } from '../games/contract/game';
import type { Stage } from '../games/contract/stages';
import { recordingOf } from '../recordings/recording';
import * as check from '../sim/checks';
import type { History } from '../sim/history';
import { defaultTuning } from '../sim/knobs';
import { wholeTicks } from '../sim/run';
import { SKILL_NAMES, type SkillName } from '../sim/skills';
import { TICKS_PER_SECOND } from '../sim/time';
import type { GameSession } from '../session/game-session';
import type { RunOptions } from '../session/links';
import { measurementsOf } from '../session/measurements';
import { place } from '../session/placing';
import { seek } from '../session/rewind';
import type { Failure } from '../ui/screens/error';
import { describeGame, describeRun } from './api-reports';
import type { Arcade } from './api-types';
import { returnIfIdle } from './idle-return';
import { startGame, type App } from './open-game';

const LONGEST_STEP = 1 / 16;

interface Host extends App {
  draw(): void;
  /** Why no game can run in this browser, if none can. */
  blocker: Failure | null;
}

export function createArcade(host: Host): Arcade {
  const { router, services, loader, draw, blocker } = host;

  function sessionFor(call: string): GameSession {
    const { session, name } = router.screen.value;
    services.navigator.noteActivity();
    if (session) return session;
    throw new Error(`arcade.${call} needs a game, but the screen is "${name}". Call play.`);
  }

  function historyFor(call: string): History {
    const { history } = sessionFor(call);
    if (history) return history;
    throw new Error(`arcade.${call} needs a run, but the screen is "title". Call play.`);
  }

  async function startRun(
    game: Game,
    stage: Stage | null,
    options: RunOptions,
    bot?: SkillName,
  ): Promise<void> {
    if (blocker) throw new Error(`${blocker.title}. ${blocker.advice}`);
    router.setLink(`#/${game.id}`);
    router.reportLink([]);
    await router.load({
      name: game.title,
      load: (signal) => loader.load(game, signal, { stage, mode: options.mode }),
      arrive: (loaded) => startGame(host, loaded, options, bot),
    });
    const { failure } = router.screen.value;
    if (failure) throw new Error(failure);
  }

  function pass(seconds: number): void {
    router.guard((screen) => screen.advance?.(seconds, Infinity));
    returnIfIdle(router, services, seconds);
  }

  async function settle(): Promise<void> {
    await router.followLink();
    await router.screen.value.settle?.();
  }

  return {
    get ready() {
      return router.followLink();
    },

    games: () => Promise.all(CATALOGUE.map(describeGame)),

    async play(id, options = {}) {
      const game = checkGame(id);
      for (const name of Object.keys(check.checkRecord('options', options))) {
        check.checkChoice('option', name, ['mode', 'stage', 'seed', 'bot', 'tune', 'players']);
      }
      const mode = checkMode(game, options.mode, options.stage ?? undefined);
      const seed = options.seed === undefined ? null : check.checkSeed(options.seed);
      const players = checkPlayers(game, options.players);
      const bot =
        options.bot === undefined ? undefined : check.checkChoice('bot', options.bot, SKILL_NAMES);
      const changes = check.checkRecord('tune', options.tune === undefined ? {} : options.tune);
      const started = loadStage(game, mode, options.stage).then(async (stage) => {
        const { knobs } = await game.loadRules(stage, mode);
        const tuning = { ...defaultTuning(knobs), ...check.checkTuning(knobs, changes) };
        return startRun(
          game,
          stage,
          { mode, stage: stage?.id ?? null, seed, tuning, beat: null, loadout: [], players },
          bot,
        );
      });
      router.waitFor(started);
      await started;
    },

    async advance(seconds) {
      check.checkNumber('seconds', seconds, 0);
      services.gamepads.poll(seconds);
      await settle();
      // A screen that settles may lead somewhere else on the way.
      let left = seconds;
      for (; left > LONGEST_STEP && router.screen.value.settle; left -= LONGEST_STEP) {
        pass(LONGEST_STEP);
        await settle();
      }
      pass(left);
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
      check.checkInteger('player', player, 0, session.mode.twoPlayers ? 1 : 0);
      session.holdActions(
        held.map((action) => check.checkChoice('action', action, actions)),
        player,
      );
    },

    draw() {
      // A program may draw straight after a change of layout.
      loader.renderer?.measure();
      router.guard(draw);
    },

    locate(x, y) {
      const { view, rules } = router.screen.value.loaded ?? sessionFor('locate').loaded;
      const { rig, field } = view;
      const seen = rig.fieldToPicture(field, {
        x: check.checkNumber('x', x, 0, rules.field.width),
        y: check.checkNumber('y', y, 0, rules.field.height),
      });
      const { left, bottom, width, height } = services.canvas.getBoundingClientRect();
      return { x: left + seen.x * width, y: bottom - seen.y * height };
    },

    status() {
      const { name, loaded, hasRun, session } = router.screen.value;
      return {
        screen: name,
        run: loaded && hasRun ? describeRun(loaded, session?.unranked === null) : null,
      };
    },

    tune(knob, value) {
      const session = sessionFor('tune');
      session.tune({ [knob]: check.checkKnobValue(session.loaded.rules.knobs, knob, value) });
    },

    seek(seconds) {
      const { watched } = router.screen.value;
      if (watched) return watched.seek(tickAt(seconds, 0, watched.end));
      const session = sessionFor('seek');
      const { start, end } = historyFor('seek');
      seek(session, tickAt(seconds, start, end));
    },

    place(id, given) {
      const { x, y, vx, vy, ...rest } = historyFor('place').run.bodyWithId(id);
      const motion = { x, y, vx, vy };
      for (const [name, value] of Object.entries(check.checkRecord('motion', given))) {
        // A body from `status` may be handed back, changed.
        if (Object.hasOwn(rest, name)) continue;
        const field = check.checkChoice('field', name, ['x', 'y', 'vx', 'vy']);
        motion[field] = check.checkNumber(field, value, -Infinity);
      }
      place(sessionFor('place'), id, motion);
    },

    measurements: (id) => measurementsOf(historyFor('measurements'), id),

    async share() {
      const { watched } = router.screen.value;
      if (watched) return (await import('../session/share-run')).shareRun(watched.recording);
      const { loaded, attempt } = sessionFor('share');
      const history = historyFor('share');
      if (history.tape?.missing) await attempt?.storedTape?.busy;
      const recording = recordingOf(loaded, history);
      return (await import('../session/share-run')).shareRun(recording, loaded.rules);
    },
  };
}

/** `first` and `last` are ticks. */
function tickAt(seconds: number, first: number, last: number): number {
  check.checkNumber('seconds', seconds, first / TICKS_PER_SECOND, last / TICKS_PER_SECOND);
  return wholeTicks(seconds * TICKS_PER_SECOND);
}

/** Null in a mode without stages. */
async function loadStage(game: Game, mode: string, given: unknown): Promise<Stage | null> {
  if (typeof given === 'object' && given !== null)
    return stagesIn(game, mode, given).readOwn(() => given);
  // `status().run.stage` may be handed back as it is.
  const id = checkStage(game, mode, given ?? undefined);
  return id === null ? null : stagesIn(game, mode, id).load(id);
}
