import { LOOK_KNOBS, QUALITY_CHOICES, readLook } from '../../render/graphics-settings';
import { addButton, addSlider, type Section } from './gui';

const SLIDERS = Object.keys(LOOK_KNOBS) as (keyof typeof LOOK_KNOBS)[];

export const lookSection: Section = (gui, { host, visit }) => {
  const { look, save } = host;
  const folder = gui.addFolder('Look').close();
  for (const name of SLIDERS) {
    addSlider(folder, LOOK_KNOBS[name], {
      get: () => look[name],
      set: (amount) => (look[name] = amount),
    }).onFinishChange(() => {
      save.setLook(name, look[name]);
      if (name === 'shake') visit.lab.showShake();
    });
  }
  folder
    .add(look, 'quality', QUALITY_CHOICES)
    .name('Quality')
    .onChange(() => save.setLook('quality', look.quality));
  addButton(folder, 'Reset the look', () => {
    Object.assign(look, readLook({ quality: look.quality, motion: look.motion }));
    for (const name of SLIDERS) save.setLook(name, look[name]);
    host.onChange();
  });
};
