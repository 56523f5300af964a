import GUI from 'lil-gui';
import type { Visit } from '../../arcade/visit';
import type { Tuning } from '../../sim/knobs';
import './panel.css';

/** One slider for each of a game's knobs. */
export class Panel {
  private readonly gui: GUI;
  /** lil-gui writes here, and the visit decides what that means for the run. */
  private readonly shown: Tuning;

  constructor(
    container: HTMLElement,
    private readonly visit: Visit,
  ) {
    this.shown = { ...visit.choice.tuning };
    this.gui = new GUI({ container, title: 'Physics' });
    for (const [name, knob] of Object.entries(visit.machine.rules.knobs)) {
      const slider = this.gui.add(this.shown, name, knob.min, knob.max, knob.step);
      slider.name(`${knob.label} (${knob.unit})`);
      slider.onChange((value: number) => visit.tune(name, value));
      slider.domElement.title = knob.help;
    }
    const reset = this.gui.add({ reset: () => visit.resetTuning() }, 'reset');
    reset.name('Reset to defaults');
  }

  refresh(): void {
    const { tuning } = this.visit.choice;
    for (const controller of this.gui.controllers) {
      const value = tuning[controller.property];
      if (value === undefined || value === this.shown[controller.property]) continue;
      this.shown[controller.property] = value;
      controller.updateDisplay();
    }
  }

  destroy(): void {
    this.gui.destroy();
  }
}
