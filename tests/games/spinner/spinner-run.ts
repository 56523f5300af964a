import { rules, rulesFor } from '../../../src/games/spinner/rules';
import { setBubbles } from '../../../src/games/spinner/rules/blob';
import { pointerFor } from '../../../src/games/spinner/rules/gun';
import { readPuzzle } from '../../../src/games/spinner/rules/puzzle/read';
import { startNextRound } from '../../../src/games/spinner/rules/rounds';
import { hold } from '../../../src/sim/input';
import { defaultTuning } from '../../../src/sim/knobs';
import { Run } from '../../../src/sim/run';

export const DEGREE = Math.PI / 180;
export const ANY_PUZZLE = {
  name: 'Test',
  summary: 'A test.',
  waters: 'kelp',
  queue: 'rybgpw',
  par: 1,
  silver: 2,
  shots: 9,
};

/** A run to set scenes in and to play by script. */
export class SpinnerRun {
  events = [];

  /** `puzzle` is a file, or as much of one as matters. */
  constructor({ seed = 1, tune = {}, round = 1, bot = undefined, puzzle = undefined } = {}) {
    const played = puzzle ? rulesFor(readPuzzle({ ...ANY_PUZZLE, ...puzzle })) : rules;
    const tuning = { ...defaultTuning(played.knobs), ...tune };
    this.run = new Run(played, { seed, mode: puzzle ? 'puzzle' : 'classic', tuning }, bot);
    this.state = this.run.state;
    if (puzzle) return;
    while (this.state.round < round) startNextRound({ state: this.state, tuning, emit() {} });
    Object.assign(this.state, { roundStartedAt: -1000 });
    this.state.blobs[0].spin = 0;
  }

  /** Each bubble is a column, a row and a colour. At this angle row 0 points at the gun. */
  lay(bubbles, angle = Math.PI / 2) {
    const laid = bubbles.map(([column, row, colour]) => ({
      id: this.state.nextId++,
      column,
      row,
      colour,
      type: 'plain',
    }));
    setBubbles(this.state.blobs[0], laid);
    this.state.blobs[0].angle = angle;
    return this;
  }

  tick(count = 1) {
    for (; count > 0; count--) this.run.tick((event) => this.events.push(event));
    return this;
  }

  hold(action, down = true) {
    hold(this.run.input, action, down);
    return this;
  }

  press(action) {
    return this.hold(action).hold(action, false).tick();
  }

  fire(aim = 0, colour = this.state.gun.loaded) {
    this.state.gun.loaded = colour;
    this.run.input.pointer = pointerFor(aim);
    return this.press('fire');
  }

  /** Fires, and waits until the gun is ready and no shot is left in the water. */
  shoot(aim, colour) {
    this.fire(aim, colour);
    const { state, run } = this;
    const isBusy = () =>
      state.tick < state.gun.readyAt || state.flyers.some(({ kind }) => kind === 'shot');
    while (isBusy() && !run.isOver) this.tick();
    return this;
  }

  until(type) {
    const count = this.all(type).length;
    for (let tick = 0; tick < 240 * 60; tick++) {
      if (this.tick().all(type).length > count) return this.all(type).at(-1);
    }
    throw new Error(`No ${type} in a minute.`);
  }

  all(type) {
    return this.events.filter((event) => event.type === type);
  }

  /** As `window.arcade` reports them, but measured from the hub. */
  bodies(kind) {
    const { width, height } = rules.field;
    return this.run.rules
      .bodies(this.state)
      .filter((body) => body.kind === kind)
      .map((body) => ({ ...body, x: body.x - width / 2, y: body.y - height / 2 }));
  }
}
