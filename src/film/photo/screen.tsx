// Photo mode: the frozen picture, with a bar over it.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { signal } from '@preact/signals';
import { chime } from '../../audio/menu-sounds';
import { connectedPads, stickOf } from '../../input/pads';
import type { Screen } from '../../ui/screen';
import { useServices, type Services } from '../../ui/services';
import { useLive } from '../../ui/use-live';
import { Menu } from '../../ui/widgets/menu';
import { goBack, overSubject, type Subject } from '../subject';
import { LENSES } from '../view/free-camera';
import { Choice, ShareMenu } from '../widgets';
import { PHOTO_SHAPES, PHOTO_SIZES, PhotoSession } from './photo-session';

const LENS_STEPS = 40;
/** The height of a frame of 35 mm film, by which photographers name a lens. */
const FILM_MILLIMETRES = 24;

function isStickTilted(): boolean {
  return connectedPads().some((pad) => Object.values(stickOf(pad, 0)).some(Boolean));
}

/** Freezes whatever the game's presenter shows. */
export function photoScreen(services: Services, subject: Subject & { isTurned?: boolean }): Screen {
  // The camera starts from the picture, which a program may not have drawn.
  subject.under?.draw?.();
  const photo = new PhotoSession(subject.loaded, services.speaker, subject.isTurned ?? false);
  const { isBarHidden, delivery } = photo;
  const isPanning = signal(false);
  function back(): void {
    if (isBarHidden.value) isBarHidden.value = false;
    else if (delivery.waiting.value) delivery.say('');
    else goBack(services, subject);
  }
  return {
    ...overSubject(subject),
    name: 'photo',
    get isStill() {
      return !photo.needsDraw.value;
    },
    // In a menu the left stick would also move the focus.
    get inputMode() {
      return isPanning.value || isStickTilted() ? 'guarded' : 'menu';
    },
    // Enter may be choosing from a list.
    commands: () =>
      document.activeElement?.matches('select')
        ? { back }
        : { back, confirm: () => void photo.take() },
    advance(seconds) {
      isPanning.value = isStickTilted();
      photo.input.advance(seconds);
    },
    draw: () => photo.draw(),
    render: () => <PhotoMode photo={photo} leave={() => goBack(services, subject)} />,
  };
}

function PhotoMode({ photo, leave }: { photo: PhotoSession; leave: () => void }): VNode {
  const { speaker } = useServices();
  const { isBarHidden, delivery, photosTaken } = photo;
  const surface = useRef<HTMLDivElement>(null);
  const withChime = (act: () => void) => (): void => {
    act();
    chime(speaker);
  };
  const reset = withChime(() => photo.reset());
  const toggleBar = withChime(() => (isBarHidden.value = !isBarHidden.value));
  useLayoutEffect(() => {
    const shown = new AbortController();
    const shortcuts = { KeyR: reset, KeyH: toggleBar, KeyC: withChime(() => photo.nextAngle()) };
    photo.input.listen(surface.current as HTMLElement, shortcuts, shown.signal);
    photo.isShown = true;
    return () => {
      shown.abort();
      photo.isShown = false;
    };
  }, [photo]);
  const waiting = delivery.waiting.value;
  return (
    <main class="film photo-mode" data-shape={photo.shape.value}>
      <h1 class="unseen">Photo mode</h1>
      <div class="surface" ref={surface} />
      {photosTaken.value > 0 && <div class="shutter" key={photosTaken.value} />}
      {isBarHidden.value ? (
        <button class="show-bar" tabIndex={-1} onClick={toggleBar}>
          Show controls
        </button>
      ) : (
        <section class="film-panel" aria-label="Camera">
          <div class="choices">
            <Choice
              label="Angle"
              options={photo.angles}
              chosen={photo.angle}
              onChange={() => photo.reset()}
            />
            <Choice label="Shape" options={PHOTO_SHAPES} chosen={photo.shape} />
            <Choice label="Size" options={PHOTO_SIZES} chosen={photo.size} />
            <Lens photo={photo} />
          </div>
          {waiting ? (
            <ShareMenu delivery={delivery} file={waiting} />
          ) : (
            <Menu>
              <button onClick={() => photo.take()}>Take photo</button>
              <button onClick={reset}>Reset</button>
              <button onClick={toggleBar}>Hide</button>
              <button onClick={leave}>Back</button>
            </Menu>
          )}
          <p class="film-note" role="status">
            {delivery.message.value || <Help />}
          </p>
        </section>
      )}
    </main>
  );
}

function Lens({ photo }: { photo: PhotoSession }): VNode {
  const { widest, narrowest } = LENSES;
  const lens = useLive(() => photo.camera.pose.lens);
  const length = `${Math.round(FILM_MILLIMETRES / lens)} mm`;
  function setStep(step: number): void {
    photo.camera.setLens(widest * (narrowest / widest) ** (step / LENS_STEPS));
    photo.noteMove();
  }
  return (
    <label class="choice lens">
      <span class="label">Lens {length}</span>
      <input
        type="range"
        max={LENS_STEPS}
        value={Math.round((LENS_STEPS * Math.log(lens / widest)) / Math.log(narrowest / widest))}
        aria-valuetext={length}
        onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

function Help(): VNode {
  const { current, keyLabel } = useServices().devices;
  const keys = (letters: string): VNode => (
    <kbd>{[...letters].map((letter) => keyLabel(`Key${letter}`)).join(' ')}</kbd>
  );
  if (current.value === 'touch') return <>Drag to orbit. Two fingers move and zoom.</>;
  if (current.value === 'pad')
    return <>Right stick orbits, left stick moves, triggers zoom, bumpers change the lens.</>;
  return (
    <>
      Orbit: drag or <kbd>arrows</kbd> · Move: right-drag or {keys('WASD')} · Zoom: wheel or{' '}
      {keys('QE')} · Hide: {keys('H')}
    </>
  );
}
