import { signal } from '@preact/signals';
import { defaultStage, ownMode } from '../../src/games/contract/game';
import { TimedInput } from '../../src/input/timed-input';
import { Save } from '../../src/save/save';
import { GameSession } from '../../src/session/game-session';
import { withOptions } from '../../src/session/links';
import { RunPresenter } from '../../src/session/run-presenter';
import { defaultTuning } from '../../src/sim/knobs';
import { memoryStore } from '../save/memory-store';

const nothing = () => {};

/** A session with real rules, input and save, and neither picture nor sound. `rules` are those of `stage`, or of the mode in `options`. */
export function openSession(
  game,
  rules,
  options = {},
  store = memoryStore(),
  stage = game.stages?.peek(defaultStage(game)) ?? null,
) {
  const save = new Save(() => store, nothing);
  const input = new TimedInput();
  const speaker = { play: nothing };
  const speed = signal(1);
  const view = { reset: nothing, react: nothing, blended: [] };
  const own = stage ? undefined : ownMode(game, options.mode);
  const mode = (own ?? game.modes.find(({ hasStages }) => !hasStages === !stage)).id;
  const usual = { mode, tuning: defaultTuning(rules.knobs), loadout: [] };
  const presenter = new RunPresenter(rules, view, usual);
  const address = { hash: `#/${game.id}` };
  const told = [];
  const session = new GameSession(
    { game, stage, ownMode: own, rules, view, presenter, presentation: { sound: nothing } },
    { ...usual, stage: stage?.id ?? null, seed: null, beat: null, ...options },
    {
      input,
      save,
      speaker,
      speed,
      editLink: (changes) => (address.hash = withOptions(address.hash, changes)),
      tell: (message) => told.push(message),
      onPlay: nothing,
      isContextLost: () => false,
    },
  );
  return {
    session,
    save,
    speaker,
    speed,
    store,
    address,
    told,
    advance: (seconds) => session.advance(seconds, Infinity),
    key: (action, down) => input.change(`key:${action}`, action, down, 0),
  };
}

/** Plays on to `seconds`, ranked: the bot only tells the keys what to do. */
export function playByKeys({ session, advance }, seconds, skill = 'casual') {
  const { run } = session;
  const bot = run.rules.bot(skill, 1);
  while (session.phase === 'playing' && run.seconds < seconds) {
    bot.play(run.state, run.tuning, run.input);
    advance(1 / 240);
  }
}
