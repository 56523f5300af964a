import type { VNode } from 'preact';
import { medalName } from '../save/medals';

const ORBITS = [0, 60, 120];

/** A medal on its ribbon, with an atom struck on it. With none, the empty place for one. */
export function MedalBadge({ medal }: { medal: number }): VNode {
  return (
    <svg
      class="medal medal-badge"
      data-medal={medal}
      viewBox="0 0 48 60"
      role="img"
      aria-label={medal > 0 ? medalName(medal) : 'No medal yet'}
    >
      {medal === 0 ? (
        <circle class="place" cx="24" cy="38" r="19" />
      ) : (
        <>
          <path class="ribbon far" d="M44 0H31L18 21l10 5z" />
          <path class="ribbon" d="M4 0h13l13 21-10 5z" />
          <circle class="metal" cx="24" cy="38" r="21" />
          <path class="shade" d="M38.85 23.15a21 21 0 0 1-29.7 29.7z" />
          <circle class="face" cx="24" cy="38" r="16.5" />
          {ORBITS.map((angle) => (
            <ellipse
              key={angle}
              cx="24"
              cy="38"
              rx="12"
              ry="4.6"
              transform={`rotate(${angle} 24 38)`}
            />
          ))}
          <circle class="nucleus" cx="24" cy="38" r="2.2" />
          <path class="glint" d="M6.5 32a18.6 18.6 0 0 1 11.5-11.6" />
        </>
      )}
    </svg>
  );
}
