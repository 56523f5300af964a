import { see, seeAlien, seeBombs, type Sight } from '../bots/sight';
import { ALIEN_RADIUS, FLAGSHIP } from '../field';
import { shipSpeed } from '../ship';
import { BEAM_HALF_WIDTH, isShielded } from './flagship';
import type { ClassicState } from './state';
import { solidAliens } from './waves';

const CRATE_WORTH = 5;
const LOW_AMMO = 25;
const FLAGSHIP_LOOK = {
  kind: 'flagship',
  gravity: 0,
  reach: FLAGSHIP.halfWidth,
  harm: ALIEN_RADIUS,
} as const;

export const SIGHT: Sight<ClassicState> = {
  observe(state, viewer) {
    const { tick, flagship } = state;
    const sightings = [
      ...solidAliens(state).map((alien) => seeAlien(viewer, alien)),
      ...seeBombs(viewer),
    ];
    if (flagship && !isShielded(flagship)) sightings.push(see(viewer, flagship, FLAGSHIP_LOOK));
    const showsBeam = flagship?.attack === 'beam' && flagship.stance !== 'hunting';
    return {
      tick,
      sightings,
      pickups: state.crates.map(({ x, y }) => ({ x, y })),
      beams: showsBeam ? [{ x: flagship.x, halfWidth: BEAM_HALF_WIDTH }] : [],
      choice: null,
    };
  },
  shipSpeed,
  hasAmmo: ({ ammo }) => ammo > 0,
  pickupWorth: ({ ammo }) =>
    CRATE_WORTH * (ammo < LOW_AMMO ? 2 : Math.min(1, (LOW_AMMO * 2) / ammo)),
};
