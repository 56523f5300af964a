import type { Body } from '../../../sim/rules';
import { BUNKER_BOTTOM, BUNKER_HALF_WIDTH, BUNKER_TOP } from './bunkers';
import { BOMB_RADIUS, onField, SHIP, SHOT_RADIUS } from './field';
import { KINDS, SPECIES } from './kinds';
import type { Alien, Battle, Moving } from './state';

export const PLAYER_IDS = ['player', 'player-2'];

export function body(kind: string, mover: Moving, radius: number): Body {
  const { id, vx, vy } = mover;
  const { x, y } = onField(mover);
  return { id: `${kind}-${id}`, kind, x, y, vx, vy, radius };
}

function alienBody(alien: Alien): Body {
  const described = body('alien', alien, SPECIES[alien.kind].radius);
  described.colour = KINDS.indexOf(alien.kind);
  return described;
}

/** Those that every mode has. */
export function battleBodies({ ships, aliens, shots, bombs, bunkers }: Battle): Body[] {
  const y = (BUNKER_BOTTOM + BUNKER_TOP) / 2;
  return [
    ...ships.map((ship, player) => ({
      ...body('player', ship, SHIP.radius),
      id: PLAYER_IDS[player] as string,
    })),
    ...aliens.map(alienBody),
    ...shots.map((shot) => body('shot', shot, SHOT_RADIUS)),
    ...bombs.map((bomb) => body('bomb', bomb, BOMB_RADIUS)),
    ...bunkers.flatMap(({ x, rows }, id) =>
      rows.some(Boolean) ? [body('bunker', { id, x, y, vx: 0, vy: 0 }, BUNKER_HALF_WIDTH)] : [],
    ),
  ];
}
