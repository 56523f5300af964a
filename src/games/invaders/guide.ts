import type { Guide } from '../contract/game';
import { ALIENS, drawingOf, FLAGSHIP_SPRITE } from './drawings';

export const GUIDE: Guide = [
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
    drawing: drawingOf(FLAGSHIP_SPRITE),
    text: 'It crosses between waves. In the last fight it drops its shield only to attack: leave the red lane and shoot its wings. Its head is armoured.',
  },
  {
    title: 'Pilot level',
    text: 'A kill earns 10 XP, a flagship 100 and a win 300. Levels unlock gear, which you switch on from the title screen.',
  },
];
