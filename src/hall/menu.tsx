import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Host } from '../app/host';
import type { Hall } from './hall';
import { placeInRow } from './view/row';
import { formatResult } from '../save/scores';
import { Stat } from '../ui/widgets/parts';
import { MuteButton, SoundHint } from '../ui/hud/toolbar';

export function HallMenu({ host, hall }: { host: Host; hall: Hall }): VNode {
  const { bays, chosen, bay } = hall;
  const { id, title, pitch, modes, cabinetArt } = bay.game;
  const best = host.save.best(id, modes[0].id);
  const fromLeft = [...bays.entries()].toSorted(
    ([a], [b]) => placeInRow(a, bays.length) - placeInRow(b, bays.length),
  );
  const links = useRef<HTMLElement>(null);
  // The focus follows the choice, so that Enter opens the machine that is lit.
  useLayoutEffect(
    () => links.current?.querySelector<HTMLElement>('[aria-current=true]')?.focus(),
    [chosen],
  );

  function retryIfFailed(event: MouseEvent): void {
    if (!hall.bay.hasFailed) return;
    event.preventDefault();
    hall.retry();
  }

  return (
    <main class="hall menu" style={{ '--neon': cabinetArt.colours.neon }}>
      <h1 class="unseen">Afterglow Arcade</h1>
      <div class="choice">
        <h2>{title}</h2>
        {bay.hasFailed ? (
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
          {bay.hasFailed ? 'Try again' : 'Play'}
        </a>
        <div class="others">
          <a href="#/showcase">Showcase</a>
          <a href="#/stats">Stats</a>
          <a href="#/settings">Settings</a>
          <MuteButton host={host} />
        </div>
      </div>
      <SoundHint host={host} />
    </main>
  );
}
