// Small pieces that several screens share.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Inputs } from '../../input/bindings';
import type { Host } from '../../app/host';
import type { UnrankedReason } from '../../session/ranking';
import type { GameSession } from '../../session/game-session';
import type { Hud } from '../../games/contract/game';
import { formatTime } from '../../platform/format';

export interface ScreenProps {
  host: Host;
  session: GameSession;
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

/** What always works the menus. */
export const MENU_INPUTS = {
  confirm: { keys: ['Enter'], pad: ['PadA'] },
  back: { keys: ['Escape'], pad: ['PadB'] },
  sideways: { keys: ['ArrowLeft', 'ArrowRight'], pad: ['PadLeft', 'PadRight'] },
} satisfies Record<string, Inputs>;

interface KeysProps {
  host: Host;
  inputs: Inputs;
  /** The name of a mouse button or a stick that does the same. */
  other?: string;
}

/** Those of the device that was used last. */
export function codesFor({ device }: Host, inputs: Inputs): readonly string[] {
  return device === 'touch' ? [] : inputs[device];
}

export function Keys({ host, inputs, other }: KeysProps): VNode {
  const labels = [...(other ? [other] : []), ...codesFor(host, inputs).map(host.keyLabel)];
  return (
    <span class="keys">
      {[...new Set(labels)].map((label) => (
        <kbd key={label} class={host.device}>
          {label}
        </kbd>
      ))}
    </span>
  );
}

/** The first key that does what a button does. */
export function KeyHint({ host, inputs }: KeysProps): VNode | null {
  const [code] = codesFor(host, inputs);
  if (!code) return null;
  return (
    <kbd class={host.device} aria-hidden="true">
      {host.keyLabel(code)}
    </kbd>
  );
}

/** Buttons that the arrow keys move between. The first is the main one, and takes the focus. */
export function Menu({ children }: { children: ComponentChildren }): VNode {
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('.lab :is(input, select, :focus-visible)'))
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
export function modeTitle({ loaded, mode }: GameSession): string | undefined {
  return loaded.game.modes.length > 1 ? mode.title : undefined;
}

/** Nothing, until a game that keeps one has a longest time for the chosen mode. */
export function LongestTime({ host, session }: ScreenProps): VNode | null {
  const seconds = host.save.longest(session.loaded.game.id, session.options.mode);
  return seconds === null ? null : <Stat label="Longest" value={formatTime(seconds)} />;
}

export function Brand(): VNode {
  return (
    <>
      Afterglow <span>Arcade</span>
    </>
  );
}
