import { signal } from '@preact/signals';
import { chime } from '../audio/menu-sounds';
import { Speaker } from '../audio/speaker';
import { Clicks } from '../input/clicks';
import { Devices } from '../input/devices';
import { Gamepads } from '../input/gamepads';
import { listenToKeyboard } from '../input/keyboard';
import { listenToMouse } from '../input/mouse';
import { TouchInput } from '../input/touch';
import { QUALITY_NAMES, type QualityName } from '../render/pipeline/quality';
import { Save } from '../save/save';
import { checkChoice, messageOf } from '../sim/checks';
import { Navigator } from '../ui/navigation/navigator';
import { Notices } from '../ui/notices';
import type { Services } from '../ui/services';
import { Settings } from '../ui/settings';
import type { RedrawTimer } from './redraw-timer';
import type { Router } from './router';

function readQuality(flags: URLSearchParams, notices: Notices): QualityName | null {
  try {
    return flags.has('quality')
      ? checkChoice('quality', flags.get('quality'), QUALITY_NAMES)
      : null;
  } catch (error) {
    notices.add(messageOf(error));
    return null;
  }
}

/** Makes all that lasts as long as the page, and starts listening to the devices. */
export function createServices(
  canvas: HTMLCanvasElement,
  flags: URLSearchParams,
  redraw: RedrawTimer,
  router: () => Router,
): Services {
  const notices = new Notices();
  const speaker = new Speaker();
  const save = new Save(
    () => localStorage,
    (message) => notices.add(message),
  );
  const settings = new Settings(save, speaker, readQuality(flags, notices));
  const navigator = new Navigator(
    () => router().screen.value,
    { mute: () => settings.toggleMute() },
    () => chime(speaker),
  );
  const devices = new Devices(save, navigator);
  const touch = new TouchInput(devices, navigator, canvas, new Clicks(devices, navigator));
  const gamepads = new Gamepads(devices, navigator, {
    notices,
    areSeatsFixed: () => router().underlying.session?.isInProgress ?? false,
    onInput(isPress) {
      redraw.wake();
      if (isPress) speaker.wake();
    },
  });
  listenToMouse(devices, navigator, canvas);
  // Last, because it asks whether the others have kept a context menu from opening.
  listenToKeyboard(devices, navigator);
  const [isLabOpen, frameCount] = [signal(false), signal(0)];
  return {
    canvas,
    notices,
    speaker,
    save,
    settings,
    devices,
    navigator,
    touch,
    gamepads,
    isLabOpen,
    achievements: signal(null),
    frameCount,
  };
}
