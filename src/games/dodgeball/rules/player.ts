import { COMPASS_ACTIONS, wayOf } from '../../../sim/compass';
import type { Input } from '../../../sim/input';
import { clamp, length } from '../../../sim/math';
import { shoveOf, slowShove } from '../../../sim/shove';
import { TICK_SECONDS } from '../../../sim/time';
import { PLAYER_LIMIT } from './court';
import { eventAt } from './events';
import type { DodgeballTuning } from './knobs';
import type { DodgeballState, Play } from './state';

/** The last three are for matches. */
export const ACTIONS = [...COMPASS_ACTIONS, 'sprint', 'throw', 'catch', 'jump'] as const;
export type Action = (typeof ACTIONS)[number];

/** Metres from one footfall to the next. */
export const STRIDE = 1.25;
const SHOES_FACTOR = 1.35;

export function runningSpeed(
  state: DodgeballState,
  tuning: DodgeballTuning,
  sprints: boolean,
): number {
  const shoes = state.powers.shoes > 0 ? SHOES_FACTOR : 1;
  return tuning.playerSpeed * shoes * (sprints ? tuning.sprintFactor : 1);
}

export function movePlayer({ state, tuning, emit }: Play, input: Input<Action>): void {
  const { player } = state;
  const { held } = input;
  const { x: across, y: up } = wayOf(input);
  const speed = runningSpeed(state, tuning, held.sprint) / Math.max(1, length(across, up));
  slowShove(player);
  const wantedX = across * speed + shoveOf(player).x;
  const wantedY = up * speed + shoveOf(player).y;
  const x = clamp(player.x + wantedX * TICK_SECONDS, -PLAYER_LIMIT.x, PLAYER_LIMIT.x);
  const y = clamp(player.y + wantedY * TICK_SECONDS, -PLAYER_LIMIT.y, PLAYER_LIMIT.y);
  const vx = x === player.x ? 0 : wantedX;
  const vy = y === player.y ? 0 : wantedY;

  // Shoes squeak in a stop or a sharp turn.
  const oldSpeed = length(player.vx, player.vy);
  if (oldSpeed > 0 && vx * player.vx + vy * player.vy <= 0) {
    emit(eventAt('squeak', player, player.isSprinting ? 1 : 0.5));
  }
  const isSprinting = held.sprint && (vx !== 0 || vy !== 0);
  if (isSprinting && !player.isSprinting) emit(eventAt('sprint', player));
  const travelled = player.travelled + length(x - player.x, y - player.y);
  const hasStepped = Math.floor(travelled / STRIDE) > Math.floor(player.travelled / STRIDE);
  if (hasStepped || (oldSpeed === 0 && travelled > player.travelled)) {
    emit(eventAt('step', player, isSprinting ? 1 : 0.5));
  }
  player.x = x;
  player.y = y;
  player.vx = vx;
  player.vy = vy;
  player.isSprinting = isSprinting;
  player.travelled = travelled;
}
