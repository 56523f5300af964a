// Scripted hands for each device. A script is a list of steps, each of which is done after `wait` ticks.
import { between, pick, seeded } from '../../src/sim/random';
import { ticks } from '../../src/sim/time';
import { fingersOn } from '../browser/devices';

const FRAME = ticks(1 / 60);
const PAD_BUTTONS = { PadA: 0, PadB: 1, PadX: 2, PadY: 3, PadLB: 4, PadRB: 5 };

/** Seven changes a second, at uneven times. */
function* keys(random, { controls }) {
  const codes = controls.actions.map((control) => control.keys[0]);
  for (;;) {
    const code = pick(random, codes);
    yield { type: 'keydown', code, wait: ticks(between(random, 0, 0.26)) };
    yield { type: 'keyup', code, wait: ticks(between(random, 0.05, 0.26)) };
  }
}

/** A place in every frame, easing from one point of a box to another. */
function* glide(random, at, [left, top, right, bottom]) {
  const from = { ...at };
  const to = { x: between(random, left, right), y: between(random, top, bottom) };
  const frames = Math.round(between(random, 12, 36));
  for (let frame = 1; frame <= frames; frame++) {
    const share = (1 - Math.cos((Math.PI * frame) / frames)) / 2;
    for (const axis of ['x', 'y']) at[axis] = from[axis] + (to[axis] - from[axis]) * share;
    yield { ...at, wait: FRAME };
  }
}

const rest = (random) => FRAME * Math.round(between(random, 6, 42));

/** Like the next two, it moves for half of the time. */
function* mouse(random) {
  for (const at = { x: 400, y: 300 }; ;) {
    for (const { x, y, wait } of glide(random, at, [260, 200, 540, 420]))
      yield { type: 'mousemove', x: Math.round(x), y: Math.round(y), wait };
    yield { type: 'mousedown', x: Math.round(at.x), y: Math.round(at.y), wait: rest(random) };
  }
}

function* touch(random) {
  const box = [300, 200, 500, 380];
  for (const at = { x: 400, y: 300 }; ;) {
    yield { type: 'pointerdown', ...at, wait: rest(random) };
    for (const step of glide(random, at, box)) yield { type: 'pointermove', ...step };
    yield { type: 'pointerup', ...at, wait: FRAME };
  }
}

/** Its axes have 8 bits, and jitter by one step. */
function* pad(random, { controls }) {
  const buttons = controls.actions.flatMap((each) => each.pad.map((name) => PAD_BUTTONS[name]));
  const axis = (value) => (Math.round(value * 127) + pick(random, [-1, 0, 0, 1])) / 127;
  const step = ({ x, y }, button) => ({ type: 'pad', x: axis(x), y: axis(y), button, wait: FRAME });
  for (const at = { x: 0, y: 0 }; ;) {
    for (const place of glide(random, at, [-1, -1, 1, 1])) yield step(place, -1);
    const button = pick(random, [-1, ...buttons.filter((each) => each !== undefined)]);
    for (let left = rest(random); left > 0; left -= FRAME) yield step(at, button);
  }
}

export const HANDS = { keys, mouse, touch, pad };

export function scriptOf(device, game, seconds) {
  const script = [];
  let left = ticks(seconds);
  for (const step of HANDS[device](seeded(3), game)) {
    if ((left -= step.wait) < 0) return script;
    script.push(step);
  }
}

/** In the page, which is far quicker than the browser's own input. Returns how many steps it did before the run ended. */
export async function dispatch(steps) {
  const canvas = document.querySelector('canvas');
  for (const [index, { type, code, x, y, button, wait }] of steps.entries()) {
    await arcade.advance(wait / 240);
    if (arcade.status().screen !== 'playing') return index;
    const init = { bubbles: true, cancelable: true, code, clientX: x, clientY: y };
    if (type === 'pad') {
      pads[0].axes = [x, y, 0, 0];
      pads[0].buttons.forEach((each, at) => (each.pressed = at === button));
    } else if (type.startsWith('key')) document.body.dispatchEvent(new KeyboardEvent(type, init));
    else if (type.startsWith('mouse')) canvas.dispatchEvent(new MouseEvent(type, init));
    else canvas.dispatchEvent(new PointerEvent(type, { ...init, pointerType: 'touch' }));
  }
  return steps.length;
}

/** Through the browser's own input. */
export async function perform(page, steps) {
  const fingers = await fingersOn(page);
  const ways = {
    keydown: ({ code }) => page.keyboard.down(code),
    keyup: ({ code }) => page.keyboard.up(code),
    mousemove: ({ x, y }) => page.mouse.move(x, y),
    mousedown: ({ x, y }) => page.mouse.click(x, y),
    pointerdown: ({ x, y }) => fingers.land(1, x, y),
    pointermove: ({ x, y }) => fingers.move(1, x, y),
    pointerup: () => fingers.lift(1),
    pad: (step) => page.evaluate(dispatch, [{ ...step, wait: 0 }]),
  };
  for (const step of steps) {
    await page.evaluate((wait) => arcade.advance(wait / 240), step.wait);
    await ways[step.type](step);
  }
}
