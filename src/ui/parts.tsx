// Small pieces that several screens share.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Host } from '../arcade/host';
import type { UnrankedReason } from '../arcade/standing';
import type { Visit } from '../arcade/visit';
import type { Hud } from '../games/game';
import { formatTime } from '../platform/format';

export interface ScreenProps {
  host: Host;
  visit: Visit;
}

export const UNRANKED_LABELS: Readonly<Record<UnrankedReason, string>> = {
  tuned: 'Tuned · unranked',
  bot: 'Bot · unranked',
  program: 'Program input · unranked',
  versus: 'Two players · unranked',
  gear: 'Borrowed gear · unranked',
  showcase: 'From the showcase · unranked',
  seed: 'Chosen seed · unranked',
  rewound: 'Rewound · unranked',
  slowed: 'Slowed · unranked',
  stepped: 'Stepped · unranked',
  prediction: 'Prediction · unranked',
};

interface KeysProps {
  host: Host;
  codes: readonly string[];
  /** The name of a mouse button that does the same. */
  button?: string;
}

export function Keys({ host, codes, button }: KeysProps): VNode {
  return (
    <span class="keys">
      {button && <kbd>{button}</kbd>}
      {codes.map((code) => (
        <kbd key={code}>{host.keyLabel(code)}</kbd>
      ))}
    </span>
  );
}

/** Buttons that the arrow keys move between. The first is the main one, and takes the focus. */
export function Menu({ children }: { children: ComponentChildren }): VNode {
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('.tuner :is(input, select, :focus-visible)'))
      menu.current?.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="menu" ref={menu}>
      {children}
    </div>
  );
}

export function Stat({ label, value, isUrgent }: Hud['figures'][number]): VNode {
  return (
    <div class={isUrgent ? 'stat urgent' : 'stat'}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** The mode that is being played, in a game that has several. */
export function modeTitle({ machine, mode }: Visit): string | undefined {
  return machine.game.modes.length > 1 ? mode.title : undefined;
}

/** Nothing, until a game that keeps one has a longest time for the chosen mode. */
export function LongestTime({ host, visit }: ScreenProps): VNode | null {
  const seconds = host.save.longest(visit.machine.game.id, visit.choice.mode);
  return seconds === null ? null : <Stat label="Longest" value={formatTime(seconds)} />;
}

export function Brand(): VNode {
  return (
    <>
      Afterglow <span>Arcade</span>
    </>
  );
}
