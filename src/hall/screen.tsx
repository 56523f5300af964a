import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../games/contract/game';
import type { Figure } from '../games/contract/hud';
import { isWindowed } from '../platform/display';
import { isKiosk } from '../platform/kiosk';
import { medalName } from '../save/medals';
import type { Save, ScoreEntry } from '../save/save';
import { formatResult } from '../save/scores';
import { pitchOf, titleOf } from '../session/game-loader';
import { listOf } from '../session/records';
import { lastStage } from '../session/selection';
import { waitingRun } from '../session/waiting';
import { itemAt } from '../sim/data';
import { MuteButton, SoundHint } from '../ui/hud/toolbar';
import type { Screen } from '../ui/screen';
import { useServices, type Services } from '../ui/services';
import { useLive } from '../ui/use-live';
import { Stat } from '../ui/widgets/figures';
import { isUpToDate, linkOf, type Bay } from './bay';
import { BOOTHS } from './booths';
import type { Hall } from './hall';
import { medalCounts } from './medal-counts';
import { listenToPointer } from './pointer';
import { placeInRow } from './view/row';
import { cabinetArtOf } from './cabinet-art';

const WAITING = 'Run waiting';

/** `Corner` stands in a corner of the picture. */
export function hallScreen(hall: Hall, { navigator }: Services, Corner: ComponentType): Screen {
  return {
    name: 'hall',
    render: () => <HallMenu hall={hall} Corner={Corner} />,
    commands: () => ({
      ...navigator.menu,
      confirm: () => hall.enter(),
      left: () => hall.chooseNext(-1),
      right: () => hall.chooseNext(1),
    }),
    advance: (seconds) => hall.advance(seconds),
    draw: () => hall.draw(),
    tourLink: '#/showcase',
    notePress: () => hall.opening.skip(),
    settle: () => hall.settle(),
    mayReload: isWindowed,
  };
}

/** On the cabinet's stage, and in the mode last played, or else in the last of the modes that have a score. */
function bestOf(save: Save, { game, stage }: Bay): Figure {
  const { id, modes } = game;
  const bestIn = (mode: string): ScoreEntry | null =>
    save.best(id, listOf(game, { mode, stage: stage ?? lastStage(save, game, mode) }));
  const scored = modes.filter((mode) => bestIn(mode.id));
  const mode = scored.find((each) => each.id === save.lastMode(id)) ?? scored.at(-1);
  const best = mode && bestIn(mode.id);
  if (!best) return { label: 'Best score', value: 'None yet' };
  const label = modes.length > 1 ? `Best · ${mode.title}` : 'Best score';
  return { label, value: formatResult(best) };
}

/** It hangs on a cabinet, and follows it across the picture. Each `row` is higher, so that no two overlap. */
function WaitingTag({
  hall,
  index,
  row,
}: {
  hall: Hall;
  index: number;
  row: number;
}): VNode | null {
  const { x, y } = useLive(() => hall.view.tagPlaceOf(index));
  if (x < 0 || x > 1) return null;
  return (
    <p class="waiting-tag" style={{ '--across': x, '--up': y, '--row': row }} aria-hidden="true">
      {WAITING}
    </p>
  );
}

function CabinetMedals({ game }: { game: Game }): VNode | null {
  const { counts } = medalCounts(useServices().save, game);
  if (!counts.some(Boolean)) return null;
  const won = counts.map(
    (count, place) =>
      count > 0 && (
        <span key={place} class="medal" data-medal={place + 1}>
          {count}
          <span class="unseen"> {medalName(place + 1)} </span>
        </span>
      ),
  );
  return <Stat label="Medals" value={<>{won}</>} />;
}

function HallMenu({ hall, Corner }: { hall: Hall; Corner: ComponentType }): VNode {
  const { save, canvas } = useServices();
  const { bays, chosen, bay } = hall;
  const [title, pitch] = useLive(() => {
    const { game, loaded } = hall.bay;
    return loaded && isUpToDate(hall.bay)
      ? [titleOf(loaded), pitchOf(loaded)]
      : [game.title, game.pitch];
  });
  const booth = hall.booth.value;
  const waits = (game: Game): boolean => waitingRun(save, game) !== undefined;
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

  /** The camera goes to the booth whose link has the focus. */
  function visitBooth({ target }: FocusEvent): void {
    // Keys that come back to Play come back to the cabinet. A click there opens the booth.
    const link =
      !(target as Element).matches('.play:focus-visible') &&
      (target as Element).getAttribute('href');
    hall.booth.value = BOOTHS.find((each) => each.link === link) ?? null;
  }

  function retryIfFailed(event: MouseEvent): void {
    if (!hall.bay.hasFailed.value || hall.booth.value) return;
    event.preventDefault();
    hall.enter();
  }

  return (
    <main
      class="hall menu"
      style={{ '--neon': booth?.colour ?? cabinetArtOf(bay.game).colours.neon }}
      onFocusIn={visitBooth}
    >
      <h1 class="unseen">Afterglow Arcade</h1>
      {fromLeft
        .filter(([, { game }]) => waits(game))
        .map(([index], row) => (
          <WaitingTag key={index} hall={hall} index={index} row={row} />
        ))}
      <div class="choice">
        <h2>{booth?.title ?? title}</h2>
        {bay.hasFailed.value && !booth ? (
          <p role="alert">
            This game could not be loaded, or has stopped. Check your connection, then try again or
            reload.
          </p>
        ) : (
          <p>{booth?.pitch ?? pitch}</p>
        )}
        <nav class="cabinets" aria-label="Games" ref={links}>
          {fromLeft.map(([index, { game }]) => (
            <a
              key={game.id}
              href={linkOf(itemAt(bays, index))}
              aria-label={game.title}
              aria-description={waits(game) ? WAITING : undefined}
              class={waits(game) ? 'waiting' : undefined}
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
        <dl style={booth ? { visibility: 'hidden' } : undefined}>
          <CabinetMedals game={bay.game} />
          <Stat {...bestOf(save, bay)} />
        </dl>
        <a class="play" href={booth?.link ?? linkOf(bay)} onClick={retryIfFailed}>
          {booth ? 'Open' : bay.hasFailed.value ? 'Try again' : 'Play'}
        </a>
        <div class="others">
          <a href="#/experiments">Experiments</a>
          {!isKiosk() && <a href="#/editor">Editor</a>}
          <a href="#/showcase">Showcase</a>
          <a href="#/stats">Stats</a>
          {!isKiosk() && <a href="#/settings">Settings</a>}
          <MuteButton />
        </div>
      </div>
      <Corner />
      <SoundHint />
    </main>
  );
}
