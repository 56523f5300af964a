// All that lies over the picture while a recording is watched.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { modeOf } from '../games/contract/game';
import { keepAwake } from '../platform/display';
import type { Recording } from '../recordings/recording';
import { formatResult } from '../save/scores';
import { titleOf } from '../session/game-loader';
import { fittedTuning, isTuned } from '../sim/knobs';
import type { Run } from '../sim/run';
import { GameHud } from '../ui/hud/hud';
import { MuteButton, SoundHint } from '../ui/hud/toolbar';
import { Room } from '../ui/hud/touch-controls';
import type { FilmKind } from '../ui/screens/game/context';
import { useLive } from '../ui/use-live';
import { selectionTitle, Stat } from '../ui/widgets/figures';
import { KeyHint, MENU_INPUTS } from '../ui/widgets/keys';
import { keepFocus } from '../ui/widgets/menu';
import { HeldInputs } from './held-inputs';
import type { InputLog } from './input-log';
import type { Playback } from './playback';
import { clockOf } from './scrub-bar';
import { ShareMenu } from './share-menu';
import { LetterHint, Transport, type Actions } from './transport';

const ENDINGS = { won: 'Won', lost: 'Game over' };

export interface ScreenActions extends Actions {
  camera(): void;
  share(): void;
  back(): void;
  film(kind: FilmKind): void;
  onKey(event: KeyboardEvent): void;
}

interface Props {
  playback: Playback;
  log: InputLog;
  actions: ScreenActions;
  isLocked: boolean;
}

export function Overlay({ playback, log, actions, isLocked }: Props): VNode {
  const { view } = playback.loaded;
  const isAtEnd = useLive(() => playback.isAtEnd);
  const isMoving = playback.isRunning && !isAtEnd;
  useLayoutEffect(() => (isMoving ? keepAwake() : undefined), [isMoving]);
  useLayoutEffect(() => {
    window.addEventListener('keydown', actions.onKey);
    return () => window.removeEventListener('keydown', actions.onKey);
  }, [actions]);
  return (
    <main class="game watching" inert={isLocked}>
      <h1 class="unseen">A recording of {titleOf(playback.loaded)}</h1>
      <div class="game-grid">
        {/* As on a video, a click on the picture pauses it. The Play button does the same for keys. */}
        <div class="picture-area" onMouseDown={keepFocus} onClick={actions.toggle}>
          <Room rig={view.rig} />
        </div>
        <Standing playback={playback} />
        {isAtEnd && <Ending playback={playback} />}
        <ShareMenu playback={playback} close={actions.share} film={actions.film} />
        <nav
          class="toolbar"
          aria-label="Recording"
          inert={playback.isSharing.value}
          onMouseDown={keepFocus}
        >
          <button
            title={playback.cameras.title}
            aria-label={`Camera: ${playback.cameras.title}`}
            onClick={actions.camera}
          >
            <LetterHint letter="C" /> Camera
          </button>
          <button class="share" onClick={actions.share}>
            <LetterHint letter="S" /> Share
          </button>
          <MuteButton />
          <button onClick={actions.back}>
            <KeyHint inputs={MENU_INPUTS.back} /> Back
          </button>
          <SoundHint />
        </nav>
      </div>
      <Transport playback={playback} actions={actions}>
        <HeldInputs playback={playback} log={log} />
      </Transport>
    </main>
  );
}

/** A score means little without knowing what it was made with. */
function meddlingIn({ setup, changes }: Recording, { rules }: Run): string | null {
  if (changes.some(({ type }) => type === 'place')) return 'Moved by hand';
  if (changes.some(({ type, tick }) => type === 'tune' && tick > 0)) return 'Retuned midway';
  const tuning = fittedTuning(rules.knobs, setup.tuning);
  return isTuned(rules.knobs, tuning) || changes.some(({ type }) => type === 'tune')
    ? 'Tuned'
    : null;
}

/** The game's own HUD, or for a run that is not played again, its score from the curve. */
function Standing({ playback }: { playback: Playback }): VNode {
  const { loaded, run, replayed } = playback;
  const { recording, result, isVerified, player, track } = replayed;
  const title = selectionTitle(
    loaded.game,
    modeOf(loaded.game, recording.setup.mode),
    loaded.stage,
  );
  const standing = useLive(
    () => !player && (playback.isAtEnd ? result : track.standingAt(playback.tick)),
  );
  const { contest } = playback;
  const meddling = useMemo(
    () => contest?.title ?? meddlingIn(recording, run),
    [contest, recording, run],
  );
  const final = <Stat label={player ? 'Final' : 'Claims'} value={formatResult(result)} />;
  if (player)
    return (
      <GameHud shown={{ loaded, run }} title={title} stats={!loaded.stage?.isPractice && final}>
        {meddling && <p class="badge">{meddling}</p>}
        {isVerified && <p class="badge checked">Result checked</p>}
      </GameHud>
    );
  const score = standing ? formatResult(standing) : '?';
  return (
    <section class="hud" aria-label="Status">
      <div class="total">
        {title && <p class="label mode">{title}</p>}
        <p class="label">Score</p>
        <p class="score" style={{ '--letters': score.length }}>
          {score}
        </p>
      </div>
      <dl class="stats">{final}</dl>
    </section>
  );
}

function Ending({ playback }: { playback: Playback }): VNode {
  const { replayed, loaded, end } = playback;
  const { result, recording } = replayed;
  const verdicts = modeOf(loaded.game, recording.setup.mode).twoPlayers?.verdicts ?? ENDINGS;
  const score = formatResult(result);
  return (
    <div class="ending-card" role="status">
      <p class="label">{result.outcome ? verdicts[result.outcome] : 'End of the recording'}</p>
      <p class="final-score" style={{ '--letters': score.length }}>
        {score}
      </p>
      <p>in {clockOf(end)}</p>
    </div>
  );
}
