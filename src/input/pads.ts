// Gamepads. Their buttons, and each way of their spare axes, get codes, so that they are bound as keys are.
import type { Point } from '../sim/math';

/** In the order of `Gamepad.buttons`, each with its label in the standard mapping. */
const BUTTONS = {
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
export type PadButton = keyof typeof BUTTONS | `PadAxis${number}${'Minus' | 'Plus'}`;

const CODES = Object.keys(BUTTONS) as PadButton[];
const AXES = Array.from({ length: 10 }, (_, axis) => [
  { axis, way: -1, code: `PadAxis${axis}Minus` as const, label: `Axis ${axis}−` },
  { axis, way: 1, code: `PadAxis${axis}Plus` as const, label: `Axis ${axis}+` },
]).flat();

/** The label of everything on a pad that can be bound. */
export const PAD_BUTTONS: Readonly<Record<string, string>> = {
  ...BUTTONS,
  ...Object.fromEntries(AXES.map(({ code, label }) => [code, label])),
};

/** A worn stick rests this far off centre, and few reach all the way into a corner. */
const TRAVEL = { dead: 0.2, full: 0.95 };
/** An axis is a pressed button from here to the end of its travel. A hat switch rests beyond that. */
const AXIS_PRESS = { from: 0.7, to: 1.05 };

export function isPadButton(code: string): code is PadButton {
  return Object.hasOwn(PAD_BUTTONS, code);
}

export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.connected) as Gamepad[];
  } catch {
    // It is missing without HTTPS in some browsers, and throws in a frame that is denied it.
    return [];
  }
}

export function heldButtons(pad: Gamepad): PadButton[] {
  return [...CODES.filter((_, index) => pad.buttons[index]?.pressed), ...heldAxes(pad)];
}

/** A standard pad's left stick only moves, but another pad may have its D-pad there. */
export function heldAxes({ axes, mapping }: Gamepad): PadButton[] {
  return AXES.filter(({ axis, way }) => {
    const tilt = way * (axes[axis] ?? 0);
    return tilt > AXIS_PRESS.from && tilt < AXIS_PRESS.to && (axis > 1 || mapping !== 'standard');
  }).map(({ code }) => code);
}

/** 0 is the left stick. With y up, and no longer than 1. Only the standard mapping has a right one. */
export function stickOf({ axes, mapping }: Gamepad, stick: 0 | 1): Point {
  const [x = 0, y = 0] = axes.slice(2 * stick);
  const tilt = Math.hypot(x, y);
  if ((stick > 0 && mapping !== 'standard') || tilt <= TRAVEL.dead) return { x: 0, y: 0 };
  const scale = Math.min(1, (tilt - TRAVEL.dead) / (TRAVEL.full - TRAVEL.dead)) / tilt;
  return { x: x * scale, y: -y * scale };
}

/** `strength` runs from 0 to 1. */
export async function rumble(pad: Gamepad, strength: number): Promise<void> {
  try {
    await pad.vibrationActuator.playEffect('dual-rumble', {
      duration: 50 + 200 * strength,
      strongMagnitude: strength,
      weakMagnitude: Math.sqrt(strength),
    });
  } catch {
    // Not every pad or browser has motors.
  }
}
