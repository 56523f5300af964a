import { rulesFor } from '../../../src/games/chomp/rules/rush';
import { readBoard } from '../../../src/games/chomp/rules/rush/schema';
import { addGhost } from '../../../src/games/chomp/rules/rush/train';
import { NEVER, ScriptedRun } from '../scripted-run';

/** Trails of five pellets, well clear of the row through the middle, and no sleepers. */
export const PLAIN_BOARD = {
  version: 1,
  name: 'Plain',
  summary: 'For tests.',
  theme: 'neon',
  hunters: 1,
  zones: [
    [-10, -6].map((x) => ({
      kind: 'line',
      points: [
        [x, 5],
        [x + 2.2, 5],
      ],
    })),
  ],
  sleeperSpacing: 20,
  orbs: [
    [0, 7],
    [11, -7],
  ],
  medals: [100, 1000, 5000],
};

export class RushRun extends ScriptedRun {
  /** The hunter stays away until a test brings it. */
  constructor(board = {}, options = {}) {
    super(rulesFor(readBoard({ ...PLAIN_BOARD, ...board })), { mode: 'rush', ...options });
    this.state.ghosts[0].age = -NEVER;
  }

  get hero() {
    return this.state.hero;
  }

  get facts() {
    return this.run.report().facts;
  }

  stand(x, y) {
    Object.assign(this.hero, { x, y });
    return this;
  }

  sleeper(x, y) {
    addGhost(this.state, { x, y }, false).age = NEVER;
    return this;
  }

  hunter(x, y, vx = 0, vy = 0) {
    Object.assign(this.state.ghosts[0], { x, y, vx, vy, phase: 'hunting' });
    return this;
  }

  /** Runs right, past so many sleepers, until all of them follow. */
  withTrain(count) {
    for (let index = 0; index < count; index++) this.sleeper(2 + index / 4, 1.5);
    this.hold('right');
    while (this.all('join').length < count) this.until('join');
    return this;
  }

  eatOrb() {
    return this.set({ orb: { x: this.hero.x, y: this.hero.y } }).tick();
  }
}
