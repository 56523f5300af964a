import { hold } from '../../src/sim/input';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';

export const NEVER = 1e9;

/** A run to set scenes in and to play by script. Each game's tests add their own props. */
export class ScriptedRun {
  events = [];

  constructor(rules, { seed = 1, mode, tune = {}, bot = undefined, ...rest }) {
    const tuning = { ...defaultTuning(rules.knobs), ...tune };
    this.run = new Run(rules, { seed, mode, tuning, ...rest }, bot);
    this.state = this.run.state;
  }

  set(fields) {
    Object.assign(this.state, fields);
    return this;
  }

  holdFor(player, ...actions) {
    for (const action of this.run.rules.actions)
      hold(this.run.inputs[player], action, actions.includes(action));
    return this;
  }

  hold(...actions) {
    return this.holdFor(0, ...actions);
  }

  play(seconds, eachTick = () => {}) {
    for (let tick = Math.round(seconds * 240); tick > 0 && !this.run.isOver; tick--) {
      this.run.tick((event) => this.events.push({ ...event, seconds: this.state.tick / 240 }));
      eachTick(this.state);
    }
    return this;
  }

  tick() {
    return this.play(1 / 240);
  }

  /** Plays until there is another event of this type. */
  until(type, limit = 120) {
    const { length } = this.all(type);
    const end = this.run.seconds + limit;
    while (this.all(type).length === length) {
      if (this.run.isOver || this.run.seconds > end) throw new Error(`No "${type}" came.`);
      this.tick();
    }
    return this;
  }

  all(type) {
    return this.events.filter((event) => event.type === type);
  }

  bodies(kind) {
    return this.run.rules.bodies(this.state).filter((body) => body.kind === kind);
  }
}
