// What a daily challenge puts into a game's HUD and results.
import type { VNode } from 'preact';
import { medalName } from '../save/medals';
import { targetOf } from '../session/challenge';
import type { GameSession } from '../session/game-session';
import { beatOptions, withOptions } from '../session/links';
import type { CustomParts } from '../ui/screens/game/context';
import { useServices } from '../ui/services';
import { useLive } from '../ui/use-live';
import { CopyButton } from '../ui/widgets/copy-button';
import { Stat } from '../ui/widgets/figures';
import { today } from './dates';
import { Coin, Flame } from './emblems';
import { linkToDay } from './links';
import { goalFor, medalFor } from './medals';
import './parts.css';
import { medalOn, streakOf } from './progress';
import { resultLine } from './result-line';
import type { Daily } from './schedule';
import { dailyTitleScreen } from './title';

const GOLD = 3;

interface Props {
  session: GameSession;
  daily: Daily;
}

export function dailyParts(session: GameSession, daily: Daily): CustomParts {
  const props = { session, daily };
  return {
    title: (context) => dailyTitleScreen(context, daily),
    figures: () => <NextGoal {...props} />,
    medal: () => <Award {...props} />,
    share: () => <CopyResult {...props} />,
  };
}

/** The medal of the run on screen. Null if it is unranked. */
function runMedal({ session: { run, unranked }, daily }: Props): number | null {
  return unranked ? null : medalFor(daily.twist, run.rules.summary(run.state));
}

function NextGoal(props: Props): VNode | null {
  const medal = useLive(() => runMedal(props));
  if (medal === null) return null;
  const next = Math.min(medal + 1, GOLD);
  return (
    <Stat
      label={medal === GOLD ? 'Medal' : `For ${medalName(next)}`}
      value={
        // A new element for each medal restarts its pop.
        <span key={medal} class="next-goal">
          <Coin medal={next} /> {medal === GOLD ? 'Gold' : goalFor(props.daily.twist, next)}
        </span>
      }
    />
  );
}

function Award(props: Props): VNode | null {
  const { save } = useServices();
  const { session, daily } = props;
  const medal = runMedal(props);
  if (medal === null) return null;
  const held = medalOn(save, daily);
  const streak = streakOf(save.daysPlayed, today());
  return (
    <div class="award">
      <Coin medal={medal} />
      <div>
        <p class="medal" data-medal={medal}>
          {medal > 0 && session.ranking.newRecords.isNewMedal && 'New: '}
          {medal > 0 ? medalName(medal) : 'No medal'}
        </p>
        <p class="next-medal">
          {held > medal
            ? `You keep your ${medalName(held).toLowerCase()}`
            : medal < GOLD &&
              `For ${medalName(medal + 1).toLowerCase()}: ${goalFor(daily.twist, medal + 1)}`}
        </p>
      </div>
      {streak.present > 0 && (
        <p class="streak">
          <b>
            <Flame isLit={streak.hasToday} /> {streak.present}
          </b>{' '}
          <span class="next-medal">day streak</span>
        </p>
      )}
    </div>
  );
}

function CopyResult(props: Props): VNode {
  const { save } = useServices();
  const { session, daily } = props;
  const line = (): string => {
    const result = targetOf(session.run);
    const medal = runMedal(props);
    // Only a run that counted is one to beat.
    const link = withOptions(linkToDay(daily.date), beatOptions(medal === null ? null : result));
    const address = location.origin + location.pathname + link;
    const streak = streakOf(save.daysPlayed, today()).present;
    return resultLine(daily, { result, medal, streak, address });
  };
  return <CopyButton label="Copy result" link={line} />;
}
