// The keys, sticks and pointer of the run that is being watched.
import type { VNode } from 'preact';
import { modeOf } from '../games/contract/game';
import { TURNED } from '../input/timed-input';
import type { DebugDraw, Pen } from '../render/pipeline/debug-draw';
import { useServices } from '../ui/services';
import { useLive } from '../ui/use-live';
import { KeyHint } from '../ui/widgets/keys';
import type { InputLog } from './input-log';
import type { Playback } from './playback';

const POINTER: Pen = { colour: [1, 0.82, 0.38], width: 20 };

/** Each control that the run uses, with the viewer's own key for it, so that they know it when they take over. */
export function HeldInputs({ playback, log }: { playback: Playback; log: InputLog }): VNode {
  const { bindings } = useServices().devices;
  const { game } = playback.loaded;
  const mode = modeOf(game, playback.replayed.recording.setup.mode);
  // As the field turns in an upright picture, so do the directions.
  const isTurned = useLive(() => playback.cameras.isTurned);
  const onField = (action: string): string => (isTurned && TURNED[action]) || action;
  const controls = bindings
    .actions(game, mode)
    .filter(({ action, player }) => log.usesAction(onField(action), player));
  const steering = [0, 1].filter((player) => log.usesStick(player));
  const { down, tilts } = useLive(() => ({
    down: controls.map(({ action, player }) => log.isDown(playback.tick, onField(action), player)),
    tilts: steering.map((player) => {
      const { x, y } = log.stick(playback.tick, player);
      return isTurned ? { x: -y, y: x } : { x, y };
    }),
  }));
  return (
    <ul
      class="held-inputs"
      aria-label="Controls that were held"
      hidden={down.length + tilts.length === 0}
    >
      {tilts.map(({ x, y }, index) => (
        <li key={index} class="tilt">
          <svg viewBox="-1.5 -1.5 3 3" role="img" aria-label="Stick">
            <circle r="1.4" />
            <circle r="0.55" cx={0.85 * x} cy={-0.85 * y} />
          </svg>
        </li>
      ))}
      {controls.map((control, index) => (
        <li key={`${control.player} ${control.action}`} class={down[index] ? 'down' : ''}>
          <KeyHint inputs={control} /> {control.name ?? control.label}
        </li>
      ))}
    </ul>
  );
}

export function drawPointer(debugDraw: DebugDraw, log: InputLog, tick: number): void {
  const pointer = log.pointer(tick);
  if (!pointer) return;
  const opacity = Math.min(1, 3 * pointer.freshness);
  debugDraw.dot(pointer, POINTER, opacity, 0.78);
  debugDraw.dot(pointer, { ...POINTER, width: 4 }, opacity);
}
