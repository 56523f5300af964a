import { chime } from '../../audio/menu-sounds';
import { defaultTuning, type KnobSpec } from '../../sim/knobs';
import { placeOf, usedKnobs, type Range } from '../scale';
import { equivalentsOf } from '../slope';
import { addButton, addSlider, type Section } from './gui';

function resetButton({ label, default: usual, unit }: KnobSpec): HTMLButtonElement {
  const button = document.createElement('button');
  button.className = 'reset';
  button.textContent = '↺';
  button.title = `Back to ${usual} ${unit}`;
  button.ariaLabel = `Reset ${label}`;
  return button;
}

function slidingNote(slope: number): HTMLElement {
  const textContent = `The ball is taken to slide, so Gravity is g × sin ${slope}°. A rolling ball would have 5/7 of that.`;
  return Object.assign(document.createElement('p'), { className: 'note sliding', textContent });
}

/** A slider for each of the game's knobs, and the help of the one that was last touched. */
export const knobsSection: Section = (gui, lab, { speaker }) => {
  const { session } = lab;
  const { knobs } = session.loaded.rules;
  const folder = gui.addFolder('Physics').onFinishChange(() => session.next.publishTuning());
  const help = Object.assign(document.createElement('p'), { className: 'note help' });

  const explainOn = (row: HTMLElement, knob: Range): void => {
    const explain = (): void => void (help.textContent = `${knob.label}: ${knob.help}`);
    for (const type of ['pointerenter', 'focusin']) row.addEventListener(type, explain);
    if (!help.textContent) explain();
  };

  const refreshers = usedKnobs(session.run).map(([name, knob]) => {
    const get = (): number => session.options.tuning[name] ?? knob.default;
    const set = (value: number): void => lab.turn({ [name]: value });
    const { domElement: row } = addSlider(folder, knob, { get, set }, !knob.isCount);
    row.style.setProperty('--usual-place', `${100 * placeOf(knob, knob.default)}%`);
    row.classList.add('knob');
    row.appendChild(resetButton(knob)).onclick = () => {
      lab.apply({ [name]: knob.default });
      chime(speaker);
    };
    explainOn(row, knob);
    for (const { range, read, gravityFor } of equivalentsOf(knob)) {
      const binding = { get: () => read(get()), set: (value: number) => set(gravityFor(value)) };
      const { domElement } = addSlider(folder, range, binding, true);
      domElement.classList.add('equivalent');
      explainOn(domElement, range);
    }
    if (knob.slope) folder.$children.append(slidingNote(knob.slope));
    return () => row.classList.toggle('changed', get() !== knob.default);
  });
  folder.$children.append(help);
  addButton(folder, 'Reset to defaults', () => lab.apply(defaultTuning(knobs)));
  return () => refreshers.forEach((refresh) => refresh());
};
