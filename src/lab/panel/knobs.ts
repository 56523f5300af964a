import { chime } from '../../audio/menu-sounds';
import { defaultTuning, type KnobSpec } from '../../sim/knobs';
import { addButton, addSlider, type Section } from './gui';

function resetButton({ label, default: usual, unit }: KnobSpec): HTMLButtonElement {
  const button = document.createElement('button');
  button.className = 'reset';
  button.textContent = '↺';
  button.title = `Back to ${usual} ${unit}`;
  button.ariaLabel = `Reset ${label}`;
  return button;
}

/** A slider for each of the game's knobs, and the help of the one that was last touched. */
export const knobsSection: Section = (gui, lab, { speaker }) => {
  const { session } = lab;
  const { knobs } = session.loaded.rules;
  const folder = gui.addFolder('Physics').onFinishChange(() => session.next.publishTuning());
  const help = Object.assign(document.createElement('p'), { className: 'note help' });

  const refreshers = Object.entries(knobs).map(([name, knob], index) => {
    const { domElement: row } = addSlider(folder, knob, {
      get: () => session.options.tuning[name] ?? knob.default,
      set: (value) => lab.turn({ [name]: value }),
    });
    row.style.setProperty(
      '--usual-place',
      `${(100 * (knob.default - knob.min)) / (knob.max - knob.min)}%`,
    );
    row.classList.add('knob');
    row.appendChild(resetButton(knob)).onclick = () => {
      lab.apply({ [name]: knob.default });
      chime(speaker);
    };
    const explain = (): void => void (help.textContent = `${knob.label}: ${knob.help}`);
    for (const type of ['pointerenter', 'focusin']) row.addEventListener(type, explain);
    if (index === 0) explain();
    return () => row.classList.toggle('changed', session.options.tuning[name] !== knob.default);
  });
  folder.$children.append(help);
  addButton(folder, 'Reset to defaults', () => lab.apply(defaultTuning(knobs)));
  return () => refreshers.forEach((refresh) => refresh());
};
