import { Projector } from '../../src/session/run-presenter';
import { Visit } from '../../src/session/game-session';
import { Save } from '../../src/save/save';
import { TimedInput } from '../../src/input/timed-input';
import { defaultTuning } from '../../src/sim/knobs';
import { memoryStore } from '../save/memory-store';

const nothing = () => {};

/** A visit with real rules, input and save, and neither picture nor sound. */
export function visiting(game, rules, choice = {}, store = memoryStore()) {
  const save = new Save(() => store, nothing);
  const input = new TimedInput();
  const speaker = { play: nothing, keepPlaying: nothing, keepHumming: nothing };
  const machine = {
    game,
    rules,
    show: { sound: nothing, music: nothing },
    view: { reset: nothing, react: nothing, blended: [] },
  };
  const tuning = defaultTuning(rules.knobs);
  machine.projector = new Projector(rules, machine.view, {
    mode: game.modes[0].id,
    tuning: { ...tuning },
    loadout: [],
  });
  const visit = new Visit(
    machine,
    { mode: game.modes[0].id, seed: null, beat: null, loadout: [], tuning, ...choice },
    { input, save, speaker, onChange: nothing, editLink: nothing },
  );
  return {
    visit,
    save,
    advance: (seconds) => visit.advance(seconds, Infinity),
    key: (action, down) => input.change(`key:${action}`, action, down, 0),
  };
}
