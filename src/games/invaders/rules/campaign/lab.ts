import type { LabKit, Preset } from '../../../../sim/lab-kit';
import { itemWithId, type Movable } from '../../../../sim/movable';
import { circle, line, type Shape } from '../../../../sim/shapes';
import type { InvadersEvent } from '../events';
import { CRATE_RADIUS, FIELD, onField, SHIP } from '../field';
import type { Knob } from '../knobs';
import { BATTLE_LAB, battleShapes, discs } from '../lab';
import { battleMovables, fromMiddle, MOST, TOP_SPEED } from '../placing';
import { radiusOf, standingParts } from './boss-damage';
import { BOSSES } from './bosses';
import { addWreck } from './kills';
import { isSolid } from './raiders';
import type { Boss, CampaignState } from './state';

const PRESETS: readonly Preset<Knob>[] = [
  {
    name: 'Pinball',
    summary: 'Wrecks lose nothing in a bounce, and rattle through the ranks.',
    tuning: { elasticity: 1, gravity: 3 },
  },
  {
    name: 'Anvils',
    summary: 'Wrecks drop dead straight, and fast. Shoot the top of a column.',
    tuning: { elasticity: 0, gravity: 20, shipSpeed: 16 },
  },
  {
    name: 'Asteroids',
    summary: 'Nothing falls. Wrecks drift until they meet something.',
    tuning: { gravity: 0, elasticity: 0.9 },
  },
  {
    name: 'Blitz',
    summary: 'Everything at the double, your gun included.',
    tuning: { marchSpeed: 4.4, fireRate: 8, shotSpeed: 60, shipSpeed: 20, bombRate: 110 },
  },
];

const WALLS = [0, FIELD.width].map((x) =>
  line('solid', [
    { x, y: 0 },
    { x, y: FIELD.height },
  ]),
);

function bossShapes(boss: Boss): Shape[] {
  const { armour } = BOSSES[boss.design];
  return [
    ...armour.map(({ x, y, radius }) =>
      circle('solid', onField({ x: boss.x + x, y: boss.y + y }), radius),
    ),
    ...standingParts(boss).map((part) => circle('solid', onField(part), radiusOf(boss, part))),
  ];
}

function shapes(state: CampaignState): Shape[] {
  const { aliens, boss, wrecks, capsules, rays } = state;
  return [
    ...WALLS,
    ...battleShapes(state, aliens.filter(isSolid)),
    ...(boss ? bossShapes(boss) : []),
    ...wrecks.map((wreck) => circle('mover', onField(wreck), wreck.radius)),
    ...discs('sensor', capsules, CRATE_RADIUS),
    ...rays.map((ray) => line('sensor', [onField(ray), onField({ x: ray.toX, y: SHIP.y })])),
  ];
}

const WRECK: Movable<CampaignState> = {
  most: MOST,
  falls: () => true,
  topSpeed: TOP_SPEED,
  move: ({ wrecks }, id, motion) => void Object.assign(itemWithId(wrecks, id), fromMiddle(motion)),
  add: (state) => `wreck-${addWreck(state, 'scarab', { x: 0, y: 0 }).id}`,
};

export const LAB: LabKit<CampaignState, InvadersEvent, Knob> = {
  ...BATTLE_LAB,
  presets: PRESETS,
  landmarks: {
    ...BATTLE_LAB.landmarks,
    weapon: { label: 'Weapon', tone: 'plain' },
    boss: { label: 'Boss', tone: 'plain' },
    phase: { label: 'Boss’s next phase', tone: 'good' },
    bossDown: { label: 'Boss down', tone: 'good' },
    won: { label: 'Victory', tone: 'good' },
    landing: { label: 'Alien landed', tone: 'bad' },
  },
  unusedKnobs: ['crateRate'],
  movable: { ...battleMovables('ricochet'), wreck: WRECK },
  shapes,
};
