import { rulesVersionOf } from '../games/contract/game';
import { recordingOf } from '../recordings/recording';
import { toMedal } from '../save/medals';
import type { Save } from '../save/save';
import { uniqueName } from '../save/unique-name';
import type { Earnings, WaitingRun } from '../save/waiting-runs';
import { hash } from '../sim/data';
import { History } from '../sim/history';
import { defaultTuning, type Tuning } from '../sim/knobs';
import type { GameEvent } from '../sim/rules';
import { Run } from '../sim/run';
import { Tape } from '../sim/tape';
import { ticks } from '../sim/time';
import { challengeIn, meetsTerms, type Challenge, type Rival } from './challenge';
import { checkpointOf, tapeRecordOf, type Checkpoint } from './checkpoint';
import type { Contest } from './contest';
import type { GameCode } from './game-loader';
import { keepRecording } from './keep-recording';
import { linkTo, readLink, type RunOptions } from './links';
import { Ranking } from './ranking';
import { listOf } from './records';
import { writeResult } from './result-writer';
import { StoredTape } from './stored-tape';

const TICKS_BETWEEN_STORES = ticks(3);

type Played = Pick<GameCode, 'game' | 'stage' | 'rules' | 'presentation'>;

/** One run of a session as the save sees it: stored while it goes on, and entered once when it ends. */
export class Attempt {
  readonly history: History;
  /** False for a program's run, the showcase's, and one on a practice stage or a file that has no link, which are never stored. */
  isKept: boolean;
  /** Whether a program, or the editor, started it. */
  isProgrammed = false;
  contest: Contest | null = null;
  id = uniqueName();
  readonly storedTape: StoredTape | null;
  /** As `Earnings` has it. It holds for a run that goes on past midnight. */
  private day?: string;
  private holder = uniqueName();
  /** Whether it was taken from storage, so that another tab may still have it open. */
  private isContinued = false;
  private storeAt: number;

  /** Takes a waiting run from whichever tab had it. Null if it has ended meanwhile, or cannot go on. */
  static resume(
    played: Played,
    save: Save,
    id: string,
  ): { attempt: Attempt; options: RunOptions } | null {
    const { game, stage, rules } = played;
    const waiting = save.runs.take(id, uniqueName());
    const checkpoint = waiting && checkpointOf(waiting, game, stage);
    if (!checkpoint) return null;

    const read = (link: string): RunOptions => ({
      ...readLink(link, game, rules.knobs),
      ...(stage?.own && { stage: null, own: stage.own }),
    });
    const options = read(checkpoint.link);
    const { mode, tuning, loadout, players } = options;
    const record = tapeRecordOf(checkpoint);
    // A knob that is newer than the run has had its default.
    const whole = (stored: Tuning): Tuning => ({ ...defaultTuning(rules.knobs), ...stored });
    const setup = {
      seed: checkpoint.seed,
      mode,
      tuning: whole(record?.tuning ?? tuning),
      loadout,
      players,
    };
    const run = new Run(rules, setup);
    run.restore({ ticks: checkpoint.ticks, state: checkpoint.state, inputs: run.inputs, tuning });
    const firstTuning = checkpoint.firstTuning && whole(checkpoint.firstTuning);
    const ranking = new Ranking({ ...checkpoint, firstTuning, tallies: waiting.earnings.tallies });
    const challenge = checkpoint.challenge ? challengeIn(read(checkpoint.challenge)) : null;
    const tape =
      record &&
      new Tape(run, [...record.latest], { ...record.last, tuning: whole(record.last.tuning) });
    const attempt = new Attempt(played, save, run, ranking, challenge, tape);
    const { holder } = waiting;
    attempt.day = waiting.earnings.day;
    if (record) attempt.storedTape?.resume(record);
    return { attempt: Object.assign(attempt, { id, holder, isContinued: true }), options };
  }

  constructor(
    readonly played: Played,
    private readonly save: Save,
    readonly run: Run,
    readonly ranking: Ranking,
    /** The link's, whether or not this run is on its terms. */
    readonly challenge: Challenge | null,
    tape: Tape | null = null,
  ) {
    this.isKept =
      (played.stage?.id !== null || Boolean(played.stage.own)) && !played.stage?.isPractice;
    this.history = new History(run, tape, played.game.stats.moments);
    this.storedTape = tape && new StoredTape(tape, save.runs, this);
    this.storeAt = run.ticks + 1;
  }

  get isOnChallengeTerms(): boolean {
    const { challenge, ranking, run } = this;
    const { mode, seed, loadout = [], players } = run.setup;
    const tuning = ranking.firstTuning ?? run.tuning;
    if (!challenge || ranking.hasMixedTerms) return false;
    const stage = this.played.stage?.id ?? null;
    return meetsTerms(challenge, { mode, stage, seed, tuning, loadout, players });
  }

  get rival(): Rival | undefined {
    return this.challenge?.rival && this.isOnChallengeTerms ? this.challenge.rival : undefined;
  }

  /** Whether another tab has continued or dropped it. */
  get isTaken(): boolean {
    return this.save.runs.isTaken(this.id, this.holder);
  }

  get isStoreDue(): boolean {
    return this.run.ticks >= this.storeAt;
  }

  note(event: GameEvent): void {
    const amounts = this.played.game.stats.count(event);
    if (amounts) this.ranking.addTallies(amounts);
    // So that not even a crash gives back a ball or a life.
    if (this.run.labKit.landmarks[event.type]?.tone === 'bad') this.storeAt = 0;
  }

  /** Returns whether it now waits in storage, as it is at the end of its history. */
  store(options: RunOptions): boolean {
    const { history, run, save } = this;
    this.storeAt = run.ticks + TICKS_BETWEEN_STORES;
    const latest = history.isRewound ? history.playback(history.end).run : run;
    const put = (): boolean => save.runs.put(this.describe(latest, options));
    // Where there is no room, the run matters more than its recording.
    if (this.isKept && !run.skill && latest.ticks > 0 && !latest.isOver)
      return put() || (Boolean(this.storedTape?.giveUp()) && put());
    this.unstore();
    return false;
  }

  /** Call when it has ended or is given up. */
  close(): void {
    const { history, ranking, played, run, save } = this;
    if (history.isRewound) history.seek(history.end);
    const isDue = ranking.finish();
    if (this.isTaken) return;
    this.unstore();
    this.keepFinish();
    if (!isDue) return;
    ranking.newRecords = writeResult(save, played.game, this.earningsOf(run));
    keepRecording(save, ranking.newRecords.entry, () => recordingOf(played, history));
  }

  /** People's own win opens the next stages, ranked or not, so that one who needs a slower game can go on. */
  private keepFinish(): void {
    const { played, ranking, run, save } = this;
    const { game, stage } = played;
    if (!stage?.id || !game.stages?.opensNext || this.contest) return;
    if (ranking.hadStandIn || run.skill || run.rules.summary(run.state).outcome !== 'won') return;
    const list = listOf(game, { mode: run.setup.mode, stage: stage.id });
    if (!save.hasFinished(game.id, list)) save.recordMedal(game.id, list, 0);
  }

  private unstore(): void {
    this.save.runs.end(this.id, this.isContinued ? this.holder : undefined);
  }

  private earningsOf({ rules, state, tuning, seconds, setup }: Run): Earnings {
    const summary = rules.summary(state);
    const { score, against, outcome, facts } = summary;
    const { contest } = this;
    this.day ??= contest?.dayPlayed();
    const { id, own, file } = this.played.stage ?? {};
    const stage = id ?? own?.version;
    const { goal = Infinity } = this.played.presentation.hud?.(state, tuning) ?? {};
    return {
      mode: setup.mode,
      ...(stage && { stage, medal: toMedal(facts.medal) }),
      ...(own && { stageName: file?.name }),
      ...(contest && { list: contest.list, medal: contest.medalFor(summary), day: this.day }),
      loadout: [...(setup.loadout ?? [])],
      score,
      against,
      seconds,
      outcome: outcome ?? (score >= goal ? 'won' : null),
      tallies: { ...this.ranking.tallies },
    };
  }

  private describe(run: Run, options: RunOptions): WaitingRun {
    const { id, holder, challenge, ranking } = this;
    const { game, stage, rules } = this.played;
    const { isAided, hadStandIn, firstTuning, hasMixedTerms } = ranking;
    const { state } = run.snapshot();
    const checkpoint: Checkpoint = {
      rulesVersion: rulesVersionOf(game, run.setup.mode),
      ...(stage && { stageHash: hash(stage.file) }),
      link: linkTo(game, rules.knobs, options),
      challenge: challenge && linkTo(game, rules.knobs, challenge),
      seed: run.setup.seed,
      ticks: run.ticks,
      state,
      hash: hash(state),
      unranked: ranking.unranked.value,
      isAided,
      ...(hadStandIn && { hadStandIn }),
      firstTuning,
      hasMixedTerms,
      ...this.storedTape?.describe(run.setup.tuning),
    };
    return {
      version: 1,
      id,
      holder,
      date: new Date().toISOString(),
      game: game.id,
      isRanked: checkpoint.unranked === null,
      earnings: this.earningsOf(run),
      checkpoint,
    };
  }
}
