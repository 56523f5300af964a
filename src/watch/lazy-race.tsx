// A game's link that holds a recording: the run to race, and its parts of the title, the HUD and the results.
import type { VNode } from 'preact';
import type { Game } from '../games/contract/game';
import { formatScore } from '../platform/format';
import { debugDrawOf } from '../render/pipeline/debug-draw';
import { formatResult } from '../save/scores';
import { judge, type Rival } from '../session/challenge';
import { splitLink, withOptions } from '../session/links';
import { withLink } from '../session/own-stages';
import { targetIn, termsLink } from '../session/race-links';
import { messageOf } from '../sim/checks';
import type { Run } from '../sim/run';
import { useLive } from '../ui/use-live';
import { replayWithProgress, type Journey } from './checking';
import { drawGhost } from './ghost';
import { describeLead, gapOf } from './race';
import { describeMismatch, readSource, sourceOf, type Replayed, type Source } from './replayed';
import { clockOf } from './scrub-bar';
import './race.css';

const UNFAIR =
  'It was retuned midway, moved by hand, or played in a mode or on a stage that no link here can open, so it has no terms to race on.';
const VERDICTS = { beaten: 'You won the race', matched: 'A dead heat', missed: 'Your rival won' };

export interface Race {
  /** The recording's own terms, which take the place of the link's. */
  query: URLSearchParams;
  /** Left out if it cannot be raced. The rest of the link then counts, as a plain challenge. */
  rival?: Rival;
  problems: string[];
}

/** `page` is where the link leads, if that is not the game's own. */
export async function loadRace(
  game: Game,
  query: URLSearchParams,
  journey: Journey,
  page = game.id,
): Promise<Race> {
  const source = sourceOf(query);
  if (!source) return { query, problems: [] };
  const plain = withOptions(`#/${page}?${query}`, { run: null, kept: null });
  try {
    const recording = await readSource(source);
    if (recording.game !== game.id) throw new Error(`It is not a run of ${game.title}.`);
    const replayed = await replayWithProgress(recording, journey, plain);
    const { result, player, isVerified } = replayed;
    const stage = replayed.stage && (await withLink(game, replayed.stage));
    const terms = termsLink({ game, stage, rules: replayed.run.rules }, recording, result);
    if (!terms) throw new Error(UNFAIR);
    const problems =
      player && !isVerified
        ? [
            `This run does not check out. ${describeMismatch(replayed)} You race what it really does.`,
          ]
        : [];
    return {
      query: splitLink(withOptions(terms, { preset: query.get('preset') })).query,
      rival: rivalOf(replayed, source),
      problems,
    };
  } catch (error) {
    const problems = [`The link’s recording cannot be raced. ${messageOf(error)}`];
    return { query: splitLink(plain).query, problems };
  }
}

function rivalOf(replayed: Replayed, source: Source): Rival {
  return {
    source,
    beat: targetIn(replayed.result, replayed.track.end),
    draw(loaded, run) {
      drawGhost(loaded, replayed.track, run.ticks);
      debugDrawOf(loaded.renderer).present(loaded.view.camera, loaded.view.field);
    },
    renderIntro: () => <Intro replayed={replayed} source={source} />,
    renderWatchButton: () => <a href={withOptions('#/watch', source)}>Watch it first</a>,
    renderGap: (run) => <LiveGap replayed={replayed} run={run} />,
    renderVerdict: (run, isAided) => <Verdict replayed={replayed} run={run} isAided={isAided} />,
  };
}

function Intro({ replayed, source }: { replayed: Replayed; source: Source }): VNode {
  const { result, track, isVerified, player } = replayed;
  const trust = isVerified
    ? 'Result checked'
    : player
      ? 'Not what it claims'
      : 'From other rules, so not checked';
  return (
    <div class="rival-card">
      <p>
        <span class="label">
          Race {'run' in source ? 'the sender’s ghost' : 'a kept run’s ghost'}
        </span>
        <strong>{formatResult(result)}</strong> in {clockOf(track.end)} · {trust}
      </p>
    </div>
  );
}

function LiveGap({ replayed, run }: { replayed: Replayed; run: Run }): VNode {
  const { lead, hasEnded } = useLive(() => gapOf(replayed, run));
  const tone = !lead ? '' : lead > 0 ? 'ahead' : 'behind';
  return (
    <div class={`stat rival ${tone}`}>
      <dt>
        {hasEnded ? 'Rival ended' : 'To beat'} {formatResult(replayed.result)}
      </dt>
      <dd>{lead === null ? 'Racing' : describeLead(lead)}</dd>
    </div>
  );
}

function Verdict({
  replayed,
  run,
  isAided,
}: {
  replayed: Replayed;
  run: Run;
  isAided: boolean;
}): VNode {
  const { result, track } = replayed;
  const beat = targetIn(result, track.end);
  const verdict = judge(run, beat);
  const { lead } = gapOf(replayed, run);
  const margin = lead
    ? formatScore(Math.abs(lead))
    : `${Math.abs(run.seconds - (beat.seconds ?? 0)).toFixed(3)} s`;
  return (
    <p class={`race-verdict ${verdict}`}>
      <strong>{VERDICTS[verdict]}</strong> {verdict !== 'matched' && `by ${margin}, `}
      {verdict === 'missed' ? 'with' : 'against'} {formatResult(result)}
      {isAided && verdict !== 'missed' && ', with help'}.
      <small>Share your run to send it back.</small>
    </p>
  );
}
