import type { VNode } from 'preact';
import type { Figure, Hud, Tally } from '../../games/contract/hud';
import { formatScore } from '../../platform/format';
import { formatResult } from '../../save/scores';
import { judge } from '../../session/challenge';
import type { GameSession } from '../../session/game-session';
import type { Summary } from '../../sim/rules';
import { useServices } from '../services';
import { useLive } from '../use-live';
import { LongestTime, modeTitle, Stat, unrankedLabel } from '../widgets/figures';
import { codesFor, KeyHint, MENU_INPUTS, withKeys } from '../widgets/keys';

/** A timer moves in this many steps, so that the HUD is not rebuilt in every frame. */
const TIMER_STEPS = 40;
/** A meter is cut into no more pieces than this. */
const MOST_STEPS = 12;

export function readHud({ loaded, run }: GameSession): Hud & Omit<Summary, 'facts'> {
  const { score, against, outcome } = loaded.rules.summary(run.state);
  const hud = loaded.presentation.hud?.(run.state, run.tuning);
  const timers = hud?.timers?.map((timer) => ({
    ...timer,
    share: Math.ceil(timer.share * TIMER_STEPS) / TIMER_STEPS,
  }));
  return { score, against, outcome, ...hud, timers };
}

/** A duel is decided only at its end. */
function readChallenge({ attempt, run }: GameSession): Figure | null {
  if (!attempt?.challenge || !attempt.isOnChallengeTerms) return null;
  const { beat } = attempt.challenge;
  const isBeaten = (run.isOver || beat.against === undefined) && judge(run, beat) === 'beaten';
  return { label: isBeaten ? 'Beaten' : 'To beat', value: formatResult(beat) };
}

interface HudProps {
  session: GameSession;
  showsPrompt?: boolean;
  /** More figures. */
  children?: VNode;
}

export function HudOverlay({ session, showsPrompt, children }: HudProps): VNode {
  const { save, devices, isLabOpen } = useServices();
  const { game, stage } = session.loaded;
  const hud = useLive(() => readHud(session));
  const { score, figures, lives, countdown, timers, goal, objective, banner, prompt } = hud;
  const result = formatResult(hud);
  const mode = modeTitle(session);
  const beat = useLive(() => readChallenge(session));
  const best = save.best(game.id, session.next.list);
  const { speed } = session.assists.value;
  const [backCode] = codesFor(devices, MENU_INPUTS.back);
  const prompted =
    prompt &&
    devices.bindings.actions(game, session.mode).find(({ action }) => action === prompt.action);
  const meters = timers?.map(({ label, share, colour }) => (
    <label key={label} class="meter" style={{ '--fill': colour }}>
      <span class="label">{label}</span>
      <progress value={share} />
    </label>
  ));
  return (
    <>
      <section class="hud" aria-label="Status">
        <div class="total">
          {mode && <p class="label mode">{mode}</p>}
          {!stage?.isPractice && (
            <>
              <p class="label">Score</p>
              {/* A new element for each score restarts its pop. */}
              <p class="score" key={result} style={{ '--letters': result.length }}>
                {result}
              </p>
            </>
          )}
        </div>
        {goal !== undefined && <GoalMeter score={score} goal={goal} />}
        {lives && <Pips {...lives} />}
        <dl class="stats">
          {figures?.map((figure) => (
            <Stat key={figure.label} {...figure} />
          ))}
          {best !== null && <Stat label="Best" value={formatResult(best)} />}
          <LongestTime session={session} />
          {beat && <Stat {...beat} />}
          {children}
        </dl>
        <div class="aims">
          {countdown && <Countdown {...countdown} />}
          {/* A practice stage's one aim is to open the lab. */}
          {objective && !(stage?.isPractice && isLabOpen.value) ? (
            <div class="objective">
              <p class="label">{objective.title}</p>
              <p class="call">{withKeys(objective.text, devices)}</p>
              {objective.steps && <Steps {...objective.steps} />}
              {meters}
            </div>
          ) : (
            meters
          )}
        </div>
        {session.unranked && (
          <p class="badge">{unrankedLabel(session, session.unranked, session.options.tuning)}</p>
        )}
        {speed !== 1 && <p class="badge">Speed {speed}×</p>}
        {session.isRewound && (
          <p class="badge past">
            Looking back
            <small>
              Playing on from here {session.unranked ? 'replaces the future' : 'is unranked'}.
              {backCode && ` ${devices.keyLabel(backCode)} returns.`}
            </small>
          </p>
        )}
      </section>
      <div class="calls">
        {banner && (
          <p class={`banner ${banner.place}`} role="status">
            {banner.title}
            <small>{banner.detail}</small>
          </p>
        )}
        {prompt && showsPrompt && (
          <p class="prompt">
            {prompted && <KeyHint inputs={prompted} />}{' '}
            {devices.current.value === 'touch' ? prompt.byTouch : prompt.text}
          </p>
        )}
      </div>
    </>
  );
}

function GoalMeter({ score, goal }: { score: number; goal: number }): VNode {
  return (
    <label class={score >= goal ? 'meter reached' : 'meter'}>
      <progress max={goal} value={Math.min(score, goal)} />
      <span class="label">
        {score >= goal ? `${formatScore(goal)} reached` : `Goal ${formatScore(goal)}`}
      </span>
    </label>
  );
}

function Steps({ label, left, total }: Tally): VNode {
  return (
    <label class="meter" style={{ '--steps': Math.min(MOST_STEPS, total) }}>
      <span class="label">
        {total - left} of {total} {label}
      </span>
      <progress max={total} value={total - left} />
    </label>
  );
}

function Countdown(tally: Tally): VNode {
  return (
    <div class={tally.left === 1 ? 'countdown last' : 'countdown'}>
      <p class="label">{tally.label}</p>
      <Pips {...tally} />
    </div>
  );
}

function Pips({ label, left, total }: Tally): VNode {
  return (
    <p class="pips" role="img" aria-label={`${label}: ${left} of ${total}`}>
      {Array.from({ length: total }, (_, index) => (
        <i key={index} class={index < left ? '' : 'spent'} />
      ))}
    </p>
  );
}
