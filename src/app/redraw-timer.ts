/** Longer than anything takes to ease into place in a pause. */
const WAKEFUL_SECONDS = 1.2;
const STIRRING_EVENTS = ['keydown', 'keyup', 'pointermove', 'pointerup', 'input', 'resize'];

/** Knows whether anything has lately happened that could change a paused picture. */
export class RedrawTimer {
  private left = WAKEFUL_SECONDS;

  constructor(canvas: HTMLCanvasElement) {
    const stir = (): void => this.stir();
    for (const type of STIRRING_EVENTS) window.addEventListener(type, stir, { capture: true });
    canvas.addEventListener('webglcontextrestored', stir);
    new ResizeObserver(stir).observe(canvas);
  }

  get isAwake(): boolean {
    return this.left > 0;
  }

  stir(): void {
    this.left = WAKEFUL_SECONDS;
  }

  advance(seconds: number): void {
    this.left -= seconds;
  }
}
