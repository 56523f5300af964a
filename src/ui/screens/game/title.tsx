import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { chime } from '../../../audio/menu-sounds';
import { isWindowed } from '../../../platform/display';
import { isKiosk } from '../../../platform/kiosk';
import { formatResult } from '../../../save/scores';
import { pitchOf, titleOf } from '../../../session/game-loader';
import { listOf } from '../../../session/records';
import { waitingRun } from '../../../session/waiting';
import { neighbour } from '../../navigation/focus';
import type { Screen } from '../../screen';
import { ControlsHelp } from '../../widgets/controls-help';
import { LongestTime, Stat, unrankedLabel } from '../../widgets/figures';
import { KeyHint, MENU_INPUTS } from '../../widgets/keys';
import { Menu } from '../../widgets/menu';
import { Submenu } from '../../widgets/submenu';
import { GearPicker, loadoutName } from '../../widgets/unlocks';
import { chooseMode } from './choose';
import { labCommands } from './commands';
import type { GameContext } from './context';
import { ContinueButton, offersContinueFirst, startAfresh } from './continue';
import { gameScreen } from './game-screen';
import { guideScreen } from './guide';
import { ModeChoice } from './mode-choice';
import { PlayersButton } from './players-button';
import { EditorLink, StageButton, StageFigures } from './stage-choice';

export function titleScreen(context: GameContext): Screen {
  const { session, services } = context;
  const { game, stage } = session.loaded;
  const { modes } = game;
  const stepMode = (step: number) => () =>
    stage?.isPractice
      ? undefined
      : showMode(context, neighbour(modes, modes.indexOf(session.mode), step).id);
  return gameScreen(context, {
    commands: () => ({
      ...services.navigator.menu,
      ...labCommands(context),
      left: stepMode(-1),
      right: stepMode(1),
      back: () => location.assign('#/'),
      // The key that starts a game does what the default button does.
      restart: services.navigator.menu.confirm,
    }),
    mayReload: () => isWindowed() && !services.isLabOpen.value,
    menu: () => <TitleMenu context={context} />,
  });
}

function showMode(context: GameContext, mode: string): void {
  chooseMode(context, mode, ({ session }) => session.demonstrate());
  chime(context.services.speaker);
}

function TitleMenu({ context }: { context: GameContext }): VNode {
  const { session, services, flight } = context;
  const { game, presentation } = session.loaded;
  const { options } = session;
  // The players' button says as much, and must not move while it is being pressed.
  const nextUnranked = session.nextUnranked === 'turns' ? null : session.nextUnranked;
  const { rival } = session.next;
  const heading = titleOf(session.loaded);
  const best = services.save.best(game.id, listOf(game, options));
  const longestWord = Math.max(...heading.split(' ').map((word) => word.length));
  const [isArriving] = useState(flight?.hasLanded === false);
  const openGuide = (): void => {
    chime(services.speaker);
    context.open(guideScreen(context));
  };
  const waiting = waitingRun(services.save, game);
  const isContinueFirst = offersContinueFirst(context);
  const continueButton = waiting && (
    <ContinueButton context={context} waiting={waiting} isDefault={isContinueFirst} />
  );
  return (
    <div class={isArriving ? 'title-page arriving' : 'title-page'}>
      <section class="title-screen" data-scrolls>
        <div class="body" data-scrolls>
          <h1 style={{ '--letters': longestWord }}>{heading}</h1>
          <p class="pitch">{pitchOf(session.loaded)}</p>
          <ModeChoice session={session} choose={(mode) => showMode(context, mode)} />
          <dl class="stats">
            <StageFigures context={context} />
            {session.next.hasRecords && (
              <Stat label="Best score" value={best ? formatResult(best) : 'None yet'} />
            )}
            <LongestTime session={session} />
            {options.players && <Stat label="Players" value={String(options.players)} />}
            {options.loadout.length > 0 && (
              <Stat label="Gear" value={loadoutName(game, options.loadout)} />
            )}
            {options.beat !== null && !rival && (
              <Stat label="Score to beat" value={formatResult(options.beat)} />
            )}
            {options.seed !== null && !session.next.ignoresSeed && (
              <Stat label="Seed" value={String(options.seed)} />
            )}
          </dl>
          {rival?.renderIntro()}
          {nextUnranked && (
            <p class="badge">{unrankedLabel(session, nextUnranked, options.tuning)}</p>
          )}
        </div>
        {/* A new menu gives its first button the focus. */}
        <Menu key={`${isContinueFirst} ${options.stage}`}>
          {isContinueFirst && continueButton}
          <button onClick={() => startAfresh(context, () => session.start())}>
            {isContinueFirst ? 'New game' : 'Play'}{' '}
            {!isContinueFirst && <KeyHint inputs={MENU_INPUTS.confirm} />}
          </button>
          {!isContinueFirst && continueButton}
          <StageButton context={context} />
          {rival?.renderWatchButton()}
          {nextUnranked && session.couldBeRanked && (
            <button onClick={() => startAfresh(context, () => session.startRanked())}>
              Play ranked
            </button>
          )}
          {game.stats.unlocks && (
            <Submenu label="Loadout" session={session}>
              <GearPicker session={session} />
            </Submenu>
          )}
          <Submenu label="More" session={session}>
            {presentation.guide && <button onClick={openGuide}>How to play</button>}
            <PlayersButton context={context} />
            <EditorLink context={context} />
            <a href="#/stats">Stats</a>
            {!isKiosk() && <a href="#/settings">Settings</a>}
          </Submenu>
          <a href="#/">Hall</a>
        </Menu>
        <ControlsHelp game={game} mode={session.mode} own={presentation.controls} />
      </section>
      {presentation.widgets?.aside?.(session.mode)}
    </div>
  );
}
