// The picture of the touch controls. `input/touch.ts` listens, and finds the buttons by their data.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Control } from '../../games/contract/controls';
import { REACH, type Finger } from '../../input/gestures';
import type { GameSession } from '../../session/game-session';
import { clone } from '../../sim/data';
import { useServices } from '../services';
import { useLive } from '../use-live';
import { readHud } from './hud';

export function TouchControls({ session }: { session: GameSession }): VNode {
  const { touch, devices } = useServices();
  const { game } = session.loaded;
  const { surface, pads } = game.controls.touch;
  const fingers = useLive(() => clone(touch.fingers));
  const canPull = useLive(() => surface === 'halves' && Boolean(readHud(session).prompt));
  const isHeld = (action: string): boolean => fingers.some((finger) => finger.action === action);
  const names = session.mode.versus?.pads ?? pads;
  const buttons = devices.bindings.actions(game, session.mode).filter((control) => control.touch);
  const pull = -Math.min(0, ...fingers.map(({ stick }) => stick?.y ?? 0));
  return (
    <div class={`touch ${surface}`} data-pads={names.length} aria-hidden="true">
      {names.map((name, side) => (
        <div key={name} class="touch-pad" data-held={isHeld(side ? 'right' : 'left')}>
          <span class="label">{name}</span>
        </div>
      ))}
      <div class="touch-buttons">
        {buttons.map((control) => (
          <TouchButton key={control.action} control={control} isHeld={isHeld(control.action)} />
        ))}
      </div>
      {canPull && <div class="touch-plunger" style={{ '--pull': `${pull * REACH.pull}px` }} />}
      {surface === 'stick' &&
        fingers.map((finger) => finger.stick && <Stick key={finger.source} {...finger} />)}
    </div>
  );
}

function TouchButton({ control, isHeld }: { control: Control; isHeld: boolean }): VNode {
  const { action, player = 0, touch } = control;
  return (
    <div class="touch-button" data-action={action} data-player={player} data-held={isHeld}>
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
