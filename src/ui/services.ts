import type { Signal } from '@preact/signals';
import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Speaker } from '../audio/speaker';
import type { Devices } from '../input/devices';
import type { Gamepads } from '../input/gamepads';
import type { TouchInput } from '../input/touch';
import type { Save } from '../save/save';
import type { AchievementTracker } from '../session/achievements/tracker';
import type { Attempt } from '../session/attempt';
import type { Navigator } from './navigation/navigator';
import type { Notices } from './notices';
import type { Settings } from './settings';

/** What lasts as long as the page, and any screen may use. */
export interface Services {
  canvas: HTMLCanvasElement;
  save: Save;
  settings: Settings;
  speaker: Speaker;
  notices: Notices;
  devices: Devices;
  gamepads: Gamepads;
  touch: TouchInput;
  navigator: Navigator;
  isLabOpen: Signal<boolean>;
  /** Null until their code has been fetched. */
  achievements: Signal<{
    tracker: AchievementTracker;
    renderEarnedBy(attempt: Attempt): VNode | null;
  } | null>;
  /** Goes up after each frame is drawn. */
  frameCount: Signal<number>;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  return useContext(ServicesContext) as Services;
}
