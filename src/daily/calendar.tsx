import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chime } from '../audio/menu-sounds';
import { checkGame } from '../games/catalogue';
import { formatCount } from '../platform/format';
import { medalName } from '../save/medals';
import type { Save } from '../save/save';
import { formatResult } from '../save/scores';
import { focusNextRow } from '../ui/navigation/pad-focus';
import type { Screen } from '../ui/screen';
import type { GameContext } from '../ui/screens/game/context';
import { gameScreen } from '../ui/screens/game/game-screen';
import { useServices } from '../ui/services';
import { Stat } from '../ui/widgets/figures';
import './calendar.css';
import { addDays, datesInMonth, monthStart, spellDate, weekdayOf } from './dates';
import { Coin, Flame } from './emblems';
import { Goals } from './goals';
import { linkToDay } from './links';
import { bestOn, medalOn, streakOf, waitingDates } from './progress';
import { dailyOn, type Daily } from './schedule';
import { useToday } from './use-today';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const FIRST_MONTH = '0000-01-01';

export function calendarScreen(context: GameContext, daily: Daily): Screen {
  const { navigator, speaker } = context.services;
  const back = (): void => {
    chime(speaker);
    context.open(null);
  };
  const stepRow = (step: number) => () => void (focusNextRow(step) && chime(speaker));
  return gameScreen(context, {
    title: 'Daily challenges',
    commands: () => ({ ...navigator.menu, up: stepRow(-1), down: stepRow(1), back }),
    menu: () => <Calendar opened={daily.date} back={back} />,
  });
}

function resultText(save: Save, daily: Daily): string {
  const [medal, best] = [medalOn(save, daily), bestOn(save, daily)];
  const parts = [
    medal > 0 && medalName(medal),
    best && `Best ${formatResult(best)}`,
    save.daysPlayed.includes(daily.date) && 'Played on the day',
    waitingDates(save).includes(daily.date) && 'Run waiting',
  ];
  return parts.filter(Boolean).join(' · ') || 'Not played yet';
}

interface DayProps {
  daily: Daily;
  today: string;
  onShow(): void;
  onChoose(event: MouseEvent): void;
}

function Day({ daily, today, onShow, onChoose }: DayProps): VNode {
  const { save } = useServices();
  const { date, twist } = daily;
  const medal = medalOn(save, daily);
  const isInStreak = save.daysPlayed.includes(date);
  const style = { gridColumn: weekdayOf(date) + 1 };
  const number = <b>{Number(date.slice(-2))}</b>;
  // The days to come stay a surprise.
  if (date > today)
    return (
      <span class="day" style={style} aria-hidden="true">
        {number}
      </span>
    );
  return (
    <a
      class={isInStreak ? 'day in-streak' : 'day'}
      style={style}
      href={linkToDay(date)}
      data-date={date}
      data-joined={isInStreak && weekdayOf(date) > 0 && save.daysPlayed.includes(addDays(date, -1))}
      aria-current={date === today && 'date'}
      aria-label={`${spellDate(date, { dateStyle: 'full' })}, ${twist.name}. ${resultText(save, daily)}`}
      onFocus={onShow}
      onMouseMove={onShow}
      onClick={onChoose}
    >
      {number}
      {(medal > 0 || bestOn(save, daily)) && <Coin medal={medal} />}
    </a>
  );
}

function Details({ daily }: { daily: Daily }): VNode {
  const { save } = useServices();
  const { date, theme, twist } = daily;
  return (
    <div class="day-details">
      <p class="label">
        {spellDate(date, { month: 'short', day: 'numeric' })} · {theme}
      </p>
      <p>
        <strong>{twist.name}</strong> {checkGame(twist.game).title}
      </p>
      <p class="summary">{twist.summary}</p>
      <p class="result">{resultText(save, daily)}</p>
      <Goals daily={daily} earned={medalOn(save, daily)} />
    </div>
  );
}

/** `opened` is the date whose title it covers. */
function Calendar({ opened, back }: { opened: string; back(): void }): VNode {
  const { save, speaker } = useServices();
  const today = useToday();
  const [shown, show] = useState(opened < today ? opened : today);
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => grid.current?.querySelector<HTMLElement>(`[data-date="${shown}"]`)?.focus(),
    [],
  );
  const month = monthStart(shown);
  const days = datesInMonth(month).map((date) => dailyOn(date));
  const streak = streakOf(save.daysPlayed, today);

  function turnButton(step: number, label: string, isAtEnd: boolean): VNode {
    const turn = (): void => {
      if (isAtEnd) return;
      chime(speaker);
      show(monthStart(month, step));
    };
    // Not `disabled`, which would drop the focus.
    return (
      <button class="turn" aria-label={label} aria-disabled={isAtEnd} onClick={turn}>
        {step < 0 ? '‹' : '›'}
      </button>
    );
  }

  function choose(event: MouseEvent, date: string): void {
    if (date !== opened) return chime(speaker);
    event.preventDefault();
    back();
  }

  return (
    <div class="veil">
      <section class="panel calendar" role="dialog" aria-labelledby="month">
        <header class="menu">
          {turnButton(-1, 'Previous month', month === FIRST_MONTH)}
          <h1 id="month" aria-live="polite">
            {spellDate(month, { month: 'long', year: 'numeric' })}
          </h1>
          {turnButton(1, 'Next month', month >= monthStart(today))}
        </header>
        <div class="days menu" ref={grid} data-grid>
          {WEEKDAYS.map((name) => (
            <span key={name} class="label" aria-hidden="true">
              {name}
            </span>
          ))}
          {days.map((daily) => (
            <Day
              key={daily.date}
              {...{ daily, today }}
              onShow={() => show(daily.date)}
              onChoose={(event) => choose(event, daily.date)}
            />
          ))}
        </div>
        <Details daily={dailyOn(shown)} />
        <dl class="stats">
          <Stat
            label="Streak"
            value={
              <>
                <Flame isLit={streak.hasToday} /> {streak.present}
              </>
            }
          />
          <Stat label="Best streak" value={formatCount(streak.best, 'day')} />
          <Stat
            label="This month"
            value={
              <span class="haul">
                {[3, 2, 1].map((medal) => (
                  <span key={medal}>
                    <Coin medal={medal} isAlone />
                    {days.filter((daily) => medalOn(save, daily) === medal).length}
                  </span>
                ))}
              </span>
            }
          />
        </dl>
        <footer class="menu">
          <button class="minor" onClick={back}>
            Back
          </button>
        </footer>
      </section>
    </div>
  );
}
