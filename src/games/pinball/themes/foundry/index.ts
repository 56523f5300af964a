import fontUrl from '@fontsource/oswald/files/oswald-latin-700-normal.woff2?url';
import { loadFont } from '../../../../render/modelling/canvas-painter';
import type { ThemePack } from '../theme';
import { VOICES } from './audio/sounds';
import { TUNES } from './audio/tunes';
import { CABINET_PRINT } from './cabinet/art';
import { foundryTheme } from './look';
import { FONT } from './palette';

export const FOUNDRY: ThemePack = {
  create: foundryTheme,
  audio: { voices: VOICES, tunes: TUNES },
  cabinetPrint: CABINET_PRINT,
  loadFonts: () => loadFont(FONT, fontUrl),
};
