import { computed } from '@preact/signals';

/** Longer than anything takes to ease into place in a pause. */
const AWAKE_SECONDS = 1.2;
const WAKING_EVENTS = ['keydown', 'keyup', 'pointermove', 'pointerup', 'input', 'resize'];

/** Knows whether anything has lately happened that could change a still picture. */
export class RedrawTimer {
  private left = AWAKE_SECONDS;

  constructor(canvas: HTMLCanvasElement) {
    for (const type of WAKING_EVENTS) window.addEventListener(type, this.wake, { capture: true });
    canvas.addEventListener('webglcontextrestored', this.wake);
    new ResizeObserver(this.wake).observe(canvas);
  }

  get isAwake(): boolean {
    return this.left > 0;
  }

  readonly wake = (): void => void (this.left = AWAKE_SECONDS);

  /** Whenever a signal that `read` reads changes. */
  wakeOn(read: () => readonly unknown[]): void {
    computed(read).subscribe(this.wake);
  }

  advance(seconds: number): void {
    this.left -= seconds;
  }
}
