import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isWindowed } from '../platform/display';
import { formatResult } from '../save/scores';
import { MuteButton, SoundHint } from '../ui/hud/toolbar';
import type { Screen } from '../ui/screen';
import { useServices, type Services } from '../ui/services';
import { Stat } from '../ui/widgets/figures';
import type { Hall } from './hall';
import { listenToPointer } from './pointer';
import { placeInRow } from './view/row';

/** `onIdle` is called in each frame once nobody has been there for a while. */
export function hallScreen(hall: Hall, { navigator }: Services, onIdle: () => void): Screen {
  return {
    name: 'hall',
    render: () => <HallMenu hall={hall} />,
    commands: () => ({
      ...navigator.menu,
      confirm: () => hall.enter(),
      left: () => hall.chooseNext(-1),
      right: () => hall.chooseNext(1),
    }),
    advance(seconds) {
      hall.advance(seconds);
      if (hall.isIdle) onIdle();
    },
    draw: () => hall.draw(),
    noteActivity: () => hall.noteActivity(),
    settle: () => hall.settle(),
    mayReload: isWindowed,
  };
}

function HallMenu({ hall }: { hall: Hall }): VNode {
  const { save, canvas } = useServices();
  const { bays, chosen, bay } = hall;
  const { id, title, pitch, modes, cabinetArt } = bay.game;
  const best = save.best(id, modes[0].id);
  const fromLeft = [...bays.entries()].toSorted(
    ([a], [b]) => placeInRow(a, bays.length) - placeInRow(b, bays.length),
  );
  const links = useRef<HTMLElement>(null);
  useLayoutEffect(() => listenToPointer(hall, canvas), [hall, canvas]);
  // The focus follows the choice, so that Enter opens the cabinet that is lit.
  useLayoutEffect(
    () => links.current?.querySelector<HTMLElement>('[aria-current=true]')?.focus(),
    [chosen],
  );

  function retryIfFailed(event: MouseEvent): void {
    if (!hall.bay.hasFailed.value) return;
    event.preventDefault();
    hall.enter();
  }

  return (
    <main class="hall menu" style={{ '--neon': cabinetArt.colours.neon }}>
      <h1 class="unseen">Afterglow Arcade</h1>
      <div class="choice">
        <h2>{title}</h2>
        {bay.hasFailed.value ? (
          <p role="alert">
            This game could not be loaded, or has stopped. Check your connection, then try again or
            reload.
          </p>
        ) : (
          <p>{pitch}</p>
        )}
        <nav class="cabinets" aria-label="Games" ref={links}>
          {fromLeft.map(([index, { game }]) => (
            <a
              key={game.id}
              href={`#/${game.id}`}
              aria-label={game.title}
              title={game.title}
              aria-current={index === chosen}
              tabIndex={index === chosen ? 0 : -1}
              onFocus={() => hall.choose(index)}
              onPointerDown={() => hall.choose(index)}
              onClick={retryIfFailed}
            />
          ))}
        </nav>
      </div>
      <div class="actions">
        <dl>
          <Stat label="Best score" value={best ? formatResult(best) : 'None yet'} />
        </dl>
        <a class="play" href={`#/${id}`} onClick={retryIfFailed}>
          {bay.hasFailed.value ? 'Try again' : 'Play'}
        </a>
        <div class="others">
          <a href="#/showcase">Showcase</a>
          <a href="#/stats">Stats</a>
          <a href="#/settings">Settings</a>
          <MuteButton />
        </div>
      </div>
      <SoundHint />
    </main>
  );
}
