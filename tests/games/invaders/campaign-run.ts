import { invaders } from '../../../src/games/invaders';
import { endlessRules, rulesFor } from '../../../src/games/invaders/rules';
import { addWreck } from '../../../src/games/invaders/rules/campaign/kills';
import { readStage } from '../../../src/games/invaders/rules/campaign/schema';
import { MIRROR_TICKS } from '../../../src/games/invaders/rules/campaign/specials';
import { addSquad, newRaider } from '../../../src/games/invaders/rules/campaign/squads';
import { NEVER, ScriptedRun } from '../scripted-run';

export const STAGE = {
  version: 1,
  name: 'Test',
  summary: 'A stage to test in.',
  world: 'harbour',
  bunkers: [],
  ferocity: 1,
  people: 90_000,
  score: 50_000,
  waves: [[{ shape: 'one', aliens: ['jelly'], path: 'drop' }]],
};

export class CampaignRun extends ScriptedRun {
  /** With no bombs or sorties but the test's own. `stage` has the fields that differ from `STAGE`. */
  static of(stage = {}, { tune = {}, ...options } = {}) {
    return new CampaignRun(rulesFor(readStage({ ...STAGE, ...stage })), {
      mode: 'campaign',
      tune: { bombRate: 0, diveRate: 0, ...tune },
      ...options,
    });
  }

  /** No wave ever comes, and the ship is out of the way. */
  static empty(tune = {}, stage = {}, options = {}) {
    return CampaignRun.of(stage, { tune, ...options })
      .set({ pause: NEVER })
      .stand(-14);
  }

  static async stage(id, options = {}) {
    return new CampaignRun(await invaders.loadRules(id), { mode: 'campaign', ...options });
  }

  static endless(options = {}) {
    return new CampaignRun(endlessRules, { mode: 'endless', ...options });
  }

  stand(x) {
    this.state.ships[0].x = x;
    return this;
  }

  /** One that holds still there. */
  alien(kind, x, y) {
    const plan = { shape: 'one', aliens: [kind], path: 'drop', move: 'sway', x, drop: 0, delay: 0 };
    addSquad(this.state, plan, 1);
    const squad = Object.assign(this.state.squads.at(-1), { x, y, room: 0, waiting: [] });
    const alien = { ...newRaider(this.state, kind, { x, y }), role: 'marching', squad: squad.id };
    this.state.aliens.push(alien);
    return alien;
  }

  wreck(x, y, vx = 0, vy = 0, kind = 'moth') {
    return Object.assign(addWreck(this.state, kind, { x, y }), { vx, vy });
  }

  /** A shot from just under a thing, `aside` of its middle, played until it is spent. */
  shoot({ x, y }, aside = 0, fields = {}) {
    const { state } = this;
    const shot = { id: state.nextId++, x: x + aside, y: y - 2, vx: 0, vy: 60, gun: 'single' };
    Object.assign(shot, { round: state.fired++, isCounted: false, force: 1, banks: 0 }, fields);
    state.shots.push(shot);
    while (state.shots.includes(shot) && !this.run.isOver) this.tick();
    return this;
  }

  /** Shoots a new one, with any shield down, and takes its wreck away. */
  kill(kind = 'jelly') {
    const alien = Object.assign(this.alien(kind, 5, 15), { cycle: MIRROR_TICKS.shielded });
    return this.shoot(alien).set({ wrecks: [] });
  }

  /** Earns and catches the weapon of this kind's colour. */
  arm(kind) {
    for (let kill = 0; kill < 4; kill++) this.kill(kind);
    return this.stand(5).until('weapon');
  }

  get facts() {
    return this.run.report().facts;
  }

  points(type) {
    return this.all(type).map(({ points }) => points);
  }
}
