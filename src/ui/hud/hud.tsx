import type { ComponentChildren, VNode } from 'preact';
import { modeOf } from '../../games/contract/game';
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

type Shown = Pick<GameSession, 'loaded' | 'run'>;

export function readHud({ loaded, run }: Shown): Hud & Omit<Summary, 'facts'> {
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

/** The HUD of the player's own run. */
export function HudOverlay({ session, showsPrompt, children }: HudProps): VNode {
  const { save, devices } = useServices();
  const beat = useLive(() => readChallenge(session));
  const best = save.best(session.loaded.game.id, session.next.list);
  const { speed } = session.assists.value;
  const [backCode] = codesFor(devices, MENU_INPUTS.back);
  const stats = (
    <>
      {best !== null && <Stat label="Best" value={formatResult(best)} />}
      <LongestTime session={session} />
      {beat && (session.attempt?.rival?.renderGap(session.run) ?? <Stat {...beat} />)}
      {children}
    </>
  );
  return (
    <GameHud shown={session} title={modeTitle(session)} stats={stats} showsPrompt={showsPrompt}>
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
    </GameHud>
  );
}

interface GameHudProps {
  shown: Shown;
  title: string;
  /** Beside the game's own figures. */
  stats: ComponentChildren;
  showsPrompt?: boolean;
  /** Badges. */
  children: ComponentChildren;
}

/** What the game itself says of a run, whoever plays it. */
export function GameHud({ shown, title, stats, showsPrompt, children }: GameHudProps): VNode {
  const { devices, isLabOpen } = useServices();
  const { game, stage } = shown.loaded;
  const hud = useLive(() => readHud(shown));
  const { score, figures, lives, countdown, timers, goal, objective, banner, prompt } = hud;
  const result = formatResult(hud);
  const prompted =
    prompt &&
    devices.bindings
      .actions(game, modeOf(game, shown.run.setup.mode))
      .find(({ action }) => action === prompt.action);
  const isRoaming = game.controls.touch.surface === 'stick';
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
          {title && <p class="label mode">{title}</p>}
          {!stage?.isPractice && (
            <>
              <p class={hud.scorer ? 'label scorer' : 'label'}>{hud.scorer ?? 'Score'}</p>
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
          {stats}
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
        {children}
      </section>
      <div class="calls">
        {banner && (
          <p class={`banner ${banner.place}`} role="status">
            {banner.title}
            <small>{banner.detail}</small>
          </p>
        )}
        {prompt && showsPrompt && (
          <p class={isRoaming ? 'prompt aside' : 'prompt'}>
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
