import { rulesFor, versusRules } from '../../../src/games/dodgeball/rules/tournament';
import { addBall } from '../../../src/games/dodgeball/rules/tournament/balls';
import { readMatch } from '../../../src/games/dodgeball/rules/tournament/schema';
import { NEVER, ScriptedRun } from '../scripted-run';

export const PLAIN_MATCH = {
  version: 1,
  name: 'Plain',
  summary: 'For tests.',
  venue: 'gym',
  kit: { shirt: '#ffffff', trim: '#000000', headgear: 'cap' },
  ferocity: 1,
  rivals: [{ habit: 'pitcher' }],
  balls: ['plain', 'plain'],
  seconds: 30,
};

export class MatchRun extends ScriptedRun {
  /** With no match it is Versus, on a court without balls. */
  constructor(match = null, options = {}) {
    const rules = match ? rulesFor(readMatch({ ...PLAIN_MATCH, ...match })) : versusRules;
    super(rules, { mode: match ? 'tournament' : 'versus', ...options });
    if (!match) this.set({ balls: [], serveWait: NEVER });
    [this.player, this.rival] = this.state.athletes;
  }

  get facts() {
    return this.run.report().facts;
  }

  /** A live ball of the other side's, which by default hits the player's chest after 0.25 s. */
  incoming(fields = {}) {
    const flight = { x: -1.09, y: 0, z: 1.3, vx: -16, vz: 1.2, thrower: 1 };
    this.ball = Object.assign(addBall(this.state, 'plain'), flight, fields);
    return this;
  }

  armed(kind = 'plain') {
    this.ball = Object.assign(addBall(this.state, kind), { holder: 0 });
    return this;
  }

  tap(action) {
    return this.hold(action).tick().hold();
  }

  throwAfter(seconds) {
    return this.hold('throw')
      .play(seconds)
      .hold()
      .play(Math.max(1 / 240, 0.205 - seconds));
  }
}
