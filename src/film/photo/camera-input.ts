// Moves the free camera by mouse, fingers, keys and gamepad.
import { connectedPads, heldButtons, stickOf } from '../../input/pads';
import type { Point } from '../../sim/math';
import type { FreeCamera } from '../view/free-camera';

/** In radians, for a drag of the picture's height. */
const DRAG_TURN = 2;
const ZOOM_PER_WHEEL_PIXEL = 0.0012;
const WHEEL_LINE_PIXELS = 32;
/** Each is per second. */
const RATE = { orbit: 1, pan: 0.6, zoom: 1, lens: 0.9 };
/** Keys that a focused list or slider needs. */
const TAKES_ARROWS = 'select, input';

/** The codes of keys and pad buttons: those for less, and those for more. */
const AXES = {
  yaw: ['ArrowLeft', 'ArrowRight'],
  pitch: ['ArrowDown', 'ArrowUp'],
  across: ['KeyA', 'KeyD'],
  along: ['KeyS', 'KeyW'],
  zoom: ['KeyQ Minus NumpadSubtract PadLT', 'KeyE Equal NumpadAdd PadRT'],
  lens: ['KeyZ PadLB', 'KeyX PadRB'],
} as const;
const CODES = Object.values(AXES).flatMap((ways) => ways.flatMap((codes) => codes.split(' ')));

export class CameraInput {
  private readonly pointers = new Map<number, Point>();
  private readonly held = new Set<string>();
  /** A tap counts for one frame, however short it was. */
  private readonly tapped = new Set<string>();

  constructor(
    private readonly camera: FreeCamera,
    private readonly onMove: () => void,
  ) {}

  /** `surface` lies over the picture. `shortcuts` are by key code. */
  listen(surface: HTMLElement, shortcuts: Record<string, () => void>, signal: AbortSignal): void {
    const lift = ({ pointerId }: PointerEvent): void => void this.pointers.delete(pointerId);
    const options = { signal, passive: false };
    surface.addEventListener('pointerdown', (event) => this.land(surface, event), options);
    surface.addEventListener('pointermove', (event) => this.drag(surface, event), options);
    surface.addEventListener('lostpointercapture', lift, options);
    surface.addEventListener('wheel', (event) => this.roll(event), options);
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    window.addEventListener('keydown', (event) => this.press(event, shortcuts), options);
    window.addEventListener('keyup', ({ code }) => this.held.delete(code), options);
    window.addEventListener('blur', () => this.held.clear(), options);
  }

  advance(seconds: number): void {
    const { camera } = this;
    const pads = connectedPads();
    const down = new Set([...this.held, ...this.tapped, ...pads.flatMap(heldButtons)]);
    const isDown = (codes: string): number =>
      Number(codes.split(' ').some((each) => down.has(each)));
    const axis = (name: keyof typeof AXES): number => isDown(AXES[name][1]) - isDown(AXES[name][0]);
    const tilt = (stick: 0 | 1, way: keyof Point): number =>
      pads.reduce((sum, pad) => sum + stickOf(pad, stick)[way], 0);
    const [yaw, pitch] = [axis('yaw') + tilt(1, 'x'), axis('pitch') + tilt(1, 'y')];
    const [across, along] = [axis('across') + tilt(0, 'x'), axis('along') + tilt(0, 'y')];
    const [zoom, lens] = [axis('zoom'), axis('lens')];
    this.tapped.clear();
    if (![yaw, pitch, across, along, zoom, lens].some(Boolean)) return;
    camera.orbit(yaw * RATE.orbit * seconds, pitch * RATE.orbit * seconds);
    camera.pan(across * RATE.pan * seconds, along * RATE.pan * seconds);
    camera.zoom(Math.exp(zoom * RATE.zoom * seconds));
    camera.setLens(camera.pose.lens / Math.exp(lens * RATE.lens * seconds));
    this.onMove();
  }

  private press(event: KeyboardEvent, shortcuts: Record<string, () => void>): void {
    const { code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (code.startsWith('Arrow') && target instanceof Element && target.matches(TAKES_ARROWS))
      return;
    if (CODES.includes(code)) for (const codes of [this.held, this.tapped]) codes.add(code);
    else if (!shortcuts[code]) return;
    else if (!event.repeat) shortcuts[code]();
    event.preventDefault();
  }

  private land(surface: HTMLElement, { pointerId, clientX, clientY }: PointerEvent): void {
    surface.setPointerCapture(pointerId);
    this.pointers.set(pointerId, { x: clientX, y: clientY });
  }

  private drag(surface: HTMLElement, event: PointerEvent): void {
    const { camera, pointers } = this;
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.clientX, y: event.clientY };
    const other = [...pointers.values()].find((each) => each !== from);
    pointers.set(event.pointerId, to);
    // The scene follows the hand, so the camera goes the other way.
    const right = (from.x - to.x) / surface.clientHeight;
    const up = (to.y - from.y) / surface.clientHeight;
    if (other) {
      const gap = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
      camera.pan(right / 2, up / 2);
      camera.zoom(gap(to) / gap(from));
    } else if (event.shiftKey || event.buttons > 1) camera.pan(right, up);
    else camera.orbit(right * DRAG_TURN, up * DRAG_TURN);
    this.onMove();
  }

  private roll(event: WheelEvent): void {
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PIXELS);
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl.
    const gain = event.ctrlKey && Math.abs(pixels) < 50 ? 8 : 1;
    event.preventDefault();
    this.camera.zoom(Math.exp(-pixels * gain * ZOOM_PER_WHEEL_PIXEL));
    this.onMove();
  }
}
