// The picture of the touch controls. `input/touch.ts` listens, and finds the buttons by their data.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Control } from '../../games/contract/controls';
import { touchOf } from '../../games/contract/game';
import type { Finger } from '../../input/gestures';
import type { CameraRig } from '../../render/camera/camera-rig';
import type { GameSession } from '../../session/game-session';
import { clone } from '../../sim/data';
import { useServices } from '../services';
import { useLive } from '../use-live';
import { readHud } from './hud';

export function TouchControls({ session }: { session: GameSession }): VNode {
  const { touch, devices } = useServices();
  const { game, presentation } = session.loaded;
  const own = presentation.controls;
  const { surface, pads } = touchOf(game, session.mode, own);
  const fingers = useLive(() => clone(touch.fingers));
  const canPull = useLive(() => surface === 'halves' && Boolean(readHud(session).prompt));
  const isTurned = useLive(() => session.isTurned);
  const isHeld = (action: string, player = 0): boolean =>
    fingers.some((finger) => finger.action === action && finger.player === player);
  const controls = devices.bindings
    .actions(game, session.mode)
    .filter((control) => control.touch && (!own || own.labels[control.action]));
  const pull = -Math.min(0, ...fingers.map(({ stick }) => stick?.y ?? 0));
  const hasEnds = session.mode.twoPlayers?.hasEnds;
  const pad = (name: string, side: number): VNode => (
    <div key={name} class="touch-pad" data-held={isHeld(side ? 'right' : 'left')}>
      <span class="label">{name}</span>
    </div>
  );
  const buttons = (shown: readonly Control[]): VNode => (
    <div class="touch-buttons">
      {shown.map((control) => (
        <TouchButton
          key={`${control.player} ${control.action}`}
          control={control}
          isHeld={isHeld(control.action, control.player)}
        />
      ))}
    </div>
  );
  return (
    <div
      class={`touch ${surface} ${hasEnds && isTurned ? 'facing' : ''}`}
      data-pads={hasEnds ? 'ends' : pads.length}
      style={{ '--second': session.mode.twoPlayers?.secondColour }}
      data-busy={fingers.length > 0}
      aria-hidden="true"
    >
      <Room rig={session.loaded.view.rig} />
      {hasEnds
        ? pads.map((name, side) => (
            <div key={name} class="touch-end">
              {pad(name, side)}
              {buttons(controls.filter(({ player }) => player === side))}
            </div>
          ))
        : [...pads.map(pad), buttons(controls)]}
      {canPull && <div class="touch-plunger" style={{ '--pull': pull }} />}
      {surface === 'stick' &&
        fingers.map((finger) => finger.stick && <Stick key={finger.source} {...finger} />)}
    </div>
  );
}

/** An empty box over what the controls leave free. The style sheet places it, and the camera follows. */
export function Room({ rig: { room } }: { rig: CameraRig }): VNode {
  const { canvas } = useServices();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    function measure(): void {
      const { left, bottom, width, height } = canvas.getBoundingClientRect();
      const free = element.getBoundingClientRect();
      room.min.set((free.left - left) / width, (bottom - free.bottom) / height);
      room.max.set((free.right - left) / width, (bottom - free.top) / height);
    }
    measure();
    const observer = new ResizeObserver(measure);
    for (const each of [element, canvas]) observer.observe(each);
    return () => {
      observer.disconnect();
      room.min.set(0, 0);
      room.max.set(1, 1);
    };
  }, [room, canvas]);
  return <div class="touch-room" ref={box} />;
}

function TouchButton({ control, isHeld }: { control: Control; isHeld: boolean }): VNode {
  const { action, player = 0, touch, isMain } = control;
  return (
    <div
      class={isMain ? 'touch-button main' : 'touch-button'}
      data-action={action}
      data-player={player}
      data-held={isHeld}
    >
      {touch}
    </div>
  );
}

function Stick({ anchor, at }: Finger): VNode {
  const stick = useRef<HTMLDivElement>(null);
  // Fingers are placed in the window, and browsers disagree on `position: fixed` inside a container.
  useLayoutEffect(() => {
    const { style, parentElement } = stick.current as HTMLElement;
    const controls = parentElement as HTMLElement;
    const { left, top } = controls.getBoundingClientRect();
    style.margin = `${-top - controls.clientTop}px 0 0 ${-left}px`;
  }, []);
  const style = {
    left: `${anchor.x}px`,
    top: `${anchor.y}px`,
    '--tilt': `${at.x - anchor.x}px ${at.y - anchor.y}px`,
  };
  return <div class="touch-stick" ref={stick} style={style} />;
}
