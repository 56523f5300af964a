import type { VNode } from 'preact';
import { medalName } from '../save/medals';
import './emblems.css';

const STAR = 'M16 7.5l2.5 5.6 6.1.6-4.6 4.1 1.3 6L16 20.7l-5.3 3.1 1.3-6-4.6-4.1 6.1-.6z';

/** A medal from 1 to 3, or the empty place for one. The text beside it must name it, unless it `isAlone`. */
export function Coin({ medal, isAlone }: { medal: number; isAlone?: boolean }): VNode {
  const label = medal > 0 ? medalName(medal) : 'No medal yet';
  return (
    <svg
      class="medal coin"
      data-medal={medal}
      viewBox="0 0 32 32"
      role="img"
      aria-label={label}
      aria-hidden={!isAlone}
    >
      <circle class="rim" cx="16" cy="16" r="15" />
      {medal > 0 && <path class="shade" d="M26.6 5.4A15 15 0 0 1 5.4 26.6z" />}
      {medal > 0 && <circle class="face" cx="16" cy="16" r="11.5" />}
      <path class="star" d={STAR} />
    </svg>
  );
}

/** The streak's sign. It is lit once today has been played. */
export function Flame({ isLit }: { isLit: boolean }): VNode {
  return (
    <svg class={isLit ? 'flame lit' : 'flame'} viewBox="0 0 16 20" aria-hidden="true">
      <path d="M8 0c1 4 7 7 7 13a7 7 0 0 1-14 0c0-3 1.5-4.5 2.5-6 .5 1.5 1 2.2 2 2.5C5 6 6 2.5 8 0z" />
      <path class="core" d="M8 10c1 2 3.2 3.2 3.2 5.5a3.2 3.2 0 0 1-6.4 0C4.8 13.5 7 12 8 10z" />
    </svg>
  );
}
