import { rules } from '../../../src/games/chomp/rules';
import { NEVER, ScriptedRun } from '../scripted-run';

/** The tests' own idea of distance on a 24 by 16 board whose edges wrap. */
export function apart(a, b) {
  const [x, y] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return Math.hypot(Math.min(x, 24 - x), Math.min(y, 16 - y));
}

export class ChompRun extends ScriptedRun {
  constructor(options = {}) {
    super(rules, { mode: 'level-1', ...options });
  }

  /** With no orb, no protection, no bursts, and ghosts that wait until the test lets them go. */
  static bare({ tune = {}, ...options } = {}) {
    const game = new ChompRun({ ...options, tune: { burstRate: 0, ...tune } });
    game.state.hero.protection = 0;
    for (const ghost of game.state.ghosts) ghost.phaseLeft = NEVER;
    return game.set({ orb: null, orbWait: NEVER });
  }

  stand(x, y) {
    Object.assign(this.state.hero, { x, y });
    return this;
  }

  ghost(index, x, y, heading = { x: -1, y: 0 }, phase = 'chasing') {
    const phaseLeft = phase === 'chasing' ? 0 : NEVER;
    Object.assign(this.state.ghosts[index], { x, y, heading, phase, phaseLeft });
    return this;
  }

  eatOrb() {
    const { x, y } = this.state.hero;
    return this.set({ orb: { x, y, left: NEVER } }).tick();
  }

  get score() {
    return [this.state.score, this.state.ghostScore];
  }
}
