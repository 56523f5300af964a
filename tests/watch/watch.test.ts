import { afterEach, expect, test, vi } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { chomp } from '../../src/games/chomp';
import { dodgeball } from '../../src/games/dodgeball';
import { pinball } from '../../src/games/pinball';
import { spinner } from '../../src/games/spinner';
import { fromStored, toStored } from '../../src/recordings/file';
import { packRecording } from '../../src/recordings/link';
import { RecordingPlayer } from '../../src/recordings/player';
import { recordingOf } from '../../src/recordings/recording';
import { readLink, splitLink } from '../../src/session/links';
import { raceLink, termsLink } from '../../src/session/race-links';
import { seek } from '../../src/session/rewind';
import { challengeLink } from '../../src/session/sharing';
import { ticks } from '../../src/sim/time';
import { Notices } from '../../src/ui/notices';
import { prepareSending } from '../../src/ui/widgets/send-run';
import { InputLog } from '../../src/watch/input-log';
import { loadRace } from '../../src/watch/lazy-race';
import { Playback } from '../../src/watch/playback';
import { gapOf } from '../../src/watch/race';
import { describeMismatch, replay } from '../../src/watch/replayed';
import { openSession } from '../session/open-session';

const { signal } = new AbortController();
const nothing = () => {};

afterEach(() => vi.unstubAllGlobals());

async function record(game, seconds, meanwhile = nothing, options = {}) {
  const player = openSession(game, await game.loadRules(), { seed: 3, ...options });
  const { session, advance } = player;
  session.start('casual');
  advance(seconds / 2);
  meanwhile(session);
  advance(seconds / 2);
  return { ...player, recording: recordingOf(session.loaded, session.history) };
}

async function raceOf(game, recording, options = '') {
  const query = new URLSearchParams(`${options}&run=${await packRecording(recording)}`);
  return loadRace(game, query, { signal, show: nothing });
}

/** A session on the race's title. */
async function accept(game, recording) {
  const { query, rival } = await raceOf(game, recording);
  const rules = await game.loadRules();
  const player = openSession(game, rules, readLink(`#/?${query}`, game, rules.knobs));
  player.session.next.race(rival);
  return { ...player, rival };
}

function watch(replayed, { loaded }) {
  return new Playback(replayed, { ...loaded, showcase: { moves: [] } }, { play: nothing });
}

test.each(CATALOGUE)('the ghost of $id is where its pieces were', async (game) => {
  const { recording } = await record(game, 8);
  const { track, player, isVerified } = await replay(recording, signal);
  expect([isVerified, track.end]).toEqual([true, recording.ticks]);
  let seen = 0;
  for (let tick = 0; tick <= track.end; tick += 30) {
    player.seek(tick);
    for (const { id, x, y } of track.piecesAt(tick)) {
      expect(player.run.bodyWithId(id)).toMatchObject({ x, y });
      seen++;
    }
    expect(track.standingAt(tick).score).toBe(player.run.report().score);
  }
  expect(seen).toBeGreaterThan(3);
});

test('each shot of the ghost lingers once, where it landed', async () => {
  const { recording } = await record(spinner, 10);
  const { track } = await replay(recording, signal);
  const gone = track.goneBetween(0, track.end);
  expect(gone.length).toBeGreaterThan(1);
  expect(new Set(gone.map(({ piece }) => piece.id)).size).toBe(gone.length);
  for (const { piece, tick } of gone)
    expect(track.piecesAt(tick + 12).map(({ id }) => id)).not.toContain(piece.id);
});

test('playback keeps its speed, holds at the end, and a take-over is recorded from the start', async () => {
  const { recording, session, advance, key } = await record(chomp, 6);
  const playback = watch(await replay(recording, signal), session);
  playback.stepSpeed(1);
  playback.advance(1);
  expect(playback.run.seconds).toBe(2);
  playback.toggle();
  playback.advance(1);
  expect(playback.run.seconds).toBe(2);
  playback.toggle();
  playback.advance(100);
  expect(playback.run.report().hash).toBe(recording.result.hash);

  playback.seek(ticks(3.3));
  session.takeOver('recording', 'playing', playback.tapeSoFar());
  key('up', true);
  advance(2);
  const own = recordingOf(session.loaded, session.history);
  expect([session.unranked, own.ticks]).toEqual(['recording', ticks(5.3)]);
  expect((await replay(own, signal)).isVerified).toBe(true);
});

test('a doctored run is raced on what it really does', async () => {
  const { recording } = await record(dodgeball, 3);
  const { score } = recording.result;
  const doctored = { ...recording, result: { ...recording.result, score: 99_999 } };
  const replayed = await replay(doctored, signal);
  expect(replayed.isVerified).toBe(false);
  expect(describeMismatch(replayed)).toBe(`It claims 99,999, but its input gives ${score}.`);
  const { rival, query, problems } = await raceOf(dodgeball, doctored, 'seed=8&beat=99999');
  expect([rival.beat, query.get('beat'), query.get('seed')]).toEqual([
    { score },
    String(score),
    '3',
  ]);
  expect(problems).toEqual([expect.stringContaining('does not check out')]);
});

test.each([
  ['other rules', (kept) => ({ ...kept, rulesVersion: kept.rulesVersion + 1 }), /rules of/],
  ['a changed table', (kept) => ({ ...kept, stage: { ...kept.stage, hash: '0' } }), /has changed/],
])('under %s a kept run has its result, curve and ghost, and can be raced', async (_, age, why) => {
  const { recording, session } = await record(pinball, 12);
  const checked = await replay(recording, signal);
  const kept = age(await fromStored(await toStored(checked.recording)));
  const old = await replay(kept, signal);
  expect(old).toMatchObject({
    player: null,
    result: recording.result,
    whyNotReplayed: expect.stringMatching(why),
  });
  const [then, now] = [checked, old].map(({ track }) => track.piecesAt(ticks(5))[0]);
  expect(Math.hypot(then.x - now.x, then.y - now.y)).toBeLessThan(0.01);
  expect(old.track.standingAt(ticks(10)).score).toBe(checked.track.standingAt(ticks(10)).score);

  const playback = watch(old, session);
  playback.advance(100);
  expect([playback.tick, playback.run.ticks, playback.canTakeOver]).toEqual([
    recording.ticks,
    0,
    false,
  ]);
  expect((await raceOf(pinball, kept)).rival.beat).toEqual({ score: recording.result.score });
});

test('a race link is the released challenge link, and the recording', async () => {
  vi.stubGlobal('location', { origin: 'https://example.org', pathname: '/' });
  const { knobs } = await chomp.loadRules();
  const tuning = Object.fromEntries(
    Object.entries(knobs).map(([name, knob]) => [name, knob.default]),
  );
  const { recording, session } = await record(chomp, 5, nothing, {
    tuning: { ...tuning, powerTime: 3 },
  });
  const { address, fits } = await raceLink(session.loaded, recording);
  expect([address, fits]).toEqual([
    `${challengeLink(session)}&run=${await packRecording(recording)}`,
    true,
  ]);
});

test.each([
  ['retuned', (session) => session.tune({ powerTime: 3 })],
  ['grabbed', ({ run }) => run.place('player', { x: 3, y: 3, vx: 0, vy: 0 })],
])('a run that was %s midway can be watched, and not raced', async (_, meddle) => {
  const { recording, session } = await record(chomp, 4, meddle);
  expect((await replay(recording, signal)).isVerified).toBe(true);
  expect(termsLink(session.loaded, recording, recording.result)).toBeNull();
  const { rival, problems } = await raceOf(chomp, recording);
  expect([rival, problems]).toEqual([undefined, [expect.stringContaining('no terms to race on')]]);
});

test('a race whose recording is cut short, or of another game, is still a plain challenge', async () => {
  const { recording } = await record(chomp, 4);
  const text = await packRecording(recording);
  for (const [game, run, cause] of [
    [chomp, text.slice(0, -20), /cut short/],
    [dodgeball, text, /not a run of Dodgeball/],
  ]) {
    const race = await loadRace(game, new URLSearchParams({ seed: '3', beat: '5', run }), {
      signal,
    });
    expect([String(race.query), race.rival]).toEqual(['seed=3&beat=5', undefined]);
    expect(race.problems).toEqual([expect.stringMatching(cause)]);
  }
});

test('the gap is at the same tick, follows a rewind, and in a duel is by margin', async () => {
  const { recording } = await record(chomp, 20);
  const replayed = await replay(recording, signal);
  const { session, advance } = await accept(chomp, recording);
  const rival = new RecordingPlayer(session.run.rules, recording);
  const marginOf = ({ rules, state }) => rules.summary(state).score - rules.summary(state).against;
  session.start();
  advance(15);
  const leads = [15, 1].map((seconds) => {
    seek(session, ticks(seconds));
    rival.seek(ticks(seconds));
    const lead = marginOf(session.run) - marginOf(rival.run);
    expect(gapOf(replayed, session.run)).toEqual({ lead, hasEnded: false });
    return lead;
  });
  expect(leads[0]).not.toBe(leads[1]);
  advance(20);
  expect(gapOf(replayed, session.run).hasEnded).toBe(true);
});

test('a race is off while its terms are changed, in the address too, and survives Continue', async () => {
  const { recording } = await record(chomp, 4);
  const { session, address, advance, rival, store, save } = await accept(chomp, recording);
  const state = () => [session.next.rival, splitLink(address.hash).query.get('run')];
  session.next.setMode('level-2');
  expect(state()).toEqual([undefined, null]);
  session.next.setMode('level-1');
  expect(state()).toEqual([rival, rival.source.run]);

  session.start();
  advance(1);
  session.leave();
  const { rules } = session.loaded;
  const later = openSession(chomp, rules, session.options, store).session;
  later.next.race(rival);
  later.continueRun(save.runs.all[0].id);
  expect(later.attempt.rival).toBe(rival);
  later.tune({ powerTime: 3 });
  later.resume();
  later.advance(1, Infinity);
  expect(later.attempt.rival).toBeUndefined();
});

test('a run that is too long for a link is sent as a plain challenge, and offered as a file', async () => {
  vi.stubGlobal('location', { origin: 'https://example.org', pathname: '/' });
  const services = { notices: new Notices() };
  const { session, advance } = await record(spinner, 1);
  const plain = challengeLink(session);
  expect(await prepareSending(services, session, plain)).toEqual({
    link: expect.stringContaining(`${plain}&run=`),
  });
  session.run.detachBot();
  for (let tick = 0; tick < 2000; tick++) {
    session.run.input.pointer = { x: 10 * Math.random(), y: 10 * Math.random() };
    advance(1 / 240);
  }
  const { link, offerFile } = await prepareSending(services, session, plain);
  offerFile();
  expect([link, services.notices.messages.value]).toEqual([
    plain,
    [expect.stringContaining('too long')],
  ]);
});

test('the log shows what was held, and a tap for long enough to be seen', () => {
  const fire = { player: 0, action: 'fire' };
  const log = new InputLog([
    { tick: 10, type: 'hold', ...fire, isDown: true },
    { tick: 200, type: 'hold', ...fire, isDown: false },
    { tick: 300, type: 'press', ...fire },
    { tick: 300, type: 'stick', player: 1, x: 1, y: 0 },
    { tick: 400, type: 'point', x: 2, y: 3 },
  ]);
  const downAt = [10, 11, 200, 201, 301, 320, 400].filter((tick) => log.isDown(tick, 'fire'));
  expect(downAt).toEqual([11, 200, 301, 320]);
  expect([log.stick(301).x, log.stick(300, 1).x, log.stick(301, 1).x]).toEqual([0, 0, 1]);
  expect([400, 401, 2000].map((tick) => log.pointer(tick)?.y)).toEqual([undefined, 3, undefined]);
});
