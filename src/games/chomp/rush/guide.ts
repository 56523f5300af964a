import { formatScore } from '../../../platform/format';
import { TICKS_PER_SECOND } from '../../../sim/time';
import type { Drawing, Guide } from '../../contract/game';
import { CHAIN_TICKS, TOP_LEVEL } from '../rules/rush/chain';
import { CLOCK_TICKS } from '../rules/rush/clock';
import { PENALTY_SECONDS } from '../rules/rush/contact';
import { feastWorth, TRAIN_FOR_ORB } from '../rules/rush/feast';
import { WORTH } from '../rules/rush/trails';
import { GHOST_COLOURS, GOLD, HERO_COLOUR, SIDE_PORTAL, WARNING } from '../view/palette';

const LONG_TRAIN = 20;

/** Each is a row to a word. `#` takes the drawing's own colour. */
const SPRITES = {
  hero: '..####.. .####k#. ######.. ####.... ####.... ######.. .######. ..####..',
  pellet: '... ... ... .ww .ww ... ... ...',
  ghost: '..####.. .######. #ww##ww# #wk##wk# ######## ######## ######## #.#..#.#',
  hunter: '#......# ##.##.## .######. #wk##kw# ######## ##w##w## ######## #.#..#.#',
  orb: '..####.. .#ww###. #ww##### #w###### ######## ######## .######. ..####..',
  streak: '..... .bbb. ..... bbbb. ..... .bbb. ..... .....',
};

function drawing(colour: string, ...sprites: (keyof typeof SPRITES)[]): Drawing {
  const parts = sprites.map((name) => SPRITES[name].split(' '));
  const rows = Array.from({ length: 8 }, (_, y) => parts.map((part) => part[y]).join('.'));
  return { rows, colours: { '#': colour, w: '#ffffff', k: '#0a0620', b: SIDE_PORTAL } };
}

export const GUIDE: Guide = [
  {
    title: 'Trails',
    drawing: drawing(HERO_COLOUR, 'hero', 'pellet', 'pellet'),
    text: `Follow the pellets, also across the edges. Clearing a trail brings a fruit, and eating that lays the next. A pellet is ${WORTH.pellet} and a fruit ${WORTH.fruit}.`,
  },
  {
    title: 'Ghost train',
    drawing: drawing(GHOST_COLOURS[1] ?? GOLD, 'ghost', 'ghost'),
    text: 'Pass close to a sleeping ghost, and it wakes and follows your path. Never cross your train, and keep moving: it creeps up on you.',
  },
  {
    title: 'Feast',
    drawing: drawing(GOLD, 'orb'),
    text: `A train of ${TRAIN_FOR_ORB} brings the orb, which waits. Eat it, turn round and eat the ghosts. Each is worth more than the last: ${TRAIN_FOR_ORB} make ${formatScore(feastWorth(TRAIN_FOR_ORB))}, and ${LONG_TRAIN} make ${formatScore(feastWorth(LONG_TRAIN))}.`,
  },
  {
    title: 'Hunters',
    drawing: drawing(WARNING, 'hunter'),
    text: `They chase you, but turn slowly and bounce off your train. Being caught by any ghost costs ${PENALTY_SECONDS}\u00a0s, your chain and your train.`,
  },
  {
    title: 'Dash',
    drawing: drawing(HERO_COLOUR, 'streak', 'hero'),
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
    text: `Score all that you can in ${CLOCK_TICKS / TICKS_PER_SECOND}\u00a0s. Bronze opens the next board.`,
  },
];
