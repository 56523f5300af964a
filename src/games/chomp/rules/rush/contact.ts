// What comes of the hero's touching a ghost.
import { itemAt, keepWhere } from '../../../../sim/data';
import { length } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { wrappedLength, wrapX, wrapY } from '../board';
import { breakChain } from './chain';
import { eventAt } from './events';
import { eat } from './feast';
import { sendAway } from './hunters';
import { HERO_RADIUS } from './sizes';
import { isDangerous, radiusOf, setPhase, type Ghost, type Play } from './state';

export const PENALTY_SECONDS = 8;
const STUNNED_TICKS = ticks(0.6);
export const PROTECTION_TICKS = ticks(2);
/** A bowled ghost leaves at this multiple of the hero's speed. */
const BOWLING = 1.2;

function bowl({ state: { hero }, emit }: Play, ghost: Ghost): void {
  const x = wrapX(ghost.x - hero.x);
  const y = wrapY(ghost.y - hero.y);
  const scale = (BOWLING * length(hero.vx, hero.vy)) / (length(x, y) || 1);
  ghost.vx = x * scale;
  ghost.vy = y * scale;
  emit(eventAt('bowled', ghost, ghost.place ?? 0));
  if (ghost.isHunter) sendAway(ghost);
  else setPhase(ghost, 'joining');
}

/** The train is lost, and the hunters leave for a while. */
function catchHero(play: Play): void {
  const { state, emit } = play;
  const { hero, ghosts } = state;
  emit(eventAt('caught', hero, state.train));
  state.catches++;
  state.clock = Math.max(0, state.clock - ticks(PENALTY_SECONDS));
  hero.stunned = STUNNED_TICKS;
  hero.protection = PROTECTION_TICKS;
  // The run ends on this picture, and the scattering would drown its last sound.
  if (state.clock === 0) return;
  breakChain(play);
  for (const ghost of ghosts) {
    if (ghost.phase === 'asleep' || ghost.phase === 'away') continue;
    emit(eventAt('scatter', ghost, ghost.place ?? 0));
    if (ghost.isHunter) sendAway(ghost);
  }
  keepWhere(ghosts, ({ place }) => place === null);
  state.train = 0;
}

export function resolveContacts(play: Play): void {
  const { hero, ghosts } = play.state;
  // Backward, since one that is eaten leaves the list.
  for (let index = ghosts.length - 1; index >= 0; index--) {
    const ghost = itemAt(ghosts, index);
    if (wrappedLength(hero.x - ghost.x, hero.y - ghost.y) >= HERO_RADIUS + radiusOf(ghost))
      continue;
    if (ghost.phase === 'fleeing') eat(play, ghost);
    else if (!isDangerous(ghost)) continue;
    else if (hero.flung > 0) bowl(play, ghost);
    else if (hero.dash === 0 && hero.protection === 0) return catchHero(play);
  }
}
