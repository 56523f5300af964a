import type { VNode } from 'preact';
import { chime } from '../../../audio/menu-sounds';
import { modeOf } from '../../../games/contract/game';
import { formatScore, formatTime } from '../../../platform/format';
import { placeOf } from '../../../save/format';
import { formatResult } from '../../../save/scores';
import type { GameCode } from '../../../session/game-loader';
import { scrubToBeforeEnd } from '../../../session/rewind';
import { RunAchievements } from '../../achievements/run-achievements';
import { readHud } from '../../hud/hud';
import type { Screen } from '../../screen';
import { useServices } from '../../services';
import { LongestTime, modeTitle, Stat, unrankedLabel } from '../../widgets/figures';
import { InitialsEntry } from '../../widgets/initials-entry';
import { RunMedal } from '../../widgets/medals';
import { Menu } from '../../widgets/menu';
import { Submenu } from '../../widgets/submenu';
import { loadoutName, Promotion } from '../../widgets/unlocks';
import { ChallengeVerdict, RecordBadges, ShareButton } from '../../widgets/verdicts';
import { chooseMode, withStage } from './choose';
import { runCommands } from './commands';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';
import { Story } from './story';

const SCORES_SHOWN = { alone: 5, crowded: 3 };
const VERDICTS = { won: 'You win', lost: 'Game over' };

export function resultsScreen(context: GameContext): Screen {
  const { session } = context;
  const { menu } = context.services.navigator;
  return gameScreen(context, {
    commands: () => ({
      ...runCommands(context),
      ...menu,
      back: () => session.quit(),
      restart: () => session.start(),
    }),
    menu: () => !session.hasLeft.value && <Results context={context} />,
  });
}

/** The stage after this one, where they are a sequence. */
function nextStage({ game: { stages }, stage }: GameCode): string | undefined {
  return stages?.opensNext && stage?.id ? stages.ids[stages.ids.indexOf(stage.id) + 1] : undefined;
}

function Results({ context }: { context: GameContext }): VNode {
  const { session } = context;
  const { save, speaker, isLabOpen } = useServices();
  const { run, unranked, loaded } = session;

  function startMode(mode: string): void {
    chime(speaker);
    chooseMode(context, mode, (chosen) => chosen.session.start());
  }

  function startStage(stage: string): void {
    chime(speaker);
    withStage(context, session.mode.id, stage, (chosen) => {
      chosen.session.start();
      // There has been no title for the camera to fly from.
      chosen.session.picture.titleShare = 0;
    });
  }

  function rewind(): void {
    isLabOpen.value = true;
    scrubToBeforeEnd(session);
    chime(speaker);
  }

  const { entry } = session.ranking.newRecords;
  const { unlocks } = loaded.game.stats;
  const hud = readHud(session);
  const { score, outcome, goal, figures } = hud;
  const { twoPlayers, next, hasShortAttempts, isScoreAttack } = session.mode;
  const mode = modeTitle(session);
  const { list, contest } = session.next;
  const scores = save.scores(loaded.game.id, list);
  const place = entry ? placeOf(entry, scores) : -1;
  // A puzzle asks for no initials, which would take the restart key for a letter.
  const placed = hasShortAttempts ? undefined : scores[place];
  const leadsOn = !contest && outcome === 'won';
  const following = nextStage(loaded);
  // Loadouts take room, and so does a medal.
  const shown = unlocks || loaded.stage ? SCORES_SHOWN.crowded : SCORES_SHOWN.alone;
  // This run takes the last row, if it placed any lower.
  const rows = [...scores.entries()].filter(
    ([index]) => index < shown - 1 || index === Math.max(place, shown - 1),
  );
  const leadsToNext = leadsOn && Boolean(following ?? next);
  const rewindButton = (
    <button class="minor" onClick={rewind}>
      Rewind
    </button>
  );
  const clipButton = <button onClick={() => context.film(context, 'clip')}>Save a clip</button>;
  return (
    <div class={loaded.game.controls.locksAtEnd || hasShortAttempts ? 'veil' : 'veil delayed'}>
      <section
        class={`panel results ${outcome}`}
        role="dialog"
        // A screen reader says this as the focus comes in.
        aria-labelledby="results-heading results-score"
        aria-describedby={unranked ? 'results-unranked' : placed && 'results-place'}
      >
        <div class="body" tabIndex={0} data-scrolls>
          <h1 id="results-heading">
            {hud.verdict ?? (outcome && (twoPlayers?.verdicts ?? VERDICTS)[outcome])}
          </h1>
          {mode && <p class="label">{mode}</p>}
          <p
            id="results-score"
            class="final-score"
            style={{ '--letters': formatResult(hud).length }}
          >
            {formatResult(hud)}
          </p>
          <RecordBadges session={session} place={place} />
          {unranked && (
            <p id="results-unranked" class="badge">
              {unrankedLabel(
                session,
                unranked,
                session.ranking.hasMixedTerms ? null : session.run.tuning,
              )}
            </p>
          )}
          {goal !== undefined && score < goal && (
            <p>
              {formatScore(goal - score)} short of {formatScore(goal)}.
            </p>
          )}
          {context.custom?.medal() ?? <RunMedal session={session} />}
          <ChallengeVerdict session={session} />
          <Promotion session={session} />
          {scores.length > 1 && !run.setup.players && (
            <ol class="high-scores" aria-label="High scores">
              {rows.map(([index, row]) => (
                <li key={index} value={index + 1} aria-current={index === place}>
                  <span class="signature">{row.initials}</span> <span>{formatResult(row)}</span>{' '}
                  <span>{formatTime(row.seconds)}</span>
                  {unlocks && <small>{loadoutName(loaded.game, row.loadout)}</small>}
                </li>
              ))}
            </ol>
          )}
        </div>
        <div class="story" tabIndex={0} data-scrolls>
          <RunAchievements session={session} />
          <Story context={context} />
          <dl class="stats">
            {figures?.map((figure) => (
              <Stat key={figure.label} {...figure} />
            ))}
            {!isScoreAttack && <Stat label="Time" value={formatTime(run.seconds)} />}
            {session.next.hasRecords && !run.setup.players && (
              <Stat label="Best" value={scores[0] ? formatResult(scores[0]) : 'None yet'} />
            )}
            <LongestTime session={session} />
          </dl>
        </div>
        <Menu>
          {leadsOn && following && (
            <button onClick={() => startStage(following)}>
              Next {loaded.game.stages?.noun.toLowerCase()}
            </button>
          )}
          {leadsOn && !following && next && (
            <button onClick={() => startMode(next)}>Next: {modeOf(loaded.game, next).title}</button>
          )}
          {!leadsToNext && (
            <button onClick={() => session.start()}>
              {hasShortAttempts && outcome === 'lost' ? 'Try again' : 'Play again'}
            </button>
          )}
          {placed && (
            <InitialsEntry
              place={place}
              initials={placed.initials ?? ''}
              onChange={(initials) => save.sign(loaded.game.id, list, placed, initials)}
            />
          )}
          {leadsToNext ? (
            <button class="minor" onClick={() => session.start()}>
              Play again
            </button>
          ) : (
            rewindButton
          )}
          {context.custom?.share() ?? (
            <Submenu label="Share" session={session}>
              <ShareButton session={session} />
              {clipButton}
            </Submenu>
          )}
          <Submenu label="More" session={session}>
            <button onClick={() => session.startReplay()}>Replay</button>
            {leadsToNext && rewindButton}
            {context.custom && clipButton}
            {session.couldBeRanked && (
              <button onClick={() => session.startRanked()}>Play ranked</button>
            )}
            <a href="#/stats">Stats</a>
          </Submenu>
          <button class="minor" onClick={() => session.quit()}>
            Quit
          </button>
        </Menu>
      </section>
    </div>
  );
}
