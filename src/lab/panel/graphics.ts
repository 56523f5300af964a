import { GRAPHICS_KNOBS, QUALITY_CHOICES, readGraphics } from '../../render/graphics-settings';
import { addButton, addSlider, type Section } from './gui';

const SLIDERS = Object.keys(GRAPHICS_KNOBS) as (keyof typeof GRAPHICS_KNOBS)[];

export const graphicsSection: Section = (gui, { host, session }) => {
  const { graphics, save } = host;
  const folder = gui.addFolder('Look').close();
  for (const name of SLIDERS) {
    addSlider(folder, GRAPHICS_KNOBS[name], {
      get: () => graphics[name],
      set: (amount) => (graphics[name] = amount),
    }).onFinishChange(() => {
      save.setGraphics(name, graphics[name]);
      if (name === 'shake') session.lab.showShake();
    });
  }
  folder
    .add(graphics, 'quality', QUALITY_CHOICES)
    .name('Quality')
    .onChange(() => save.setGraphics('quality', graphics.quality));
  addButton(folder, 'Reset the look', () => {
    Object.assign(graphics, readGraphics({ quality: graphics.quality, motion: graphics.motion }));
    for (const name of SLIDERS) save.setGraphics(name, graphics[name]);
    host.onChange();
  });
};
