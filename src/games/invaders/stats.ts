import { formatPercent } from '../../platform/format';
import { counted, type Stats, type Tallies } from '../contract/stats';
import type { EventType, InvadersEvent } from './rules/events';

const COUNTS: Partial<Record<EventType, Tallies>> = {
  smash: { alienKills: 1, smashes: 1 },
  bossDown: { bossKills: 1 },
  flagshipDown: { flagshipKills: 1 },
  warp: { waves: 1 },
  fire: { ammoUsed: 1 },
  onTarget: { hits: 1 },
  shipHit: { livesLost: 1 },
};

export const STATS: Stats<InvadersEvent> = {
  count({ type, amount, points }) {
    if (type === 'cityHit' || type === 'landing' || type === 'crash') return { peopleLost: amount };
    // One that rams the ship scores nothing, and is not the pilot's kill.
    return type === 'kill' && points > 0 ? { alienKills: 1 } : COUNTS[type];
  },
  moments: {
    bossDown: {},
    shipHit: { label: 'Ship lost' },
    boss: { tone: 'good' },
    landing: {},
    chainUp: { largest: { label: 'Top chain', size: ({ amount }) => amount } },
    flagshipDown: {},
    cleared: {},
  },
  rows: [
    counted('Wins', 'wins'),
    counted('Losses', 'losses'),
    counted('Alien kills', 'alienKills'),
    counted('Smashed by wrecks', 'smashes'),
    counted('Flagship kills', 'flagshipKills'),
    counted('Boss kills', 'bossKills'),
    counted('Waves fought', 'waves'),
    counted('Ammo used', 'ammoUsed'),
    {
      label: 'Accuracy',
      value: ({ hits = 0, ammoUsed }) => (ammoUsed ? formatPercent(hits / ammoUsed) : '–'),
    },
    counted('Lives lost', 'livesLost'),
    counted('People lost', 'peopleLost'),
  ],
  unlocks: {
    rank: 'Pilot level',
    experience: ({ alienKills = 0, flagshipKills = 0, bossKills = 0, wins = 0 }) =>
      10 * alienKills + 100 * flagshipKills + 300 * bossKills + 300 * wins,
    gear: [
      { id: 'fast-ship', title: 'Fast ship', summary: '30% faster.', level: 2, slot: 'engine' },
      {
        id: 'big-crates',
        title: 'Big crates',
        summary: '25 rounds in a crate, not 15. A weapon lasts 12 s, not 8.',
        level: 3,
        slot: 'crates',
      },
      {
        id: 'twin',
        title: 'Twin gun',
        summary: 'Two shots side by side, for one round.',
        level: 4,
        slot: 'gun',
      },
      {
        id: 'piercing',
        title: 'Piercing gun',
        summary: 'A shot goes through up to three, but reloads slower.',
        level: 5,
        slot: 'gun',
      },
      {
        id: 'spread',
        title: 'Spread gun',
        summary: 'A fan of three for one round, with the slowest reload.',
        level: 6,
        slot: 'gun',
      },
    ],
  },
};
