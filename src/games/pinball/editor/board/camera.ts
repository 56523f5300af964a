// The editor's camera, over the table's millimetres. It knows nothing of the 3D picture, which follows it.
import { signal } from '@preact/signals';
import { clamp, DEGREE, lerp, smoothstep, type Point } from '../../../../sim/math';
import { HALF_WIDTH, LENGTH } from '../../rules/table/cabinet';

export type Place = Point & { height?: number };

/** From so far, a tall part stands nearly over its foot. */
const DISTANCE = 2400;
const ZOOM = { least: 1, most: 10 };
/** What the whole table takes, with its rails. */
const WHOLE = { width: 650, height: 1050 };
const HOME = { x: 0, y: 505, zoom: 1 };
/** Straight down, a camera would have no way up. */
const TILT = { flat: 0.05 * DEGREE, tilted: 42 * DEGREE };
const TILT_SECONDS = 0.25;

export class BoardCamera {
  /** In CSS pixels. */
  readonly size = signal({ width: 1, height: 1 });
  /** The place in the middle of the board. */
  readonly view = signal(HOME);
  readonly isTilted = signal(false);
  private readonly tiltShare = signal(0);

  /** In pixels for a millimetre, in the middle of the board. */
  get scale(): number {
    const { width, height } = this.size.value;
    return this.view.value.zoom * Math.min(width / WHOLE.width, height / WHOLE.height);
  }

  get isMoving(): boolean {
    return this.tiltShare.value !== Number(this.isTilted.value);
  }

  /** `slope` is the tangent of half the vertical field of view. */
  get pose(): { eye: Required<Place>; target: Point; slope: number } {
    const { x, y } = this.view.value;
    const { sine, cosine } = this.lean;
    const eye = { x, y: y - DISTANCE * sine, height: DISTANCE * cosine };
    return { eye, target: { x, y }, slope: this.size.value.height / this.scale / DISTANCE / 2 };
  }

  private get lean(): { sine: number; cosine: number } {
    const angle = lerp(TILT.flat, TILT.tilted, smoothstep(this.tiltShare.value));
    return { sine: Math.sin(angle), cosine: Math.cos(angle) };
  }

  /** From the board's top left corner, with the pixels that a millimetre takes there. */
  toBoard({ x, y, height = 0 }: Place): Point & { scale: number } {
    const [view, size] = [this.view.value, this.size.value];
    const { sine, cosine } = this.lean;
    const ahead = y - view.y;
    const scale = (this.scale * DISTANCE) / (DISTANCE + ahead * sine - height * cosine);
    const up = ahead * cosine + height * sine;
    return { x: size.width / 2 + scale * (x - view.x), y: size.height / 2 - scale * up, scale };
  }

  /** The place on the playfield that shows there. */
  toTable({ x, y }: Point): Point {
    const [view, size] = [this.view.value, this.size.value];
    const { sine, cosine } = this.lean;
    const [right, up] = [(x - size.width / 2) / this.scale, (size.height / 2 - y) / this.scale];
    const ahead = (up * DISTANCE) / (DISTANCE * cosine - up * sine);
    return { x: view.x + (right * (DISTANCE + ahead * sine)) / DISTANCE, y: view.y + ahead };
  }

  /** Moves and zooms so that a place on the table shows at a point of the board. */
  hold(place: Point, at: Point, factor = 1): void {
    this.look(this.view.value, this.view.value.zoom * factor);
    const [{ x, y }, there] = [this.view.value, this.toTable(at)];
    this.look({ x: x + place.x - there.x, y: y + place.y - there.y });
  }

  look({ x, y }: Point, zoom = this.view.value.zoom): void {
    this.view.value = {
      x: clamp(x, -HALF_WIDTH, HALF_WIDTH),
      y: clamp(y, 0, LENGTH),
      zoom: clamp(zoom, ZOOM.least, ZOOM.most),
    };
  }

  /** All the way out, it shows the whole table again. */
  zoomBy(factor: number, about: Point = this.view.value): void {
    if (this.view.value.zoom * factor <= ZOOM.least) this.fit();
    else this.hold(about, this.toBoard(about), factor);
  }

  fit(): void {
    this.view.value = HOME;
  }

  /** Moves only if the place is out of sight. */
  reveal(place: Point): void {
    const [{ x, y }, { width, height }] = [this.toBoard(place), this.size.value];
    if (x < 0 || x > width || y < 0 || y > height) this.look(place);
  }

  advance(seconds: number): void {
    const step = ((this.isTilted.value ? 1 : -1) * seconds) / TILT_SECONDS;
    this.tiltShare.value = clamp(this.tiltShare.value + step, 0, 1);
  }
}
