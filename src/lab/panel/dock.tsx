import type { VNode } from 'preact';
import type { GameSession } from '../../session/game-session';
import type { Lab } from '../lab';
import {
  giveBackFocus,
  keepWheelOffSliders,
  readDecimalComma,
  useHoldWhileTyping,
} from './listeners';
import { Panel } from './panel';

interface Props {
  session: GameSession;
  lab: Lab;
  isLocked: boolean;
}

/** The lab's part of the page, with its panel. */
export function Dock({ session, lab, isLocked }: Props): VNode {
  const typing = useHoldWhileTyping(session);
  return (
    <aside
      class="lab"
      aria-label="Lab"
      data-panel
      inert={isLocked}
      onClick={giveBackFocus}
      onWheelCapture={keepWheelOffSliders}
      onInputCapture={readDecimalComma}
      {...typing}
    >
      <Panel lab={lab} />
    </aside>
  );
}
