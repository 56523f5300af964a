import type { Screen } from '../ui/screen';

const IDLE_SECONDS = 60;

/** Calls `onIdle` once nobody has touched a device for a minute, on any of the screens that it watches. */
export class IdleWatch {
  private idleFor = 0;

  constructor(private readonly onIdle: () => void) {}

  watch(screen: Screen): Screen {
    return {
      ...screen,
      advance: (seconds, endsAt) => {
        screen.advance?.(seconds, endsAt);
        this.idleFor += seconds;
        if (this.idleFor >= IDLE_SECONDS) this.onIdle();
      },
      noteActivity: () => {
        screen.noteActivity?.();
        this.idleFor = 0;
      },
    };
  }
}
