// Plays Astro by script. Each shot is a real ball, sent from just in front of its target.
import { mouthOf } from '../../../src/games/pinball/rules/parts/ramp';
import { heldBall } from '../../../src/games/pinball/rules/parts/saucer';
import { waitsForPlunger } from '../../../src/games/pinball/rules/state';
import { partsOf } from '../../../src/games/pinball/rules/table/build';
import { lineOf } from '../../../src/games/pinball/rules/table/fields';
import { makes } from '../../../src/games/pinball/rules/table/shots';
import { middleOf, toField } from '../../../src/games/pinball/rules/table/units';
import { objectiveOf } from '../../../src/games/pinball/rules/three-ball/objective';
import { ASTRO, PinballRun } from '../../../tools/soak/pinball-run';

export const astro = ASTRO.table;
export const MISSIONS = astro.rules.missions.list;
export const MOUTHS = partsOf(astro, 'ramp').map(mouthOf);
export const DROP_TARGETS = partsOf(astro, 'drop-target').map(lineOf);
export const STANDUPS = partsOf(astro, 'standup').map(lineOf);
export const TOP_LANES = partsOf(astro, 'rollover')
  .filter(({ lane }) => lane === 'plain')
  .map(lineOf);
/** The kicking faces, from the top post to the toe. */
export const SLINGSHOTS = partsOf(astro, 'slingshot').map(lineOf);

export function litIn(state, group) {
  return state.groups[astro.rules.groups.findIndex(({ id }) => id === group)];
}

/** Squarely at a line, from just below it. */
export function runUp(line, speed) {
  const angle = Math.atan2(line.to.y - line.from.y, line.to.x - line.from.x) + Math.PI / 2;
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  const middle = middleOf(line);
  return [{ x: middle.x - 25 * x, y: middle.y - 25 * y }, speed * x, speed * y];
}

const lane = (index) => [{ x: middleOf(TOP_LANES[index]).x, y: 880 }, 0, -0.5];
const RUN_UPS = {
  warp: runUp(MOUTHS[0], 3),
  nova: runUp(MOUTHS[1], 3),
  orbit: [{ x: -255, y: 600 }, 0, 2.5],
  spinner: [{ x: -255, y: 600 }, 0, 2.5],
  saucer: [{ x: 0, y: 570 }, 0, 1],
  bumpers: [{ x: 44, y: 716 }, -1, 0],
  targetI: runUp(STANDUPS[0], 1),
  targetO: runUp(STANDUPS[1], 1),
  targetN: runUp(STANDUPS[2], 1),
  laneS: lane(0),
  laneU: lane(1),
  laneN: lane(2),
};

export class Table extends PinballRun {
  constructor(seed = 1, players = undefined) {
    super({ seed, players, mode: 'three-ball', tune: { scatter: 0 } });
  }

  get threeBall() {
    return this.state.threeBall;
  }

  get turn() {
    return this.threeBall.turn;
  }

  get objective() {
    return objectiveOf(astro, this.state);
  }

  paid(type) {
    return this.saw(type).map(({ points }) => points);
  }

  /** Lets time pass, with every free ball kept still in mid-table. */
  wait(seconds, isDone = () => false, except = null) {
    return this.play(seconds, () => {
      for (const [index, ball] of this.state.balls.entries()) {
        if (ball === except || ball.place === 'saucer' || waitsForPlunger(ball)) continue;
        const at = toField({ x: 40 * index - 40, y: 400 });
        Object.assign(ball, at, { place: 'playfield', vx: 0, vy: 0, height: 0, haunts: [] });
      }
      return isDone();
    });
  }

  send(at, vx, vy, isDone) {
    this.wait(5, () => this.state.balls.length > 0 && !heldBall(this.state)).wait(0.25);
    const [ball] = this.state.balls;
    const from = this.events.length;
    Object.assign(ball, toField(at), { vx, vy });
    const hasArrived = () => this.events.slice(from).some(isDone);
    this.wait(3, hasArrived, ball);
    if (!hasArrived()) throw new Error(`The ball from ${at.x}, ${at.y} never arrived.`);
    return this;
  }

  shoot(...shots) {
    for (const shot of shots) {
      const standing = DROP_TARGETS[Math.max(0, this.state.dropTargetsDown.indexOf(false))];
      const start = shot === 'jet' ? runUp(standing, 1) : RUN_UPS[shot];
      this.send(...start, (event) => makes(astro, event, shot));
    }
    return this;
  }

  drain() {
    return this.send({ x: 0, y: 50 }, 0, -1, ({ type }) => type === 'drain');
  }

  plunge(pull = 1) {
    return this.hold('plunge').play(pull).hold('plunge', false);
  }

  tap(action) {
    return this.hold(action).hold(action, false).wait(0.2);
  }

  until(type, seconds = 10) {
    const before = this.saw(type).length;
    return this.wait(seconds, () => this.saw(type).length > before);
  }

  /** Starts the mission that is on offer, whatever locks are lit. */
  startMission(index = this.threeBall.nextMission) {
    Object.assign(this.threeBall, { nextMission: index, locksLit: 0 });
    return this.shoot('saucer');
  }

  /** Shoots whatever is lit, until the mission ends. */
  followTheLights() {
    while (this.turn.mission) this.shoot(this.objective.shots[0]);
    return this;
  }

  lockBalls(count) {
    for (let ball = 0; ball < count; ball++) this.shoot('warp', 'saucer').until('lock');
    return this;
  }

  startMultiball() {
    return this.lockBalls(3).wait(10, () => this.state.balls.length === 3);
  }
}
