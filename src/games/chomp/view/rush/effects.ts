// The sparks, rings, waves, words and shake for each event.
import { formatScore } from '../../../../platform/format';
import type { CameraRig } from '../../../../render/camera/camera-rig';
import type { Particles } from '../../../../render/effects/particles';
import { medalName } from '../../../../save/medals';
import { PENALTY_SECONDS } from '../../rules/rush/contact';
import type { EventType, RushEvent } from '../../rules/rush/events';
import { MOST_GHOSTS } from '../../rules/rush/path';
import type { FloorWave } from '../floor-wave';
import { GOLD, HERO_COLOUR, SIDE_PORTAL, WARNING } from '../palette';
import { EDIBLE_COLOUR, HUNTER_COLOUR, MEDAL_COLOURS, PELLET_COLOUR, hexHueAt } from './colours';
import type { Popups, PopupStyle } from './popups';

interface Effect {
  colour: string | ((event: RushEvent) => string);
  sparks?: number;
  /** The radius of a ring across the floor. */
  ring?: number;
  shake?: number;
  hasWave?: boolean;
  popup?: PopupStyle & { text(event: RushEvent): string; colour?: string };
}

const WHITE = '#ffffff';

const ofPlace = ({ index }: RushEvent): string => hexHueAt(index / MOST_GHOSTS);
const worth = ({ points }: RushEvent): string => formatScore(points);

// prettier-ignore
const EFFECTS: Partial<Record<EventType, Effect>> = {
  pellet: { colour: PELLET_COLOUR, sparks: 1 },
  cross: { colour: HERO_COLOUR, sparks: 4 },
  cleared: { colour: '#ff6080', sparks: 16, ring: 4 },
  fruit: {
    colour: '#ff6080', sparks: 30, ring: 3, hasWave: true,
    popup: { text: worth, size: 0.85, seconds: 1, up: 1.7 },
  },
  chainUp: {
    colour: '#40ffb0', sparks: 14, ring: 3,
    popup: { text: ({ index }) => `CHAIN ×${index}`, size: 0.7, seconds: 1.1, up: 2.6 },
  },
  chainLost: { colour: '#6068a0', popup: { text: () => 'CHAIN LOST', size: 0.55, seconds: 1, up: -1.9 } },
  wake: { colour: '#6070c0', sparks: 4 },
  appear: { colour: HUNTER_COLOUR, ring: 2.5 },
  dash: { colour: SIDE_PORTAL, sparks: 16, ring: 2.2 },
  dashReady: { colour: SIDE_PORTAL, sparks: 5 },
  dashRefused: { colour: '#505060', sparks: 6 },
  bump: { colour: '#ff9060', sparks: 8 },
  gate: { colour: '#ffb040', sparks: 8 },
  bowled: {
    colour: WHITE, sparks: 14, ring: 1.8,
    popup: { text: () => 'BOWLED!', size: 0.6, seconds: 0.7, up: 1.5 },
  },
  orb: { colour: GOLD, sparks: 20, ring: 3.5 },
  power: { colour: GOLD, sparks: 40, ring: 5, shake: 0.004, hasWave: true },
  eaten: {
    colour: EDIBLE_COLOUR, sparks: 7,
    popup: { text: worth, colour: GOLD, size: 0.7, seconds: 0.8, up: 1.7 },
  },
  powerOver: {
    colour: GOLD, ring: 3,
    popup: { text: (event) => (event.points ? `FEAST ${worth(event)}` : ''), size: 1.1, seconds: 1.6, up: 3.4 },
  },
  caught: {
    colour: WARNING, sparks: 50, ring: 4, shake: 0.01, hasWave: true,
    popup: { text: () => `-${PENALTY_SECONDS} s`, size: 1.3, seconds: 1.5, up: 1.8 },
  },
  scatter: { colour: ofPlace, sparks: 9, ring: 1.1 },
  medal: {
    colour: ({ index }) => MEDAL_COLOURS[index - 1] ?? GOLD, sparks: 50, ring: 6, hasWave: true,
    popup: { text: ({ index }) => `${medalName(index).toUpperCase()}!`, size: 1.1, seconds: 1.6, up: -2.6 },
  },
  won: { colour: GOLD, sparks: 160, ring: 9, hasWave: true },
  lost: { colour: WARNING, ring: 7 },
};

export function showEffect(
  event: RushEvent,
  time: number,
  {
    particles,
    wave,
    popups,
    rig,
  }: { particles: Particles; wave: FloorWave; popups: Popups; rig: CameraRig },
): void {
  const effect = EFFECTS[event.type];
  if (!effect) return;
  const { x, y } = event;
  const { sparks: count = 0, ring, shake, hasWave, popup } = effect;
  const colour = typeof effect.colour === 'string' ? effect.colour : effect.colour(event);
  // In a quick run of one event, such as a feast, the later ones only change the figure.
  if (popup && popups.rewrite(popup.text(event), popup, time)) return;
  const burst = { colour, count, speed: 5 + count / 5, size: 0.075, seconds: 0.35 + count / 90 };
  particles.burst({ x, y, z: 0.8 }, time, burst);
  if (ring) particles.ring({ x, y, z: 0.05 }, time, colour, ring, 0.3 + ring / 16);
  if (shake) rig.shake(shake, time);
  if (hasWave) wave.send(event, colour, time);
  if (popup) popups.add(popup.text(event), event, popup.colour ?? colour, popup, time);
}
