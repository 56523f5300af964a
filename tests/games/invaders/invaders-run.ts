import { rules } from '../../../src/games/invaders/rules';
import { ScriptedRun } from '../scripted-run';

export class InvadersRun extends ScriptedRun {
  constructor(options = {}) {
    super(rules, { mode: 'cadet', ...options });
  }

  /** With the wave already in, and no bombs, sorties or crates but the test's own. */
  static quiet({ tune = {}, ...options } = {}) {
    return new InvadersRun({
      ...options,
      tune: { bombRate: 0, diveRate: 0, crateRate: 0, ...tune },
    }).set({ warpLeft: 0 });
  }

  stand(x) {
    this.state.ships[0].x = x;
    return this;
  }

  /** Leaves one alien for each of these places in the formation, which is set at `x` and `y`. */
  line(x, y, slots, heading = 1) {
    const { aliens, fleet } = this.state;
    aliens.length = slots.length;
    Object.assign(fleet, { x, y, heading, size: slots.length });
    for (const [index, [across, up]] of slots.entries())
      Object.assign(aliens[index], { x: x + across, y: y + up, slot: { x: across, y: up } });
    return this;
  }

  bomb(x, y, vy = -3) {
    this.state.bombs.push({ id: this.state.nextId++, x, y, vx: 0, vy });
    return this;
  }

  /** Puts a shot on a thing, so that it is hit in the next tick. */
  shoot({ x, y }) {
    this.state.shots.push({
      id: this.state.nextId++,
      x,
      y,
      vx: 0,
      vy: 1,
      round: this.state.fired++,
      isCounted: false,
      force: 1,
      gun: 'single',
      banks: 0,
    });
    return this;
  }

  fire() {
    return this.hold('fire').tick().hold();
  }

  get facts() {
    return this.run.report().facts;
  }
}
