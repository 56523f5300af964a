import { CATALOGUE } from '../../src/games/catalogue';
import { GameLoader } from '../../src/session/game-loader';
import { loadPlaylist } from '../../src/showcase/playlist';
import { Showcase } from '../../src/showcase/showcase';

export const nothing = () => {};
export const speaker = { play: nothing, keepPlaying: nothing, keepHumming: nothing };

function* noPicture() {
  yield;
  return { reset: nothing, react: nothing, blended: [], rig: {} };
}

/** The real loader and rules, with no picture. */
export function blindLoader() {
  const renderer = {
    upload: noPicture,
    compile: nothing,
    warmUp: nothing,
    cinematicCamera: nothing,
    memory: { evict: nothing },
    autoQuality: { excuse: nothing },
  };
  return new GameLoader(async () => renderer, nothing);
}

/** `change` may replace its scenes. */
export function blindGame(id, change = (scenes) => scenes) {
  const game = CATALOGUE.find((each) => each.id === id);
  const assembled = function* () {
    return { view: yield* noPicture(), assemble: (placed) => ({ label: '', placed, total: 1 }) };
  };
  const blind = (scene) =>
    scene.assembly
      ? { ...scene, assembly: { ...scene.assembly, load: async () => assembled } }
      : scene;
  return {
    ...game,
    loadPresentation: async (...wanted) => ({
      ...(await game.loadPresentation(...wanted)),
      view: noPicture,
    }),
    loadTour: async () => change((await game.loadTour()).map(blind)),
  };
}

/** It ends with the test. */
export async function openShowcase({ onTestFinished }, games, seconds?) {
  const stay = new AbortController();
  onTestFinished(() => stay.abort());
  const playlist = await loadPlaylist(games, blindLoader(), stay.signal);
  return (await Showcase.open(playlist, speaker, stay.signal, seconds)).begin();
}

/** Plays to the next cut, and returns how long that took. */
export async function playScene(showcase, watch = nothing) {
  await showcase.sceneSearch;
  const { director } = showcase;
  let frames = 0;
  for (; showcase.director === director; frames++) {
    watch();
    showcase.advance(1 / 16);
  }
  return frames / 16;
}

export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
