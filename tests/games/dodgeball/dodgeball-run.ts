import { modesLike } from '../../../src/games/contract/game';
import { dodgeball } from '../../../src/games/dodgeball';
import { rules } from '../../../src/games/dodgeball/rules';
import { NEVER, ScriptedRun } from '../scripted-run';

export const MODES = modesLike(dodgeball, dodgeball.modes[0]).map(({ id }) => id);

export class DodgeballRun extends ScriptedRun {
  constructor(options = {}) {
    super(rules, { mode: 'freshman', ...options });
  }

  /** With nothing thrown or offered but what the test puts there. */
  static empty({ tune = {}, ...options } = {}) {
    const game = new DodgeballRun({ ...options, tune: { startingChance: 0, ramp: 0, ...tune } });
    return game.set({ nextVolleyAt: NEVER, nextPickupAt: NEVER });
  }

  /** With a player whom nothing hits, and no pick-ups. */
  static harmless(options) {
    const game = new DodgeballRun(options).set({ nextPickupAt: NEVER });
    game.state.powers.grace = NEVER;
    return game;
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
}
