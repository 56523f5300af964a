import { dodgeball } from '../../../src/games/dodgeball';
import { rules } from '../../../src/games/dodgeball/rules';
import { hold } from '../../../src/sim/input';
import { defaultTuning } from '../../../src/sim/knobs';
import { Run } from '../../../src/sim/run';

export const MODES = dodgeball.modes.map(({ id }) => id);
const NEVER = 1e9;

/** A run to set scenes in and to play by script. */
export class Gym {
  events = [];

  constructor({ seed = 1, mode = 'freshman', tune = {}, bot = undefined } = {}) {
    this.run = new Run(
      rules,
      { seed, mode, tuning: { ...defaultTuning(rules.knobs), ...tune } },
      bot,
    );
    this.state = this.run.state;
  }

  /** With nothing thrown or offered but what the test puts there. */
  static empty({ tune = {}, ...options } = {}) {
    const gym = new Gym({ ...options, tune: { startingChance: 0, ramp: 0, ...tune } });
    return gym.set({ nextVolleyAt: NEVER, nextPickupAt: NEVER });
  }

  /** With a player whom nothing hits, and no pick-ups. */
  static harmless(options) {
    const gym = new Gym(options).set({ nextPickupAt: NEVER });
    gym.state.powers.grace = NEVER;
    return gym;
  }

  set(fields) {
    Object.assign(this.state, fields);
    return this;
  }

  stand(x, y) {
    Object.assign(this.state.player, { x, y });
    return this;
  }

  /** Add them from left to right. */
  ball(x, y, vy = 0) {
    this.state.balls.push({ id: this.state.nextId++, x, y, vy, isInVolley: false, pass: 'far' });
    return this;
  }

  give(kind) {
    const { x, y } = this.state.player;
    return this.set({ pickup: { kind, x, y, goneAt: NEVER } }).play(1 / 240);
  }

  hold(...actions) {
    for (const action of rules.actions) hold(this.run.input, action, actions.includes(action));
    return this;
  }

  play(seconds, eachTick = () => {}) {
    for (let tick = Math.round(seconds * 240); tick > 0 && !this.run.isOver; tick--) {
      this.run.tick((event) => this.events.push({ ...event, seconds: this.state.tick / 240 }));
      eachTick(this.state);
    }
    return this;
  }

  all(type) {
    return this.events.filter((event) => event.type === type);
  }

  bodies(kind) {
    return rules.bodies(this.state).filter((body) => body.kind === kind);
  }
}
