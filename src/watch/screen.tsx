// The watching screen: what its keys and buttons do, and how its picture is drawn.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { chime, MENU_SOUNDS } from '../audio/menu-sounds';
import type { Game } from '../games/contract/game';
import { debugDrawOf } from '../render/pipeline/debug-draw';
import { titleOf, type LoadedGame } from '../session/game-loader';
import { termsLink } from '../session/race-links';
import type { Knobs } from '../sim/knobs';
import type { Tape } from '../sim/tape';
import { ticks, TICKS_PER_SECOND } from '../sim/time';
import type { Screen } from '../ui/screen';
import type { FilmKind } from '../ui/screens/game/context';
import type { Services } from '../ui/services';
import { withOptions } from '../session/links';
import { drawGhost } from './ghost';
import { drawPointer } from './held-inputs';
import { InputLog } from './input-log';
import { Overlay, type ScreenActions } from './overlay';
import { Playback } from './playback';
import type { Replayed, Source } from './replayed';

const SKIP_TICKS = ticks(5);
/** How much a field is darkened where only a ghost moves on it. */
const SHADE = 0.55;

export interface Ways {
  source: Source;
  /** Where Back leads. */
  back: string;
  /** The player goes on with the run that is on the game's view. */
  takeOver(loaded: LoadedGame, tape: Tape): void;
  /** The contest, such as a day's challenge, that has a challenge link's terms. */
  findContest(challenge: string, game: Game, knobs: Knobs): Playback['contest'];
}

export function watchingScreens(
  services: Services,
  replayed: Replayed,
  loaded: LoadedGame,
  ways: Ways,
): ReadonlySignal<Screen> {
  const { speaker, save, navigator } = services;
  const { recording, player, result, track } = replayed;
  const playback = new Playback(replayed, loaded, speaker, save.camera(loaded.game.id));
  const { cameras, isPlaying, isSharing } = playback;
  const log = new InputLog(recording.changes);
  const terms = termsLink({ ...loaded, stage: replayed.stage }, recording, result);
  playback.contest = terms ? ways.findContest(terms, loaded.game, loaded.rules.knobs) : null;
  const raceAt = playback.contest?.link ?? terms;
  const hasLeft = signal(false);
  /** Photo mode or a clip, in this screen's place. */
  const filming = signal<Screen | null>(null);

  const audibly = (act: () => void) => (): void => {
    chime(speaker);
    act();
  };
  const skip = (count: number) => () => playback.seek(playback.tick + count);
  const step = (count: number) => (): void => {
    isPlaying.value = false;
    playback.seek(playback.tick + count);
  };

  const actions: ScreenActions = {
    toggle() {
      playback.toggle();
      speaker.play(isPlaying.value ? MENU_SOUNDS.resume : MENU_SOUNDS.pause);
    },
    stepSpeed: audibly(() => playback.stepSpeed(1, true)),
    takeOver: () => void (playback.canTakeOver && ways.takeOver(loaded, playback.tapeSoFar())),
    race: raceAt ? audibly(() => location.assign(withOptions(raceAt, ways.source))) : null,
    camera: audibly(() => {
      cameras.next();
      playback.letPictureEase();
    }),
    share: audibly(() => (isSharing.value = !isSharing.value)),
    back: () => location.assign(ways.back),
    film: (kind) => void film(kind),
    onKey(event) {
      const { code, repeat, target, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey || isSharing.value || hasLeft.value) return;
      if (repeat) return heldKeys[code]?.();
      const isTaken =
        event.defaultPrevented || (code === 'Space' && target instanceof HTMLButtonElement);
      if (!isTaken) ownKeys[code]?.();
    },
  };
  /** No game is being played, so these are free, unless the player has bound a command to them. */
  const ownKeys: Record<string, (() => void) | null> = {
    Space: actions.toggle,
    KeyC: actions.camera,
    KeyR: actions.race,
    KeyS: actions.share,
    Home: () => playback.seek(0),
    End: () => playback.seek(playback.end),
  };
  const heldKeys: Record<string, () => void> = {
    ArrowLeft: skip(-TICKS_PER_SECOND),
    ArrowRight: skip(TICKS_PER_SECOND),
  };

  async function film(kind: FilmKind): Promise<void> {
    const code = await import('../film/lazy-film').catch(() => null);
    if (!code)
      return services.notices.add(`The ${kind} screen could not be loaded. Check your connection.`);
    if (!player || hasLeft.value || filming.value) return;
    const subject = { loaded, under: screen, close: () => void (filming.value = null) };
    chime(speaker);
    isPlaying.value = isSharing.value = false;
    filming.value =
      kind === 'photo'
        ? code.photoScreen(services, { ...subject, isTurned: cameras.isTurned })
        : code.clipScreen(services, { ...subject, footage: code.footageOfRecording(player) });
  }

  const screen: Screen = {
    name: 'watching',
    title: `Watching ${titleOf(loaded)}`,
    loaded,
    hasRun: player !== null,
    watched: playback,
    get isStill() {
      return !playback.isRunning;
    },
    commands: () =>
      isSharing.value
        ? { ...navigator.menu, back: actions.share }
        : {
            confirm: actions.toggle,
            pause: actions.toggle,
            back: actions.back,
            tune: actions.takeOver,
            left: skip(-SKIP_TICKS),
            right: skip(SKIP_TICKS),
            up: audibly(() => playback.stepSpeed(1)),
            down: audibly(() => playback.stepSpeed(-1)),
            backSecond: skip(-TICKS_PER_SECOND),
            onSecond: skip(TICKS_PER_SECOND),
            backTick: step(-1),
            step: step(1),
          },
    advance: (seconds) => playback.advance(seconds),
    draw() {
      const { renderer, view, rules } = loaded;
      const debugDraw = debugDrawOf(renderer);
      const { tick } = playback;
      cameras.place(tick / TICKS_PER_SECOND, !playback.isRunning || playback.isAtEnd);
      renderer.draw(view);
      if (!player) {
        debugDraw.shade({ x: rules.field.width / 2, y: rules.field.height / 2 }, SHADE);
        drawGhost(loaded, track, tick);
      }
      drawPointer(debugDraw, log, tick);
      debugDraw.present(view.camera, view.field);
    },
    leave() {
      isPlaying.value = false;
      hasLeft.value = true;
    },
    render: () => (
      <Overlay playback={playback} log={log} actions={actions} isLocked={hasLeft.value} />
    ),
    get isLocked() {
      return hasLeft.value;
    },
  };
  return computed(() => filming.value ?? screen);
}
