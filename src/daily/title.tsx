import type { VNode } from 'preact';
import { chime } from '../audio/menu-sounds';
import { isWindowed } from '../platform/display';
import { isKiosk } from '../platform/kiosk';
import { formatCount } from '../platform/format';
import { recordKey } from '../recordings/keys';
import { formatResult } from '../save/scores';
import { withOptions } from '../session/links';
import { waitingRun } from '../session/waiting';
import type { Screen } from '../ui/screen';
import { labCommands } from '../ui/screens/game/commands';
import type { GameContext } from '../ui/screens/game/context';
import { ContinueButton, startAfresh } from '../ui/screens/game/continue';
import { gameScreen } from '../ui/screens/game/game-screen';
import { guideScreen } from '../ui/screens/game/guide';
import { ControlsHelp } from '../ui/widgets/controls-help';
import { selectionTitle, Stat, unrankedLabel } from '../ui/widgets/figures';
import { KeyHint, MENU_INPUTS } from '../ui/widgets/keys';
import { Menu } from '../ui/widgets/menu';
import { Submenu } from '../ui/widgets/submenu';
import { calendarScreen } from './calendar';
import { spellDate } from './dates';
import { Flame } from './emblems';
import { Goals } from './goals';
import { linkToDay, TODAY_LINK } from './links';
import { bestOn, listFor, medalOn, streakOf, waitingDates } from './progress';
import type { Daily } from './schedule';
import './title.css';
import { useToday } from './use-today';

export function dailyTitleScreen(context: GameContext, daily: Daily): Screen {
  const { navigator, isLabOpen } = context.services;
  return gameScreen(context, {
    title: `${daily.theme}: ${daily.twist.name}`,
    commands: () => ({
      ...navigator.menu,
      ...labCommands(context),
      back: () => location.assign('#/'),
      restart: navigator.menu.confirm,
    }),
    mayReload: () => isWindowed() && !isLabOpen.value,
    menu: () => <DailyTitle context={context} daily={daily} />,
  });
}

function DailyTitle({ context, daily }: { context: GameContext; daily: Daily }): VNode {
  const { session, services } = context;
  const { save, speaker } = services;
  const { game, stage, presentation } = session.loaded;
  const { options, nextUnranked } = session;
  const { rival } = session.next;
  const { date, theme, twist } = daily;
  const today = useToday();
  const streak = streakOf(save.daysPlayed, today);
  const best = bestOn(save, daily);
  const waiting = waitingRun(save, game, listFor(daily));
  const otherWaiting = waitingDates(save).find((each) => each !== date);
  const open = (screen: Screen): void => {
    chime(speaker);
    context.open(screen);
  };
  return (
    <div class="title-page">
      <section class="title-screen daily-title" data-scrolls>
        <div class="body" data-scrolls>
          <header>
            <p class="label">Daily challenge · {spellDate(date, { dateStyle: 'medium' })}</p>
            <h1 style={{ '--letters': Math.max(...theme.split(' ').map((word) => word.length)) }}>
              {theme}
            </h1>
          </header>
          <div class="twist">
            <h2>{twist.name}</h2>
            <p class="game-name">
              {[game.title, selectionTitle(game, session.mode, stage)].filter(Boolean).join(' · ')}
            </p>
            <p>{twist.summary}</p>
          </div>
          <Goals daily={daily} earned={medalOn(save, daily)} />
          <dl class="stats">
            <Stat label="Your best" value={best ? formatResult(best) : 'None yet'} />
            {options.beat && !rival && (
              <Stat label="Score to beat" value={formatResult(options.beat)} />
            )}
            <Stat
              label="Streak"
              value={
                <>
                  <Flame isLit={streak.hasToday} /> {formatCount(streak.present, 'day')}
                </>
              }
            />
          </dl>
          {rival?.renderIntro()}
          {date !== today && (
            <p class="daily-note">
              {date < today ? 'A past day' : 'A day still to come'}: it earns its medal, but adds
              nothing to your streak.
            </p>
          )}
          {nextUnranked && <p class="badge">{unrankedLabel(session, nextUnranked, null)}</p>}
        </div>
        {/* A new menu gives its first button the focus. */}
        <Menu key={waiting?.id}>
          {waiting && <ContinueButton context={context} waiting={waiting} isDefault />}
          <button onClick={() => startAfresh(context, () => session.start())}>
            {waiting ? 'New game' : 'Play'} {!waiting && <KeyHint inputs={MENU_INPUTS.confirm} />}
          </button>
          {session.couldBeRanked && (
            <button onClick={() => startAfresh(context, () => session.startRanked())}>
              Play ranked
            </button>
          )}
          {rival?.renderWatchButton()}
          <button onClick={() => open(calendarScreen(context, daily))}>Calendar</button>
          <Submenu label="More" session={session}>
            {presentation.guide && (
              <button onClick={() => open(guideScreen(context))}>How to play</button>
            )}
            {best && !rival && (
              <a href={withOptions(linkToDay(date), { kept: recordKey(game.id, best) })}>
                Race your best
              </a>
            )}
            {date !== today && <a href={TODAY_LINK}>Today</a>}
            <a href="#/stats">Stats</a>
            {!isKiosk() && <a href="#/settings">Settings</a>}
          </Submenu>
          <a href="#/">Hall</a>
          {otherWaiting && otherWaiting !== today && (
            <a href={linkToDay(otherWaiting)}>
              Run waiting: {spellDate(otherWaiting, { month: 'short', day: 'numeric' })}
            </a>
          )}
        </Menu>
        <ControlsHelp game={game} mode={session.mode} own={presentation.controls} />
      </section>
    </div>
  );
}
