import type { ThemePack } from '../theme';
import { CRUISE } from './audio/cruise';
import { MISSION } from './audio/mission';
import { MULTIBALL } from './audio/multiball';
import { SUPERNOVA } from './audio/supernova';
import { TABLE_VOICES } from './audio/table-sounds';
import { THREE_BALL_VOICES } from './audio/three-ball-sounds';
import { astroTheme } from './look';

export const ASTRO: ThemePack = {
  create: astroTheme,
  audio: {
    voices: { ...TABLE_VOICES, ...THREE_BALL_VOICES },
    tunes: { cruise: CRUISE, mission: MISSION, lock: MULTIBALL, wizard: SUPERNOVA },
  },
};
