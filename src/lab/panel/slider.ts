// lil-gui's number slider, with a knob's own scale and its named marks.
import { NumberController, type GUI } from 'lil-gui';
import { marksOf, placeOf, snapped, valueAt, type Mark, type Range } from '../scale';
import './slider.css';

export class Slider extends NumberController {
  /** lil-gui's constructor draws the slider before these are set. */
  private readonly knob?: Range;
  private readonly marks?: [Mark, HTMLButtonElement][];
  private isSliding = false;

  /** Unless `isExact`, a typed value and a mark go to the nearest step. */
  constructor(
    gui: GUI,
    target: { value: number },
    knob: Range,
    private readonly isExact: boolean,
  ) {
    super(gui, target, 'value', knob.min, knob.max, knob.step);
    this.knob = knob;
    this.marks = marksOf(knob).map((mark) => this.addMark(knob, mark));
    if (this.marks.length > 0) {
      const row = Object.assign(document.createElement('div'), { className: 'named-marks' });
      row.append(...this.marks.map(([, button]) => button));
      this.domElement.append(row);
      this.domElement.classList.add('marked');
    }
    this.updateDisplay();
  }

  /** Moves it by so many of the knob's steps, whatever its scale. */
  stepBy(steps: number): void {
    this._snapClampSetValue(this.getValue() + steps * this._step);
    // lil-gui leaves a focused field's text alone.
    this.$input.value = String(this.getValue());
  }

  override updateDisplay(): this {
    super.updateDisplay();
    const value: number = this.getValue();
    if (this.knob) this.$fill.style.width = `${100 * placeOf(this.knob, value)}%`;
    for (const [mark, button] of this.marks ?? [])
      button.ariaPressed = String(mark.value === value);
    return this;
  }

  override _setDraggingStyle(isActive: boolean, axis = 'horizontal'): void {
    this.isSliding = isActive && axis === 'horizontal';
    super._setDraggingStyle(isActive, axis);
  }

  /** A drag gives the value that an even scale would have under the pointer. */
  override _snapClampSetValue(value: number): void {
    const knob = this.knob as Range;
    const place = (value - knob.min) / (knob.max - knob.min);
    this.setValue(this.isSliding ? valueAt(knob, place) : snapped(knob, value));
  }

  /** Only a typed value still comes here. */
  override _snap(value: number): number {
    return this.isExact ? value : snapped(this.knob as Range, value);
  }

  private addMark(knob: Range, { name, value: named }: Mark): [Mark, HTMLButtonElement] {
    const value = this._snap(named);
    const button = Object.assign(document.createElement('button'), { textContent: name });
    button.title = button.ariaLabel = `${name}: ${value} ${knob.unit}`;
    button.style.setProperty('--place', String(placeOf(knob, value)));
    button.onclick = () => {
      this.setValue(value);
      this._callOnFinishChange();
    };
    return [{ name, value }, button];
  }
}
