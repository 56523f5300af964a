import type { Guide } from '../contract/game';
import { ALIENS, drawingOf } from './drawings';
import { sculptFlagship } from './view/models/flagship';
import { sculptHulk } from './view/models/wrecks';
import { flatten } from './view/voxels/sprites';

const COMMON_ALIENS: Guide = [
  {
    title: 'Moth',
    drawing: drawingOf(ALIENS.moth),
    text: 'Throws its bombs at you, and dives at you. Step aside late.',
  },
  {
    title: 'Jelly',
    drawing: drawingOf(ALIENS.jelly),
    text: 'Drifts against the march, and sinks until it is shot or lands.',
  },
  {
    title: 'Scarab',
    drawing: drawingOf(ALIENS.scarab),
    text: 'Swoops low, and strafes the city with a pair of bombs.',
  },
];

const PILOT_LEVEL = {
  title: 'Pilot level',
  text: 'A kill earns 10 XP, a flagship 100, and a boss or a win 300. Levels unlock gear, which you switch on from the title screen.',
};

export const CLASSIC_GUIDE: Guide = [
  ...COMMON_ALIENS,
  {
    title: 'Save the city',
    text: 'Every bomb that gets past kills people, so shoot bombs too. An alien that lands destroys a district. With no lives or no people left, you lose.',
  },
  {
    title: 'Mind your ammo',
    text: 'Some kills drop a crate: fly into it. If you run dry, a supply drop comes. Bunkers stop your shots as well as bombs.',
  },
  {
    title: 'Score',
    text: 'An alien is 100 and the flagship 500. A win adds up to 5,000 for people saved and 3,000 for accuracy.',
  },
  {
    title: 'Flagship',
    drawing: flatten(sculptFlagship()),
    text: 'It crosses between waves. In the last fight it drops its shield only to attack: leave the red lane and shoot its wings. Its head is armoured.',
  },
  PILOT_LEVEL,
];

export const CAMPAIGN_GUIDE: Guide = [
  {
    title: 'Wrecks',
    drawing: flatten(sculptHulk()),
    text: 'A kill leaves a wreck. Hit an alien on its left, and the wreck flies right. It smashes any alien that it comes down on, for more points with every smash and bounce.',
  },
  {
    title: 'Save the city',
    text: 'Bombs, wrecks and aliens that land all kill people. Shoot a wreck once it has cooled, let a bunker take it, or bat it back up with your ship. In the campaign, bunkers are mended after every third wave.',
  },
  {
    title: 'Chain',
    text: 'Five kills raise the multiplier by one, up to ×10. A miss takes more from it the higher it is. It breaks if you are hit, or hit nothing for 2.5\u00a0s. Divers and banked shots score double.',
  },
  {
    title: 'Four of a colour',
    text: 'Shoot four in a row for a weapon: pink for spread, green for ricochet, orange for piercing and violet for rapid fire. Its misses are free, and ammo never runs out.',
  },
  ...COMMON_ALIENS,
  {
    title: 'Splitter',
    drawing: drawingOf(ALIENS.splitter),
    text: 'Shot, it breaks into two mites that sink fast. Under a wreck it dies whole.',
  },
  {
    title: 'Sniper',
    drawing: drawingOf(ALIENS.sniper),
    text: 'Marks where you are and where you are heading, and then fires at both. Stop between the lines, or kill it first.',
  },
  {
    title: 'Mirror',
    drawing: drawingOf(ALIENS.mirror),
    text: 'Throws your shots back as bombs. Wait for its shield to drop, or use a wreck or a ricochet.',
  },
  {
    title: 'Carrier',
    drawing: drawingOf(ALIENS.carrier),
    text: 'Takes six shots, and launches mites until it falls. Its heavy wreck ploughs through everything.',
  },
  {
    title: 'Bosses',
    text: 'Only the parts that glow amber can be broken. Every attack is signalled: keep out of the red lines.',
  },
  {
    title: 'Co-op',
    text: 'Two ships share five lives, the score, the chain and a weapon.',
  },
  PILOT_LEVEL,
];

export const ENDLESS_GUIDE: Guide = [
  {
    title: 'Upgrades',
    text: 'After each wave, move under one of the three and press fire. Every sixth wave is a boss, and the swarm never stops getting fiercer, and worth more.',
  },
  ...CAMPAIGN_GUIDE.filter(({ title }) => title !== 'Co-op'),
];
