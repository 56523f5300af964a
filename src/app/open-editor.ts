// The way into the editor, and from there into a trial of its stage and back. This is fetched on demand.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { chime } from '../audio/menu-sounds';
import { readEditorLink } from '../editor/links';
import { editorScreen } from '../editor/screen';
import { Workspace } from '../editor/workspace';
import { CATALOGUE } from '../games/catalogue';
import type { StageEditor } from '../games/contract/editor';
import type { Game, Presentation } from '../games/contract/game';
import { StageLibrary } from '../save/stage-library';
import { stagesOf } from '../session/own-stages';
import { messageOf } from '../sim/checks';
import { defaultTuning } from '../sim/knobs';
import type { Screen } from '../ui/screen';
import { askToPersist } from './keep-save';
import { createSession, screensOf, type App } from './open-game';
import type { Screens } from './router';

/** The save's preference. */
const GUIDE_SEEN = 'editorGuideSeen';

function warnOfUnstored(event: BeforeUnloadEvent): void {
  if (new StageLibrary().hasUnstored) event.preventDefault();
}

/** A run on the editor's own view, so that it starts at once. Quit leads back too. */
async function startTrial(
  app: App,
  game: Game,
  editor: StageEditor<Presentation>,
  stay: AbortSignal,
  onEnd: () => void,
): Promise<ReadonlySignal<Screen>> {
  const { source, presentation, view } = await editor.lend();
  const stage = await stagesOf(game).readOwn(() => source);
  const [rules, renderer] = await Promise.all([game.loadRules(stage), app.loader.loadRenderer()]);
  stay.throwIfAborted();
  const lifetime = new AbortController();
  stay.addEventListener('abort', () => lifetime.abort(), { signal: lifetime.signal });
  const code = { game, stage, rules, presentation, renderer };
  const session = createSession(app, app.loader.withView(code, view, lifetime.signal), {
    mode: editor.mode,
    stage: null,
    seed: null,
    tuning: defaultTuning(rules.knobs),
    beat: null,
    loadout: [],
  });
  session.startForProgram();
  session.picture.titleShare = 0;
  const screens = screensOf(app, session, null, undefined, { edit });

  function edit(): void {
    if (lifetime.signal.aborted) return;
    lifetime.abort();
    screens.peek().leave?.(true);
    chime(app.services.speaker);
    editor.takeBack(session.options.tuning);
    onEnd();
  }

  session.status.subscribe(({ phase }) => void (phase === 'title' && edit()));
  // It stays up while the next screen loads, but its view has gone by then.
  return computed(() => (session.hasLeft.value ? { ...screens.value, draw() {} } : screens.value));
}

/** Call the result once the old screen has let go of the picture. */
export async function loadEditor(
  app: App,
  query: URLSearchParams,
  stay: AbortSignal,
): Promise<() => Screens> {
  const { router, services, loader } = app;
  const { save, speaker, notices } = services;
  const game = CATALOGUE.find(({ stages }) => stages?.loadEditor);
  const [renderer, kit] = await Promise.all([loader.loadRenderer(), game?.stages?.loadEditor?.()]);
  if (!game || !kit) throw new Error('No game has an editor.');
  const library = new StageLibrary();
  const { source, id, problems } = await readEditorLink(query, game, kit, library);
  const editor = await kit.open(
    source,
    {
      renderer,
      playSound: (cue) => speaker.play(cue),
      hasSeenGuide: save.preferences[GUIDE_SEEN] === true,
      onGuideSeen: () => save.setPreference(GUIDE_SEEN, true),
    },
    stay,
  );
  const trial = signal<ReadonlySignal<Screen> | 'starting' | null>(null);

  async function play(): Promise<void> {
    if (trial.value || !game) return;
    trial.value = 'starting';
    try {
      trial.value = await startTrial(app, game, editor, stay, () => (trial.value = null));
    } catch (error) {
      if (stay.aborted) return;
      editor.takeBack();
      trial.value = null;
      notices.add(`It could not be played. ${messageOf(error)}`);
    }
  }

  return () => {
    let link = location.hash;
    const onId = (kept: string): void => {
      // A last edit may be saved on the way to another stage, whose address must stay.
      if (location.hash === link) router.setLink((link = `#/editor?id=${kept}`));
    };
    const workspace = new Workspace(game.id, editor, id, { library, notices, onId });
    router.reportLink(problems);
    if (id) onId(id);
    workspace.state.subscribe((state) => void (state === 'saved' && askToPersist()));
    // It outlasts the editor, as what could not be stored does.
    window.addEventListener('beforeunload', warnOfUnstored);
    window.addEventListener('pagehide', () => editor.finishEdit(), { signal: stay });
    for (const type of ['storage', 'pageshow'])
      window.addEventListener(type, () => workspace.refresh(), { signal: stay });
    trial.subscribe((screens) => {
      const isOwnInPlay =
        screens && screens !== 'starting' && workspace.state.value !== 'unchanged';
      if (isOwnInPlay) services.achievements.value?.tracker.discover('editor');
    });
    const context = { game, kit, editor, library, workspace, play: () => router.waitFor(play()) };
    const building = editorScreen(context, () => trial.value === 'starting');
    return computed(() => (typeof trial.value === 'object' && trial.value?.value) || building);
  };
}
