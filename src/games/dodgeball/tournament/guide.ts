import { TICKS_PER_SECOND } from '../../../sim/time';
import type { Drawing, Guide } from '../../contract/game';
import { CHARGE_TICKS } from '../rules/tournament/person';
import { MATCH_SECONDS } from '../rules/tournament/scoring';
import { LIVES } from '../rules/tournament/start';

const BALL =
  '...####... .########. .#ww#####. ##w####### #########s #########s ########ss .######ss. .s####sss. ...ssss...';

function ball(colour: string, shade: string): Drawing {
  return { rows: BALL.split(' '), colours: { '#': colour, s: shade, w: '#ffffff' } };
}

const MOVES: Guide = [
  {
    title: 'Throw',
    text: `Run over a ball to pick it up. Hold to charge for ${CHARGE_TICKS / TICKS_PER_SECOND}\u00a0s, and let go just as the ring fills for a faster, blazing throw. It goes at whoever is most nearly opposite you.`,
  },
  {
    title: 'Catch',
    text: 'Press just before a ball arrives. It wins a life back and dazes the thrower. Too soon is a fumble, and pressing again makes that longer.',
  },
  {
    title: 'Dodge',
    text: 'Jump a low ball, and run under a high one: its mark shows where it will land. A ball still hurts after a bounce, until it slows. Sprinting costs stamina.',
  },
];

const BALLS: Guide = [
  { title: 'Plain ball', drawing: ball('#e8383d', '#9c1c28'), text: 'Flies true.' },
  {
    title: 'Heavy ball',
    drawing: ball('#7d8594', '#4a505e'),
    text: 'Slow, and hardly bounces. Nobody can catch it, and it ploughs on through whoever it hits.',
  },
  {
    title: 'Curve ball',
    drawing: ball('#3fd45f', '#1f8a3c'),
    text: 'Bends in the air, until it first bounces.',
  },
  {
    title: 'Bouncy ball',
    drawing: ball('#ff6fc8', '#bd3a90'),
    text: 'Keeps most of its speed off the floor and the walls, so watch your back.',
  },
];

export const TOURNAMENT_GUIDE: Guide = [
  {
    title: 'The match',
    text: `Knock every rival out within ${MATCH_SECONDS}\u00a0s. You have ${LIVES.tournament} lives. Winning is bronze, winning without being hit is silver, and doing that fast is gold.`,
  },
  ...MOVES,
  {
    title: 'Rivals',
    text: 'Move when a rival’s mark stops following you. They catch slow throws but never a blaze, and cannot dodge while winding up or dazed.',
  },
  ...BALLS,
];

export const VERSUS_GUIDE: Guide = [
  {
    title: 'The match',
    text: `Blue and Red each have a half of the court and ${LIVES.versus} lives. There is no clock. A ball that is left lying is served to whoever is short of one.`,
  },
  ...MOVES,
  ...BALLS,
];
