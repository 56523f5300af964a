import { formatScore } from '../../../platform/format';
import { TICKS_PER_SECOND } from '../../../sim/time';
import type { Drawing, Guide } from '../../contract/game';
import { CHAIN_TICKS, TOP_LEVEL } from '../rules/rush/chain';
import { CLOCK_TICKS } from '../rules/rush/clock';
import { PENALTY_SECONDS } from '../rules/rush/contact';
import { feastWorth, TRAIN_FOR_ORB } from '../rules/rush/feast';
import { WORTH } from '../rules/rush/trails';
import { GOLD, HERO_COLOUR } from '../view/palette';
import { HUNTER_COLOUR, PELLET_COLOUR } from '../view/rush/colours';

const LONG_TRAIN = 20;

/** The left half of each, with a row to a word. */
const SPRITES = {
  hero: '......g .....gg ...oooo ..ooooo .oowwwo .oowkwo goooooo gowkwkw .okkkkk .okwkwk ..ooooo ...oooo',
  pellet: '... ... ... ... ... ..p ..p ... ... ... ... ...',
  horned: '.m.... m..... mm.... .mmmmm .mmmmm .mwwmm .mwkmm mmmmmm m.mmwk ..mmmm ...mmm ...m.m',
  cyclops: '.....w .....v .....v ....vv ...vvv ..vvww ..vwwk ..vvww .vvvvv v.vvvv ..vvvv .vv.v.',
  hunter:
    '.....r.r ...r.r.r ....dddd r...dddd rr.drddd rrrddrrd rrrddddd r.rddwdw ...ddddd ....dddd ....dddd ....d.d.',
  orb: '....... ....ggg ...gggg ..gggww ..ggwww w.gggww w.ggggg .wwgggg ..gwwww ...gggg ....ggg .......',
};
const COLOURS = {
  o: HERO_COLOUR,
  g: GOLD,
  p: PELLET_COLOUR,
  r: HUNTER_COLOUR,
  m: '#ff2890',
  v: '#9050ff',
  d: '#4a3a58',
  w: '#ffffff',
  k: '#38020c',
};

function drawing(...sprites: (keyof typeof SPRITES)[]): Drawing {
  const rows: string[] = [];
  for (const name of sprites)
    for (const [y, half] of SPRITES[name].split(' ').entries())
      rows[y] = `${rows[y] ?? ''}${half}${[...half].toReversed().join('')}.`;
  return { rows, colours: COLOURS };
}

export const GUIDE: Guide = [
  {
    title: 'Trails',
    drawing: drawing('hero', 'pellet', 'pellet'),
    text: `Follow the pellets, also across the edges. You may miss a few. Clearing a trail brings a fruit, and eating that fills the empty sockets of the next. A pellet is ${WORTH.pellet} and a fruit ${WORTH.fruit}.`,
  },
  {
    title: 'Ghost train',
    drawing: drawing('cyclops', 'horned'),
    text: 'Pass close to a sleeping ghost, and it wakes and follows your path. Never cross your train, and keep moving: it creeps up on you.',
  },
  {
    title: 'Feast',
    drawing: drawing('orb'),
    text: `A train of ${TRAIN_FOR_ORB} brings the orb, which waits. Eat it, turn round and eat the ghosts. Each is worth more than the last: ${TRAIN_FOR_ORB} make ${formatScore(feastWorth(TRAIN_FOR_ORB))}, and ${LONG_TRAIN} make ${formatScore(feastWorth(LONG_TRAIN))}.`,
  },
  {
    title: 'Hunters',
    drawing: drawing('hunter'),
    text: `They chase you, but turn slowly and bounce off your train. Being caught by any ghost costs ${PENALTY_SECONDS}\u00a0s, your chain and your train.`,
  },
  {
    title: 'Dash',
    text: 'A short, straight burst that passes through ghosts. It takes a while to come back.',
  },
  {
    title: 'Chain',
    text: `Keep eating to multiply pellets and fruit, up to ×${TOP_LEVEL}. You and the ghosts get faster too. It breaks after ${CHAIN_TICKS / TICKS_PER_SECOND}\u00a0s without a bite, but never during a feast.`,
  },
  {
    title: 'Boards',
    text: 'Bumpers and gates fling you, and while you fly you bowl ghosts aside. Tilts and wells pull you, and on ice you slide.',
  },
  {
    title: 'Medals',
    text: `Score all that you can in ${CLOCK_TICKS / TICKS_PER_SECOND}\u00a0s. Bronze opens the next two boards.`,
  },
];
