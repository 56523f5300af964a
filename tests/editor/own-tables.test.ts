// A player's own tables: in links, in storage, in two tabs, in the save's export, and in the records.
import { readFileSync } from 'node:fs';
import { signal } from '@preact/signals';
import { describe, expect, test } from 'vitest';
import { readEditorLink } from '../../src/editor/links';
import { Workspace } from '../../src/editor/workspace';
import { pinball } from '../../src/games/pinball';
import { starterTable } from '../../src/games/pinball/rules/table/starter';
import { toText } from '../../src/recordings/armour';
import { deflate } from '../../src/recordings/compression';
import { packStage } from '../../src/recordings/stage-link';
import { readExport, saveFile } from '../../src/save/file';
import { Save } from '../../src/save/save';
import { STAGE_PREFIX, StageLibrary } from '../../src/save/stage-library';
import { splitLink } from '../../src/session/links';
import { readLinkedStage, readOwnStage } from '../../src/session/own-stages';
import { recordingOfWaiting } from '../../src/session/packed-tape';
import { challengeLink } from '../../src/session/sharing';
import { hash } from '../../src/sim/data';
import { fillable, memoryStore } from '../save/memory-store';
import { openSession, playByKeys } from '../session/open-session';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const named = (name) => ({ ...starterTable(), name });
const libraryOn = (store = memoryStore()) => new StageLibrary(() => store, new Map());
const namesIn = (library) =>
  library
    .of('pinball')
    .map(({ file }) => file.name)
    .toSorted();
const fromLink = (link) => readLinkedStage(pinball, splitLink(link).query.get('custom'));

describe('links', () => {
  test('one of version 1 opens whole', async () => {
    const { source } = await fromLink(read('link-version-1.txt'));
    expect(source).toEqual(JSON.parse(read('../games/pinball/tables/machines-1.json')));
  });

  test('Astro takes about 4,000 characters, and comes back with the same hash from a mail or a chat', async () => {
    const astro = await pinball.stages.load('astro');
    const text = await packStage(astro.source);
    expect(text.length).toBeLessThan(4200);
    const wrapped = encodeURI(text.replace(/.{70}/g, '$&\r\n> '));
    for (const given of [text, `${text}).`, wrapped, `${text}&amp;utm_source=chat`])
      expect(hash((await fromLink(`#/pinball?custom=${given}`)).file)).toBe(hash(astro.file));
  });

  test('a bad one names its cause', async () => {
    const text = await packStage(starterTable());
    const packed = async (json) => toText(await deflate(new TextEncoder().encode(json)));
    const causes = {
      [text.slice(0, -9)]: 'The table was cut short',
      [`${text.slice(0, -1)}${text.endsWith('0') ? 1 : 0}`]: 'The table is damaged',
      [`2${text.slice(1)}`]: 'The table is in a newer format',
      [toText(new Uint8Array([255, 255, 255]))]: 'The table is damaged: it cannot be unpacked',
      [await packed(' '.repeat(50e6))]: 'over the limit of 200,000 bytes',
      ['1'.repeat(400_000)]: 'over the limit',
      [await packed('{"version":')]: 'not valid JSON',
      [await packStage({ version: 2 })]: 'from a newer arcade',
      [await packStage({ version: 1, parts: [{ kind: 'bumper', x: 0 }] })]:
        'parts[0] (bumper): "y" is missing',
    };
    for (const [given, cause] of Object.entries(causes))
      await expect(readLinkedStage(pinball, given)).rejects.toThrow(cause);
  });

  test('the editor opens the latest table, copies a link’s, and never takes a bad link for one’s own', async () => {
    const library = libraryOn();
    const id = library.put('pinball', named('My table'));
    const open = (options) =>
      readEditorLink(new URLSearchParams(options), pinball, { starter: starterTable }, library);
    expect(await open('')).toMatchObject({ id, problems: [] });
    expect(await open({ custom: await packStage(named('My table')) })).toEqual({
      source: named('My table'),
      problems: [],
    });
    expect(await open('from=starter')).toEqual({ source: named('My table 2'), problems: [] });
    const newer = library.put('pinball', { version: 2 });
    for (const [options, cause] of [
      ['id=nothing', 'does not have it'],
      ['from=moon', '"moon"'],
      [`id=${newer}`, 'newer arcade'],
      ['custom=', 'cut short'],
    ])
      expect(await open(options)).toEqual({
        source: named('My table 2'),
        problems: [expect.stringContaining(cause)],
      });
  });
});

describe('keeping', () => {
  function tabOn(library, id) {
    const source = signal(library.get(id)?.file ?? starterTable());
    const told = [];
    const notices = { add: (message) => told.push(message), dismiss() {} };
    const editor = { source, replace: (file) => (source.value = file) };
    return {
      source,
      told,
      workspace: new Workspace('pinball', editor, id, { library, notices, onId() {} }),
    };
  }

  test('a table is kept from its first edit, and a second tab follows it', () => {
    const library = libraryOn();
    const first = tabOn(library);
    expect(namesIn(library)).toEqual([]);
    // Storage gives this back as 0, which is no other tab's edit.
    first.source.value = { ...named('One'), parts: [{ kind: 'post', x: -0, y: 500 }] };
    const second = tabOn(library, first.workspace.id);
    first.source.value = named('Two');
    second.workspace.refresh();
    expect(second.source.value.name).toBe('Two');
    second.source.value = named('Three');
    expect(namesIn(library)).toEqual(['Three']);
  });

  test('a tab that has missed another’s edit keeps both, and one whose table was deleted keeps it again', () => {
    const library = libraryOn();
    const id = library.put('pinball', named('One'));
    const [first, second] = [tabOn(library, id), tabOn(library, id)];
    first.source.value = named('First');
    second.source.value = named('Second');
    expect(namesIn(library)).toEqual(['First', 'Second']);
    expect(second.told).toEqual([expect.stringContaining('Both versions are kept')]);
    library.remove(id);
    first.workspace.refresh();
    expect(first.workspace.state.value).toBe('unchanged');
    first.source.value = named('Again');
    expect(namesIn(library)).toEqual(['Again', 'Second']);
  });

  test('a full storage is told of once, and the work is stored when there is room', () => {
    const store = Object.assign(fillable(), { isFull: true });
    const { source, workspace, told } = tabOn(libraryOn(store));
    for (const name of ['One', 'Two']) source.value = named(name);
    expect([workspace.state.value, told.length]).toEqual(['failed', 1]);
    store.isFull = false;
    workspace.save();
    expect(JSON.parse(store.getItem(STAGE_PREFIX + workspace.id)).file.name).toBe('Two');
  });

  test('work that could not be stored does not go over what another tab has stored since', () => {
    const shared = memoryStore();
    const store = fillable(shared);
    const id = libraryOn(shared).put('pinball', named('One'));
    const [first, second] = [tabOn(libraryOn(store), id), tabOn(libraryOn(shared), id)];
    store.isFull = true;
    first.source.value = named('First');
    store.isFull = false;
    second.source.value = named('Second');
    first.workspace.refresh();
    expect(namesIn(libraryOn(shared))).toEqual(['First', 'Second']);
    expect([first.source.value.name, first.workspace.state.value]).toEqual(['First', 'saved']);
  });

  test('an export of version 1 brings its tables and their records, changes none of one’s own, and adds nothing twice', () => {
    const { data, stages } = readExport(read('export-with-tables-1.json'));
    const library = libraryOn();
    library.put('pinball', named('Mine'), Object.keys(stages)[0]);
    for (let again = 0; again < 2; again++) library.merge(stages);
    expect(namesIn(library)).toEqual(['First Light', 'Mine']);
    expect(data.scores.pinball['one-ball/own-1a2b3c4d'][0].stageName).toBe('First Light');
    const store = memoryStore();
    const { text } = saveFile(
      new Save(
        () => store,
        () => {},
      ).storage,
      {},
      library.all,
    );
    expect(readExport(text).stages).toEqual(library.all);
    expect(readExport(text).data).not.toHaveProperty('ownStages');
    expect(() => readExport(text.replace('"file"', '"fil"'))).toThrow(
      'must have a "game", a "date" and a "file"',
    );
    expect(() => readExport(JSON.stringify(starterTable()))).toThrow('It is a table, not a save');
  });
});

describe('records', () => {
  async function sessionOn(source, store) {
    const stage = await readOwnStage(pinball, source);
    return openSession(pinball, await pinball.loadRules(stage), { own: stage.own }, store, stage);
  }

  test('they belong to the version that was played, and stay out of Astro’s and the lifetime figures', async () => {
    const store = memoryStore();
    const player = await sessionOn(named('Mine'), store);
    player.session.start();
    playByKeys(player, 600);
    const { save, session } = player;
    expect(session.unranked).toBeNull();
    expect(save.scores('pinball', session.next.list)).toMatchObject([
      { score: session.run.report().score, stageName: 'Mine' },
    ]);
    expect([save.scores('pinball', 'one-ball'), save.tallies('pinball')]).toEqual([[], {}]);
    const edited = await sessionOn({ ...named('Mine'), slope: 7 }, store);
    expect(edited.save.scores('pinball', edited.session.next.list)).toEqual([]);
    expect((await sessionOn(named('Mine'), store)).session.next.list).toBe(session.next.list);

    globalThis.location = { origin: '', pathname: '' };
    const challenge = challengeLink(session);
    delete globalThis.location;
    expect((await fromLink(challenge)).source).toEqual(named('Mine'));
  });

  test('a run waits to be continued, and its recording carries the table', async () => {
    const store = memoryStore();
    const first = await sessionOn(named('Mine'), store);
    first.session.start();
    playByKeys(first, 4);
    first.session.leave();
    const { session, save } = await sessionOn(named('Mine'), store);
    const [waiting] = save.runs.all;
    expect((await recordingOfWaiting(pinball, waiting, '')).stage).toMatchObject({
      id: null,
      file: { name: 'Mine' },
    });
    expect(session.continueRun(waiting.id)).toBe(true);
    expect(session.run.report().hash).toBe(first.session.run.report().hash);
    expect([session.unranked, session.next.list]).toEqual([null, first.session.next.list]);
  });
});
