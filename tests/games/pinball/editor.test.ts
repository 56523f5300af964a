// The editor's actions, through its workbench, with no page.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pinball } from '../../../src/games/pinball';
import { BoardCamera } from '../../../src/games/pinball/editor/board/camera';
import { boxDrag, handleDrag, moveDrag } from '../../../src/games/pinball/editor/board/drags';
import { addPoint, chooseTool, finishLine } from '../../../src/games/pinball/editor/board/drawing';
import { handlesOf } from '../../../src/games/pinball/editor/board/handles';
import { partsAt } from '../../../src/games/pinball/editor/board/shapes';
import { plainWords } from '../../../src/games/pinball/editor/fault-words';
import { SCHEMES, withScheme } from '../../../src/games/pinball/editor/model/colours';
import { fieldsOf, TABLE_FIELD } from '../../../src/games/pinball/editor/model/fields';
import { mirrored, withField } from '../../../src/games/pinball/editor/model/geometry';
import { GROUPS, PARTS } from '../../../src/games/pinball/editor/model/palette';
import { renamed } from '../../../src/games/pinball/editor/model/references';
import { choicesFor, newRule } from '../../../src/games/pinball/editor/model/shots';
import {
  readDraft,
  tableText,
  withDefaults,
  withValue,
} from '../../../src/games/pinball/editor/model/source';
import { NOUNS } from '../../../src/games/pinball/editor/panels/labels';
import {
  duplicateSelection,
  flipSelection,
  insertPoint,
  nudgeSelection,
  removeSelection,
  resizeSelection,
  turnSelection,
} from '../../../src/games/pinball/editor/selection-edits';
import { Workbench } from '../../../src/games/pinball/editor/workbench';
import { checkTable } from '../../../src/games/pinball/rules/check';
import { fanOf } from '../../../src/games/pinball/rules/check/fan';
import { checkNames } from '../../../src/games/pinball/rules/check/names';
import { HEAT, surveyPlay } from '../../../src/games/pinball/rules/check/survey';
import { testedTable, TableRun } from '../../../src/games/pinball/rules/check/table-run';
import { KINDS } from '../../../src/games/pinball/rules/parts';
import { readTable } from '../../../src/games/pinball/rules/table/read';
import { starterTable } from '../../../src/games/pinball/rules/table/starter';
import { hash } from '../../../src/sim/data';
import { distance } from '../../../src/sim/math';
import { built, starterWith } from './own-tables';

const fileOf = (path) => JSON.parse(readFileSync(path, 'utf8'));
const stageOf = (id) => fileOf(`src/games/pinball/stages/${id}.json`);
const ITEMS = Object.values(PARTS).flat();
const group = (title) => GROUPS.find((each) => each.title === title);

function benchOn(source = starterTable()) {
  const bench = new Workbench(source, () => {});
  bench.camera.size.value = { width: 650, height: 1050 };
  return bench;
}

function drag(bench, start, [x, y], [toX, toY]) {
  const held = start(bench.camera.toBoard({ x, y }));
  held.move(bench.camera.toBoard({ x: toX, y: toY }), false);
  held.end();
}

function addRule(bench, where) {
  const path = ['rules', ...where.split('.')];
  const isList = path.reduce((field, name) => field.fields[name], TABLE_FIELD).type === 'list';
  const { source, rule } = newRule(
    bench.document.saved.value,
    bench.document.selection.value,
    where,
  );
  const { length = 0 } = path.reduce((inner, name) => inner?.[name], source) ?? {};
  bench.document.commit({ source: withValue(source, isList ? [...path, length] : path, rule) });
}

describe('files', () => {
  test.each(pinball.stages.ids)('%s opens and saves unchanged', async (id) => {
    const stage = await pinball.stages.load(id);
    const saved = JSON.parse(tableText(benchOn(stage.source).source));
    expect(JSON.stringify(saved)).toBe(JSON.stringify(stageOf(id)));
    expect(hash(readTable(saved))).toBe(hash(stage.file));
  });

  test('text with brackets, commas and line breaks is saved as it is', () => {
    const name = 'a,b: [\n ]{ "x" }';
    const source = { ...starterWith([{ kind: 'text', x: 0, y: 500, text: name }], {}), name };
    expect(JSON.parse(tableText(source))).toEqual(source);
  });

  test('the palette has every kind, and the forms can show every field', () => {
    expect(ITEMS.map(({ parts }) => parts[0].kind).toSorted()).toEqual(
      KINDS.map(({ name }) => name).toSorted(),
    );
    const unknown = ({ type, item, fields }, name) => [
      ...(type === 'other' ? [name] : []),
      ...Object.entries(item?.fields ?? fields).flatMap(([key, inner]) => unknown(inner, key)),
    ];
    expect(unknown(TABLE_FIELD)).toEqual(['version']);
    for (const { name } of KINDS) expect(unknown({ fields: fieldsOf(name) })).toEqual(['kind']);
    expect(fieldsOf('bumper').radius).toMatchObject({ least: 15, most: 50, usual: 26 });
  });
});

describe('undo', () => {
  const place = fc.tuple(fc.integer({ min: -340, max: 340 }), fc.integer({ min: -60, max: 1040 }));
  const action = (arbitrary, act) => arbitrary.map((given) => (bench) => act(bench, given));
  const actions = fc.oneof(
    action(fc.constantFrom(...ITEMS, ...GROUPS), (bench, item) =>
      GROUPS.includes(item) ? bench.addGroup(item) : bench.addPart(item),
    ),
    action(fc.array(fc.nat(), { maxLength: 4 }), (bench, picks) => {
      const { length } = bench.source.parts;
      bench.select(length ? [...new Set(picks.map((pick) => pick % length))] : []);
    }),
    action(place, (bench, [x, y]) => nudgeSelection(bench, { x: x / 3, y: (y - 500) / 3 })),
    action(fc.integer({ min: -400, max: 400 }), (bench, degrees) => turnSelection(bench, degrees)),
    action(fc.constantFrom(0.05, 0.9, 1.1, 4), (bench, factor) => resizeSelection(bench, factor)),
    action(
      fc.constantFrom(flipSelection, duplicateSelection, removeSelection, insertPoint),
      (bench, edit) => edit(bench),
    ),
    action(fc.constantFrom('undo', 'redo'), (bench, name) => bench[name]()),
    action(
      fc.constantFrom('mirrors', 'snaps'),
      (bench, name) => (bench[name].value = !bench[name].value),
    ),
    action(fc.tuple(fc.nat(), place), (bench, [pick, to]) => {
      const handles = handlesOf(bench.document.selected, bench.camera, 8);
      const handle = handles[pick % handles.length];
      if (handle) drag(bench, () => handleDrag(bench, handle, handle), to, to);
    }),
    action(
      fc.tuple(fc.constantFrom('wall', 'ramp'), fc.array(place, { maxLength: 5 })),
      (bench, [tool, points]) => {
        chooseTool(bench, tool);
        for (const [x, y] of points) if (bench.tool.value === tool) addPoint(bench, { x, y });
        finishLine(bench);
      },
    ),
    action(fc.constantFrom(...Object.keys(NOUNS)), (bench, where) =>
      bench.attempt(() => addRule(bench, where)),
    ),
    action(fc.constantFrom(undefined, ...Object.values(SCHEMES)), (bench, scheme) =>
      bench.edit({ source: withScheme(bench.source, scheme) }),
    ),
    action(
      fc.tuple(
        fc.constantFrom('radius', 'score', 'name', 'id'),
        fc.constantFrom(20, -1, 'x', undefined),
      ),
      (bench, [name, value]) =>
        bench.edit(bench.withSelection((part) => withField(part, name, value))),
    ),
  );

  test('any edits, all undone, give the first table, and all redone the last', () => {
    const starts = [
      starterTable(),
      stageOf('foundry'),
      fileOf('tests/games/pinball/tables/every-field-1.json'),
    ];
    let steps = 0;
    const property = fc.property(
      fc.constantFrom(...starts),
      fc.array(actions, { minLength: 10, maxLength: 40 }),
      (start, edits) => {
        const first = JSON.stringify(start);
        const bench = benchOn(start);
        const { document } = bench;
        for (const edit of edits) edit(bench);
        while (document.redo());
        const last = tableText(bench.source);
        expect(readTable(JSON.parse(last))).toEqual(document.saved.value.file);
        while (document.undo()) steps++;
        expect(JSON.stringify(bench.source)).toBe(first);
        while (document.redo());
        expect(tableText(bench.source)).toBe(last);
      },
    );
    fc.assert(property, { seed: 25, numRuns: 100 });
    expect(steps).toBeGreaterThan(600);
  });

  test('a drag is one step, as is a run of nudges, and a cancelled drag is none', () => {
    const bench = benchOn();
    const { document } = bench;
    bench.select([15]);
    for (let nudge = 0; nudge < 5; nudge++) nudgeSelection(bench, { x: 0, y: -5 });
    drag(bench, (at) => moveDrag(bench, at, document.selected[0]), [85, 835], [61, 702]);
    expect(bench.source.parts[15]).toEqual({ kind: 'bumper', x: 60, y: 700 });
    moveDrag(bench, { x: 0, y: 0 }, document.selected[0]).move({ x: 50, y: 50 }, false);
    document.cancelPreview();
    expect(document.shown.value).toBe(document.saved.value);
    bench.undo();
    expect(bench.source.parts[15].y).toBe(835);
    bench.undo();
    expect(document.canUndo).toBe(false);
  });

  test('an edit that no file could hold is refused by its cause, and changes nothing', () => {
    const bench = benchOn();
    bench.select([15]);
    expect(bench.edit(bench.withSelection((part) => withField(part, 'radius', 99)))).toBe(false);
    expect(bench.message.value).toEqual({
      text: '"radius" must be a number from 15 to 50, not 99.',
      isBad: true,
    });
    while (bench.source.parts.length < 256) {
      bench.select([...bench.source.parts.keys()]);
      duplicateSelection(bench);
    }
    bench.select([...bench.source.parts.keys()]);
    duplicateSelection(bench);
    expect(bench.message.value.text).toBe('The table would have 512 parts, and the limit is 500.');
    expect(bench.source.parts).toHaveLength(256);
  });
});

describe('parts', () => {
  test('the camera finds the place that it shows, tilted and zoomed too', () => {
    const camera = new BoardCamera();
    camera.size.value = { width: 700, height: 600 };
    camera.isTilted.value = true;
    camera.advance(1);
    camera.hold({ x: 100, y: 800 }, { x: 500, y: 100 }, 3);
    expect(camera.toBoard({ x: 100, y: 800 })).toMatchObject({
      x: expect.closeTo(500),
      y: expect.closeTo(100),
    });
    expect(
      distance(camera.toTable(camera.toBoard({ x: -50, y: 640 })), { x: -50, y: 640 }),
    ).toBeLessThan(1e-6);
  });

  test('a small part is picked before a ramp over it, and a box takes what lies wholly inside', () => {
    const bench = benchOn(
      starterWith([...group('Ramp and return').parts, { kind: 'post', x: 166, y: 780 }]),
    );
    const { camera, source } = bench;
    expect(partsAt(source.parts, camera, camera.toBoard({ x: 166, y: 780 }), 5)).toEqual([17, 16]);
    drag(bench, (at) => boxDrag(bench, at, []), [-120, 900], [200, 700]);
    expect(bench.document.selection.value).toEqual([14, 15, 17]);
  });

  test('in mirror mode a twin is added, follows, keeps its own name, and goes too', () => {
    const bench = benchOn();
    bench.mirrors.value = true;
    bench.finishAdding(
      bench.withPiece({
        parts: [
          {
            kind: 'gate',
            id: 'a',
            name: 'left gate',
            points: [
              [-120, 500],
              [-80, 510],
            ],
          },
        ],
      }),
    );
    nudgeSelection(bench, { x: -10, y: 20 });
    expect(bench.source.parts.slice(16)).toEqual([
      {
        kind: 'gate',
        id: 'a',
        name: 'left gate',
        points: [
          [-130, 520],
          [-90, 530],
        ],
      },
      {
        kind: 'gate',
        id: 'a-2',
        name: 'right gate',
        points: [
          [90, 530],
          [130, 520],
        ],
      },
    ]);
    removeSelection(bench);
    bench.addPart(ITEMS[0]);
    expect(bench.source.parts.slice(16)).toEqual([{ kind: 'bumper', x: 0, y: 505 }]);
  });

  test('every part of Foundry is the mirror image of its mirror image', () => {
    for (const part of stageOf('foundry').parts)
      expect(withDefaults(mirrored(mirrored(part)))).toEqual(withDefaults(part));
  });

  test('turning aims a flipper on either side the same way round', () => {
    const bench = benchOn();
    for (const index of [0, 1]) {
      bench.select([index]);
      turnSelection(bench, 15);
    }
    expect(bench.source.parts.slice(0, 2).map(({ rest }) => rest)).toEqual([-15, -45]);
  });

  test('the ready-made groups fit the starter all together however often they are pressed, with a ramp and a bank on each side, and make a sound table with every new rule', () => {
    const bench = benchOn();
    for (const each of [...GROUPS, ...GROUPS, ...GROUPS]) bench.addGroup(each);
    bench.select([]);
    for (const where of ['missions', ...Object.keys(NOUNS).filter((name) => name !== 'missions')])
      addRule(bench, where);
    expect(
      bench.source.parts.filter(({ kind }) => kind === 'ramp').map(({ name }) => name),
    ).toEqual(['right ramp', 'left ramp']);
    expect(bench.source.rules.missions).toMatchObject({
      startAt: 'scoop',
      list: [{ name: 'Mission 1' }, { name: 'Mission 2' }],
    });
    expect(checkTable(built(bench.source))).toEqual([]);
  });
});

describe('rules', () => {
  test('a rule gives ids to the selected parts, and says what a table lacks for it', () => {
    const bench = benchOn();
    bench.select([14, 15]);
    addRule(bench, 'groups');
    expect(bench.source.rules.groups).toEqual([
      { id: 'group', name: 'Group 1', of: ['bumper', 'bumper-2'] },
    ]);
    expect(bench.source.parts[15].id).toBe('bumper-2');
    expect(() => addRule(bench, 'lock')).toThrow('First add a saucer');
  });

  test('a new mission does not ask for its own start, and a new light runs the selected magnet', () => {
    const bench = benchOn();
    bench.addGroup(group('Scoop'));
    addRule(bench, 'missions');
    expect(bench.source.rules.missions).toMatchObject({
      startAt: 'scoop',
      list: [{ shots: ['bumper', 'bumper-2'] }],
    });
    bench.addPart(ITEMS.find(({ title }) => title === 'Magnet'));
    addRule(bench, 'lights');
    expect(bench.source.parts.at(-1).when).toBe('light');
    expect(bench.source.rules.lights[0].litBy).toEqual(['bumper', 'bumper-2', 'scoop']);
  });

  test.each(['astro', 'boardwalk', 'foundry'])(
    'the forms offer all that the rules and parts of %s name',
    (id) => {
      const draft = readDraft(stageOf(id));
      const missing = [];
      let count = 0;
      const walk = (field, value, name) => {
        if (field.type === 'id' && name !== 'id') {
          count++;
          if (!choicesFor(draft, name).some((choice) => choice.id === value))
            missing.push([name, value]);
        } else if (field.item) for (const item of value) walk(field.item, item, name);
        else
          for (const [key, inner] of Object.entries(field.fields))
            if (key in value) walk(inner, value[key], key);
      };
      walk(TABLE_FIELD.fields.rules, draft.source.rules);
      for (const part of draft.source.parts) walk({ fields: fieldsOf(part.kind) }, part);
      expect(missing).toEqual([]);
      expect(count).toBeGreaterThan(50);
    },
  );

  test('renaming any id of Foundry leaves no rule or lamp behind, and no text changed', () => {
    const source = renamed(
      stageOf('foundry'),
      new Map(['crucible', 'crane-on', 'pour', 'burners'].map((id) => [id, `${id}2`])),
    );
    expect(checkNames(built(source))).toEqual([]);
    expect(source.parts.find(({ id }) => id === 'crucible2').name).toBe('crucible');
    expect(source.parts.some(({ model }) => model === 'crucible')).toBe(true);
  });

  test('deleting parts takes them out of the rules, and what is left broken is told in plain words', () => {
    const bench = benchOn();
    bench.addGroup(group('Target bank'));
    addRule(bench, 'missions');
    bench.select([17]);
    removeSelection(bench);
    expect(bench.source.rules.groups[0].of).toEqual(['target-1', 'target-3']);
    bench.select([16, 17]);
    removeSelection(bench);
    expect(bench.source.rules.groups).toEqual([]);
    const words = checkNames(built(bench.source)).map(({ message }) =>
      plainWords(readDraft(bench.source), message),
    );
    expect(words).toContain(
      '“Shots” in Mission 1 names "target-3", which is gone. Choose another.',
    );
    expect(plainWords(readDraft(bench.source), 'No shot reaches the bumper at parts[15].')).toBe(
      'No shot reaches Bumper 2.',
    );
  });
});

describe('what the bots show', () => {
  test('the fan spreads from each flipper and the plunger, and stops short at a bumper', () => {
    const bumper = { kind: 'bumper', x: 0, y: 500, radius: 40 };
    const [open, blocked] = [starterTable(), starterWith([bumper])].map((source) =>
      fanOf(built(source)),
    );
    const endsOf = (paths, from) =>
      paths.filter((path) => path.from === from).map(({ points, direct }) => points[direct - 1]);
    const nearest = (paths) =>
      Math.min(...paths.flatMap(({ points }) => points.map((point) => distance(point, bumper))));
    for (const side of ['left', 'right']) {
      const xs = endsOf(open, side).map(({ x }) => x);
      expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(250);
      expect(endsOf(blocked, side).some((end) => distance(end, bumper) < 62)).toBe(true);
    }
    expect(open.find(({ from }) => from === 'plunger').points.some(({ y }) => y > 800)).toBe(true);
    expect(nearest(open)).toBeLessThan(20);
    expect(nearest(blocked)).toBeGreaterThan(50);
  });

  test('the survey is of the casual bot’s own games', () => {
    const subject = testedTable(built(starterTable()));
    const survey = surveyPlay(subject).next().value;
    const game = new TableRun(subject, { seed: 1, bot: 'casual' }).play(600);
    expect(survey.seconds).toEqual([game.run.seconds]);
    expect(survey.made.get('#14') + survey.made.get('#15')).toBe(game.saw('bumper').length);
    expect(survey.drains).toHaveLength(1);
    // No ball is ever in the cabinet's top left corner.
    expect(survey.heat[HEAT.columns * (HEAT.rows - 1)]).toBe(0);
    expect(survey.heat.filter(Boolean).length).toBeGreaterThan(100);
  });
});
