// Puts up every screen in turn, each with as much on it as it can hold.
import { readFileSync } from 'node:fs';
import { addDays } from '../../src/daily/dates';
import { CATALOGUE } from '../../src/games/catalogue';
import { invaders } from '../../src/games/invaders';
import { starterTable } from '../../src/games/pinball/rules/table/starter';
import { hardestMode } from '../../tools/bench/moments';
import { COURSE, load } from '../experiments/course';
import { shortOfGold } from '../experiments/short-of-gold';
import { alteredLink, doctored, underOtherRules } from './altered-link';
import { expect } from './fixtures';
import { endedRun, storeRun } from './ended-run';

const SAVE = readFileSync(new URL('../save/save-released-1.json', import.meta.url), 'utf8');
const MAIN = '.menu > button:first-child';
/** It is the first button, but the second of Chomp Ball's own. */
const PAUSE = '.toolbar button:is(:first-child:not(.run-buttons *), .run-buttons > :nth-child(2))';
/** The games that the expert bot wins in their first mode, and those in which it meets a banner. */
const WON = ['pinball', 'chomp', 'invaders'];
const WITH_BANNER = ['pinball', 'spinner', 'dodgeball', 'invaders'];
const FULLEST_HUD = { pinball: '.objective .meter + .meter' };

/** It has one of the longest names, and its month has a streak of three figures. */
const TODAY = '2027-01-31';
const DAYS_PLAYED = Array.from({ length: 120 }, (_, index) => addDays(TODAY, -index));

function prepare([save, runs, daysPlayed]) {
  // Playwright's own clock would also replace the page's timers.
  const noon = new Date(`${daysPlayed[0]}T12:00`).getTime();
  window.Date = new Proxy(Date, {
    construct: (Real, given) => new Real(...(given.length > 0 ? given : [noon])),
  });
  // Sound stays blocked, so that its hint is on every screen.
  Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'suspended' });
  localStorage['afterglow-arcade'] ??= JSON.stringify({
    ...JSON.parse(save),
    settings: {},
    daysPlayed,
  });
  for (const run of runs) localStorage[`afterglow-arcade-run-${run.id}`] ??= JSON.stringify(run);
}

async function playUntilShown(selector) {
  for (let second = 0; second < 200 && !document.querySelector(selector); second++) {
    await arcade.advance(1);
    arcade.draw();
  }
}

/** The one with most in its panel, and of those with one knob, the one with most to read. */
async function experimentsToVisit() {
  const most = (entries, size) => entries.toSorted((a, b) => size(b.file) - size(a.file))[0];
  const fullest = most(COURSE, ({ knobs, graph }) => knobs.length + (graph ? 1.5 : 0));
  const simple = COURSE.filter(({ file }) => file.knobs.length === 1);
  const wordiest = most(simple, ({ goal, physics }) => goal.length + physics.length);
  // Short of gold, the verdict also says what the next medal takes.
  const values = shortOfGold(await load(wordiest.id));
  return { fullest: fullest.id, wordiest: wordiest.id, solution: Object.values(values)[0] };
}

/** Calls `look` with each screen's name, and the selector of its main button if it has one. */
export async function visitEveryScreen({ page, game }, look) {
  const runs = await Promise.all(CATALOGUE.map((each) => endedRun(each)));
  await page.addInitScript(prepare, [SAVE, runs, DAYS_PLAYED]);
  // A real click would wait for ever on a button that is covered, which is for `look` to report.
  const press = (selector) => page.locator(selector).first().dispatchEvent('click');
  const click = (words) => press(`button:text-is("${words}")`);
  const go = (link) => page.evaluate((to) => (location.assign(to), arcade.ready), link);
  async function visit(name, landmark, main = MAIN) {
    await expect(page.locator(landmark).first(), name).toBeAttached();
    await look(name, main);
  }
  async function advance(...steps) {
    for (const seconds of steps) await game.advance(seconds);
    await game.draw();
  }

  await game.open('#/settings');
  await visit('settings', '.bindings', 'header a');
  await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
  await visit('bindings', 'details[open]', 'header a');
  await press('[aria-label="Plunger: change S"]');
  await visit('remapping', '.remap[open]', 'button');
  await click('Cancel');

  await go('#/');
  await advance(2);
  await visit('hall', '.waiting-tag', '.play');

  for (const each of CATALOGUE) {
    const { id, modes } = each;
    await go(`#/${id}?mode=${modes[0].id}`);
    await advance(2);
    await visit(`${id} continue`, '.continue');
    if (id === 'invaders') {
      await click('Loadout');
      await visit('loadout', '.submenu .gear', '.submenu .back');
      await click('Back');
    }
    await click('More');
    if (id === 'pinball') await visit('title more', '.submenu', '.submenu .back');
    if (await page.getByText('How to play').count()) {
      await click('How to play');
      await visit(`${id} guide`, '.guide dt');
    }
    await click('Back');
    await press('.continue');
    if (id === 'invaders') await visit('countdown', '.resuming', PAUSE);
    await advance(3, 3, 1);
    await visit(`${id} initials`, `.results${WON.includes(id) ? '.won' : ''} .initials`);

    await go(`#/${id}?mode=${hardestMode(each)}&seed=1234567&beat=12000`);
    await visit(`${id} title`, '.title-screen .badge');
    await game.play({ bot: 'expert', seed: 1 }, id);
    if (WITH_BANNER.includes(id)) {
      await page.evaluate(playUntilShown, '.banner');
      await visit(`${id} banner`, '.banner', PAUSE);
    }
    await game.play({ bot: 'expert', seed: 1, mode: hardestMode(each) }, id);
    await advance(30);
    const fullest = FULLEST_HUD[id] ?? '.playing .hud';
    await page.evaluate(playUntilShown, fullest);
    await visit(`${id} play`, fullest, PAUSE);
    await page.keyboard.press('Escape');
    await advance(1);
    await visit(`${id} pause`, '.pause');
    if (id === 'pinball') {
      await click('Photo');
      await visit('photo', '.photo-mode');
      await click('Back');
      await click('Quit');
      await visit('question', '[role=alertdialog]');
      await game.play({ mode: 'three-ball' }, id);
      await visit('prompt', '.prompt', PAUSE);
      await game.play({ stage: { ...starterTable(), name: 'W'.repeat(40) } }, id);
      await visit('own table', '.hud .badge', PAUSE);
      await page.keyboard.press('Escape');
      await click('Quit');
      await visit('own table title', '.stage-button');
      await press('.stage-button');
      await visit('picker', '.stage-picker .next-medal', '.stage-picker footer button');
    }
    if (id === 'chomp') {
      await game.play({ mode: 'versus' }, id);
      await visit('versus', '.playing .hud', PAUSE);
    }
  }

  await storeRun(page, invaders, 'campaign');
  await go('#/invaders?mode=campaign');
  await visit('campaign continue', '.continue');
  await press('.stage-button');
  await visit('campaign picker', '.stage-picker .next-medal', '.stage-picker footer button');
  await click('Back');
  await press('.continue');
  await advance(3, 3, 1);
  await visit('campaign win', '.results.won .medal');
  await game.play({ mode: 'co-op', seed: 1 }, 'invaders');
  await advance(0.5);
  await visit('co-op', '.banner', PAUSE);
  await page.keyboard.press('Escape');
  await visit('co-op pause', '.pause');
  await storeRun(page, invaders, 'endless', ({ offer }) => offer);
  await go('#/invaders?mode=endless');
  await press('.continue');
  await advance(3, 2);
  await visit('endless upgrade', '.prompt', PAUSE);
  await advance(600, 1, 1);
  await visit('endless results', '.results .initials');

  for (const [id, mode] of [
    ['chomp', 'rush'],
    ['dodgeball', 'tournament'],
  ]) {
    await go(`#/${id}?mode=${mode}`);
    await visit(`${mode} title`, '.stage-button');
    await press('.stage-button');
    await visit(`${mode} picker`, '.stage-picker .next-medal', '.stage-picker footer button');
    await game.play({ mode, bot: 'idle', seed: 1 }, id);
    await advance(1);
    await visit(`${mode} play`, '.playing .objective', PAUSE);
  }
  await advance(600, 1, 1);
  await visit('tournament results', '.results');
  await game.play({ mode: 'versus' }, 'dodgeball');
  await visit('two ends', '.playing .hud', PAUSE);
  await page.keyboard.press('Escape');
  await visit('two ends pause', '.pause');

  await game.play({ bot: 'idle', seed: 1 }, 'invaders');
  await advance(600, 1, 1);
  await visit('loss', '.results.lost .chart[role=img]');
  await click('Share');
  await click('Save a clip');
  await visit('clip', '.clip-timeline .strip');
  await click('Back');
  await click('More');
  await click('Replay');
  await visit('replay', '.replay', null);
  await press('.replay');
  await click('Rewind');
  await visit('lab rewound', '.lil-gui', '.transport .play');
  await game.play({ bot: 'expert', seed: 1 }, 'chomp');
  await page
    .locator('.lil-closed > .lil-title')
    .evaluateAll((all) => all.forEach((each) => each.click()));
  await advance(5);
  await visit('lab play', '.playing .hud', '.transport .pause');
  await advance(600, 1, 1);
  await visit('lab results', '.results');
  await go('#/pinball');
  if (!(await page.locator('.lab').count())) await click('Tune');
  await visit('lab title', 'body:has(.lil-gui) .title-screen');
  await click('Tune');

  await go('#/daily?date=2027-01-07&beat=12345678');
  await visit('daily title', '.daily-note');
  await click('Calendar');
  await visit('daily calendar', '.calendar .in-streak', '.calendar footer button');
  await go('#/daily?date=2027-01-17&beat=12000');
  await press(MAIN);
  await advance(1);
  await visit('daily play', '.next-goal', PAUSE);
  await advance(60, 1, 1);
  await visit('daily results', '.award .streak');

  await game.play({ bot: 'expert', seed: 1, mode: 'three-ball' });
  await advance(12);
  const watchLink = new URL(await page.evaluate(() => arcade.share())).hash;
  await go(watchLink);
  await advance(10);
  await visit('watching', '.badge.checked', '.play-pause');
  await press('.watching .share');
  await visit('share', '.share-menu');
  await go(await alteredLink(watchLink, doctored));
  await advance(20);
  await visit('doctored', '.ending-card', '.play-pause');
  await go(await alteredLink(watchLink, underOtherRules));
  await visit('other rules', '.warning', '.play-pause');
  await go(watchLink.slice(0, -30));
  await visit('cut link', '.open-recording .cause');
  await go(watchLink.replace('watch', 'pinball'));
  await visit('race title', '.rival-card');
  await press(MAIN);
  // A program's run does not wait to be continued.
  await page.evaluate(() => arcade.input([]));
  await game.plunge();
  await advance(12);
  await visit('race', '.hud .rival', PAUSE);
  await game.play({ bot: 'expert', seed: 1 }, 'invaders');
  await advance(3);
  await go(new URL(await page.evaluate(() => arcade.share())).hash.replace('watch', 'invaders'));
  await press(MAIN);
  await advance(600, 1, 1);
  await visit('race results', '.race-verdict');

  await go('#/experiments');
  await visit('experiments', '.course li', '.course header a');
  const { fullest, wordiest, solution } = await experimentsToVisit();
  await go(`#/experiments?id=${fullest}`);
  await press(MAIN);
  await advance(100);
  await visit('experiment missed', '.verdict.miss');
  await go(`#/experiments?id=${wordiest}`);
  await page.locator('.knob .lil-widget > input').fill(String(solution));
  await press(MAIN);
  await advance(100);
  await visit('experiment solved', '.verdict.success');

  await go('#/editor?from=foundry');
  const play = '.editor > header .main';
  await visit('editor', '.guide-step', play);
  await press('.tabs .part');
  await page.locator('.side select').selectOption({ label: 'Ramp 1: belt ramp' }, { force: true });
  await click('Duplicate');
  await visit('editor part', '.points', play);
  await press('.tabs .rules');
  await page
    .locator('.side details')
    .evaluateAll((all) => all.slice(0, 3).forEach((each) => (each.open = true)));
  await visit('editor rules', '.chip', play);
  await press('.tabs .table');
  await visit('editor table', '.schemes', play);
  await press('.tabs .check');
  await expect(page.locator('.rates')).toBeAttached({ timeout: 60_000 });
  await visit('editor check', '.faults li', play);
  for (const [name, button, landmark] of [
    ['tables', ':text-is("Tables")', '.stage-cards'],
    ['share', '.share', '.editor-dialog .menu'],
    ['help', '.help', '.key-list'],
  ]) {
    await press(`.editor > header ${button}`);
    await visit(`editor ${name}`, landmark, '.editor-dialog > header button');
    await click('Close');
  }
  await press(play);
  await page.evaluate(() => arcade.ready);
  await visit('editor trial', '.playing .hud', PAUSE);

  await go('#/stats');
  await visit('stats', '.top-ten', 'header a');
  await press('.top-ten button');
  await visit('initials dialog', '.signing[open]');
  await click('Done');
  await click('Erase');
  await visit('erase', '.confirmation', null);

  await go('#/showcase');
  await advance(1);
  await visit('showcase', '.invitation', '.invitation button');
  await press('.invitation button');
  await advance(0.1);
  await visit('take-over', '.get-ready', null);

  // A bad quality, a damaged save and then a newer one give notices that outlast a screen.
  await page.evaluate(() => (localStorage['afterglow-arcade'] = '{"version":1,"score":{}}'));
  await game.open('#/pinball', 'manual&quality=none');
  await page.evaluate(() => (localStorage['afterglow-arcade'] = '{"version":2}'));
  await page.keyboard.press('m');
  await expect(page.getByRole('alert')).toHaveCount(3);
  await visit('notices title', '.game.title');
  await game.play({ bot: 'idle', seed: 1 });
  await advance(600, 1, 1);
  await visit('notices results', '.results');
  await game.play({ mode: 'three-ball' });
  await visit('notices play', '.playing .hud', PAUSE);
  await page.keyboard.press('Escape');
  await visit('notices pause', '.pause');
  await page.keyboard.press('t');
  await visit('notices lab', '.lil-gui', '.transport .play');
  await go('#/stats');
  await visit('notices stats', '.save-manager', 'header a');
  await go('#/nowhere');
  await visit('notices hall', '.hall .play', '.play');
  await click('Clear all 4');
  await expect.poll(() => page.evaluate(() => innerHeight - document.body.offsetHeight)).toBe(0);

  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.open('#/');
  await visit('error', '.page [role=alert]');
}
