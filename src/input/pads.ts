// Gamepads in the standard mapping. Their buttons get codes, so that they are bound as keys are.
import type { Point } from '../sim/math';

/** In the order of `Gamepad.buttons`, each with its label. */
export const PAD_BUTTONS = {
  PadA: 'A',
  PadB: 'B',
  PadX: 'X',
  PadY: 'Y',
  PadLB: 'LB',
  PadRB: 'RB',
  PadLT: 'LT',
  PadRT: 'RT',
  PadBack: 'Back',
  PadStart: 'Start',
  PadLS: 'L3',
  PadRS: 'R3',
  PadUp: 'Pad ↑',
  PadDown: 'Pad ↓',
  PadLeft: 'Pad ←',
  PadRight: 'Pad →',
} as const;
export type PadButton = keyof typeof PAD_BUTTONS;

const CODES = Object.keys(PAD_BUTTONS) as PadButton[];
/** A worn stick rests this far off centre, and few reach all the way into a corner. */
const TRAVEL = { dead: 0.2, full: 0.95 };

export function isPadButton(code: string): code is PadButton {
  return Object.hasOwn(PAD_BUTTONS, code);
}

/** A page that is served without HTTPS has no `getGamepads` in some browsers. */
export function connectedPads(): Gamepad[] {
  return [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad?.connected) as Gamepad[];
}

export function heldButtons({ buttons }: Gamepad): PadButton[] {
  return CODES.filter((_, index) => buttons[index]?.pressed);
}

/** 0 is the left stick. With y up, and no longer than 1. Another mapping's axes could be anything. */
export function stickOf({ axes, mapping }: Gamepad, stick: 0 | 1): Point {
  const [x = 0, y = 0] = axes.slice(2 * stick);
  const tilt = Math.hypot(x, y);
  if (mapping !== 'standard' || tilt <= TRAVEL.dead) return { x: 0, y: 0 };
  const scale = Math.min(1, (tilt - TRAVEL.dead) / (TRAVEL.full - TRAVEL.dead)) / tilt;
  return { x: x * scale, y: -y * scale };
}

/** `strength` runs from 0 to 1. Not every pad or browser has motors. */
export function rumble(pad: Gamepad, strength: number): void {
  const effect = {
    duration: 50 + 200 * strength,
    strongMagnitude: strength,
    weakMagnitude: Math.sqrt(strength),
  };
  void pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
}
