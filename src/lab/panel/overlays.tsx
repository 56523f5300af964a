import { addCheckbox, addIsland, type Section } from './gui';
import { Timings } from './timings';

const OVERLAYS = [
  [
    'colliders',
    'Colliders',
    'Green is solid, white moves, and amber only notices what crosses it.',
  ],
  ['velocities', 'Velocities', 'Each arrow reaches to where its body would be in 0.15 s.'],
  [
    'contacts',
    'Contact points',
    'Dots for the last second, and rings for those that are predicted.',
  ],
  ['strobe', 'Strobe', 'Leaves the chosen body’s image at even times.'],
] as const;

export const overlaysSection: Section = (gui, lab, services) => {
  const { overlays } = lab;
  const folder = gui.addFolder('Overlays').close();
  for (const [name, label, help] of OVERLAYS) {
    addCheckbox(folder, label, help, {
      get: () => overlays.value[name],
      set: (isShown) => (overlays.value = { ...overlays.value, [name]: isShown }),
    });
  }
  addIsland(folder, <Timings lab={lab} />, services);
};
