import { isKiosk } from '../../platform/kiosk';
import { GRAPHICS_KNOBS, QUALITY_CHOICES } from '../../render/graphics-settings';
import { defaultTuning } from '../../sim/knobs';
import { addButton, addSlider, bound, type Section } from './gui';

const SLIDERS = Object.keys(GRAPHICS_KNOBS) as (keyof typeof GRAPHICS_KNOBS)[];

export const graphicsSection: Section = (gui, lab, { settings }) => {
  const { graphics } = settings;
  const folder = gui.addFolder('Look').close().show(!isKiosk());
  for (const name of SLIDERS) {
    addSlider(folder, GRAPHICS_KNOBS[name], {
      get: () => graphics.value[name],
      set: (amount) => settings.previewGraphics({ [name]: amount }),
    }).onFinishChange(() => {
      settings.setGraphics({ [name]: graphics.value[name] });
      if (name === 'shake') lab.showShake();
    });
  }
  const quality = bound({
    get: () => graphics.value.quality,
    set: (chosen) => settings.setGraphics({ quality: chosen }),
  });
  folder.add(quality, 'value', QUALITY_CHOICES).name('Quality');
  addButton(folder, 'Reset the look', () => settings.setGraphics(defaultTuning(GRAPHICS_KNOBS)));
};
