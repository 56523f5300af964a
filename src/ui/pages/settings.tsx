import type { ComponentChildren, VNode } from 'preact';
import type { Host } from '../../app/host';
import { formatPercent } from '../../platform/format';
import { SLOWEST } from '../../save/preferences';
import { GRAPHICS_KNOBS, MOTIONS, QUALITY_CHOICES } from '../../render/graphics-settings';
import { BindingsEditor } from './bindings-editor';
import { Menu } from '../widgets/parts';
import { SaveManager } from './save-manager';

interface Props {
  host: Host;
  /** The link of the page that the player came from, and what to call it. */
  back: { link: string; title: string };
}

export function SettingsPage({ host, back }: Props): VNode {
  const { preferences, graphics, save } = host;
  const volume = (name: 'music' | 'effects', label: string): VNode => (
    <Slider label={label} value={preferences[name]} set={(value) => host.prefer(name, value)} />
  );
  return (
    <main class="page stats-page settings-page">
      <header>
        <h1>Settings</h1>
        <p>They are remembered in this browser.</p>
        <Menu>
          <a href={back.link}>Back to {back.title}</a>
        </Menu>
      </header>
      <div class="cards">
        <Card title="Sound">
          {volume('music', 'Music')}
          {volume('effects', 'Effects')}
          <Switch label="Mute" isOn={save.muted} set={() => host.toggleMute()} />
        </Card>
        <Card title="Picture">
          <RunOptions
            label="Quality"
            value={graphics.quality}
            choices={QUALITY_CHOICES}
            set={(value) => host.setGraphics('quality', value)}
          />
          <RunOptions
            label="Motion"
            value={graphics.motion}
            choices={MOTIONS}
            set={(value) => host.setGraphics('motion', value)}
          />
          <Slider
            label="Shake"
            value={graphics.shake}
            max={GRAPHICS_KNOBS.shake.max}
            set={(value) => host.setGraphics('shake', value)}
          />
          {document.fullscreenEnabled && (
            <Switch
              label="Fullscreen"
              isOn={preferences.fullscreen}
              set={(isOn) => host.prefer('fullscreen', isOn)}
            />
          )}
        </Card>
        <Card title="Play">
          <Slider
            label="Game speed"
            value={preferences.speed}
            min={SLOWEST}
            set={(value) => host.prefer('speed', value)}
          />
          <p class="aside">A run below 100% is unranked.</p>
          <Switch
            label="Rumble"
            isOn={preferences.rumble}
            set={(isOn) => host.prefer('rumble', isOn)}
          />
        </Card>
        <BindingsEditor host={host} />
        <SaveManager host={host} />
      </div>
    </main>
  );
}

function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface SliderProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  set(value: number): void;
}

function Slider({ label, value, min = 0, max = 1, set }: SliderProps): VNode {
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="range"
        min={100 * min}
        max={100 * max}
        step={5}
        value={Math.round(100 * value)}
        aria-valuetext={formatPercent(value)}
        onInput={({ currentTarget }) => set(currentTarget.valueAsNumber / 100)}
      />
      <span class="reading" aria-hidden="true">
        {formatPercent(value)}
      </span>
    </label>
  );
}

function Switch({
  label,
  isOn,
  set,
}: {
  label: string;
  isOn: boolean;
  set(isOn: boolean): void;
}): VNode {
  return (
    <label class="setting">
      <span>{label}</span>
      <input type="checkbox" checked={isOn} onChange={() => set(!isOn)} />
      <span class="reading" aria-hidden="true">
        {isOn ? 'On' : 'Off'}
      </span>
    </label>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  /** By title. */
  choices: Readonly<Record<string, Value>>;
  set(value: Value): void;
}

function RunOptions<Value extends string>({
  label,
  value,
  choices,
  set,
}: ChoiceProps<Value>): VNode {
  return (
    <label class="setting">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => set(currentTarget.value as Value)}>
        {Object.entries(choices).map(([title, each]) => (
          <option key={each} value={each}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
