// What a daily challenge puts into a game's HUD and results.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { medalName } from '../save/medals';
import { targetOf } from '../session/challenge';
import type { GameSession } from '../session/game-session';
import type { CustomParts } from '../ui/screens/game/context';
import { useServices } from '../ui/services';
import { useLive } from '../ui/use-live';
import { CopyButton } from '../ui/widgets/copy-button';
import { Stat } from '../ui/widgets/figures';
import { today } from './dates';
import { Coin, Flame } from './emblems';
import { goalFor, medalFor } from './medals';
import './parts.css';
import { medalOn, streakOf } from './progress';
import { addressOfRun } from './race';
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
    medalScores: daily.twist.medals,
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
  // Begun before any click, because Safari refuses the clipboard after a wait.
  const [address] = useState(() => addressOfRun(session, daily));
  const line = async (): Promise<string> =>
    resultLine(daily, {
      result: targetOf(session.run),
      medal: runMedal(props),
      streak: streakOf(save.daysPlayed, today()).present,
      address: await address,
    });
  return <CopyButton label="Copy result" copied="Result copied" link={line} />;
}
