import { RunPresenter } from '../../src/session/run-presenter';
import { GameSession } from '../../src/session/game-session';
import { Save } from '../../src/save/save';
import { TimedInput } from '../../src/input/timed-input';
import { defaultTuning } from '../../src/sim/knobs';
import { memoryStore } from '../save/memory-store';

const nothing = () => {};

/** A session with real rules, input and save, and neither picture nor sound. */
export function openSession(game, rules, options = {}, store = memoryStore()) {
  const save = new Save(() => store, nothing);
  const input = new TimedInput();
  const speaker = { play: nothing, keepPlaying: nothing, keepHumming: nothing };
  const loaded = {
    game,
    rules,
    presentation: { sound: nothing, music: nothing },
    view: { reset: nothing, react: nothing, blended: [] },
  };
  const tuning = defaultTuning(rules.knobs);
  loaded.presenter = new RunPresenter(rules, loaded.view, {
    mode: game.modes[0].id,
    tuning: { ...tuning },
    loadout: [],
  });
  const session = new GameSession(
    loaded,
    { mode: game.modes[0].id, seed: null, beat: null, loadout: [], tuning, ...options },
    { input, save, speaker, onChange: nothing, editLink: nothing },
  );
  return {
    session,
    save,
    advance: (seconds) => session.advance(seconds, Infinity),
    key: (action, down) => input.change(`key:${action}`, action, down, 0),
  };
}
