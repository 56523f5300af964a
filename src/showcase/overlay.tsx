import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { placeOnScale, WORLDS } from './gravity-tour';
import type { Host } from '../app/host';
import type { Showcase } from './showcase';
import { COMMANDS } from '../input/slots';
import { enterFullscreen, keepAwake } from '../platform/display';
import { formatResult } from '../save/scores';
import { ControlsHelp } from '../ui/widgets/controls-help';
import { KeyHint, MENU_INPUTS } from '../ui/widgets/parts';
import { keepFocus, MuteButton, SoundHint } from '../ui/hud/toolbar';

interface Figures {
  caption: string;
  score: string;
  gravity: number | null;
  count: number | null;
  showsPointer: boolean;
}

export function readShowcase({
  caption,
  run,
  gravity,
  countdown,
  showsPointer,
}: Showcase): Figures {
  const score = formatResult(run.rules.summary(run.state));
  return {
    caption,
    score,
    gravity: gravity && Number(gravity.toFixed(2)),
    count: countdown && Math.ceil(countdown),
    showsPointer,
  };
}

function GravityGauge({ gravity }: { gravity: number }): VNode {
  return (
    <div class="gauge" style={{ '--place': placeOnScale(gravity) }}>
      <p class="reading">{gravity.toFixed(2)} g</p>
      <ol>
        {WORLDS.map((world) => (
          <li
            key={world.name}
            class={gravity > 0.95 * world.gravity ? 'label reached' : 'label'}
            style={{ '--place': placeOnScale(world.gravity) }}
          >
            {world.name}
          </li>
        ))}
      </ol>
    </div>
  );
}

function holdScreen(): () => void {
  const done = new AbortController();
  keepAwake(done.signal);
  const onChange = (): void => void (document.fullscreenElement || location.assign('#/'));
  document.addEventListener('fullscreenchange', onChange, { signal: done.signal });
  return () => done.abort();
}

export function ShowcaseOverlay({ host, showcase }: { host: Host; showcase: Showcase }): VNode {
  const { caption, score, gravity, count, showsPointer } = readShowcase(showcase);
  const { title, cabinetArt } = showcase.loaded.game;
  useLayoutEffect(holdScreen, []);
  return (
    <main
      class={showsPointer ? 'game showcase' : 'game showcase still'}
      style={{ '--neon': cabinetArt.colours.neon }}
    >
      {gravity !== null && count === null && <GravityGauge gravity={gravity} />}
      {count === null ? (
        <div class="lower-third">
          <div>
            <h1 key={title}>{gravity === null ? title : 'Tune it live'}</h1>
            <p key={caption}>{caption}</p>
          </div>
          <div class="invitation" onMouseDown={keepFocus}>
            <p class="label">Expert bot · {score}</p>
            <button onClick={() => showcase.requestHandOver()}>
              <KeyHint host={host} inputs={MENU_INPUTS.confirm} /> Take over
            </button>
          </div>
        </div>
      ) : (
        <div class="get-ready" role="status">
          <p class="final-score" key={count}>
            {count}
          </p>
          <ControlsHelp host={host} isBrief />
        </div>
      )}
      <nav class="toolbar" aria-label="Showcase" onMouseDown={keepFocus}>
        {document.fullscreenEnabled && !document.fullscreenElement && (
          <button onClick={enterFullscreen}>
            <KeyHint host={host} inputs={host.bindings.of(COMMANDS.fullscreen)} /> Fullscreen
          </button>
        )}
        <MuteButton host={host} />
        <button onClick={() => location.assign('#/')}>
          <KeyHint host={host} inputs={MENU_INPUTS.back} /> Hall
        </button>
      </nav>
      <SoundHint host={host} />
    </main>
  );
}
