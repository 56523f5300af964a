import type { VNode } from 'preact';
import './badge.css';

const HEXAGON = 'M12-10l19 11v22L12 34-7 23V1z';
const INNER_RIM = 'M12-6.5l16 9.3v18.4L12 30.5-4 21.2V2.8z';
const GLOSS = 'M12-10l19 11v5Q10 6-7 17V1z';

/** A neon sign on a hexagon, in the colour `--tint`. Until it is earned it is switched off. */
export function Badge({ icon, isEarned }: { icon: string; isEarned: boolean }): VNode {
  return (
    <svg
      class="achievement-badge"
      data-earned={isEarned}
      viewBox="-12 -12 48 48"
      aria-hidden="true"
    >
      <path class="plate" d={HEXAGON} />
      <path class="gloss" d={GLOSS} />
      <path class="rim" d={INNER_RIM} />
      <path class="glow" d={icon} />
      <path class="tube" d={icon} />
    </svg>
  );
}
