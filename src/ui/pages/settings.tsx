import type { ComponentChildren, VNode } from 'preact';
import { chime, MENU_SOUNDS } from '../../audio/menu-sounds';
import { enterFullscreen, leaveFullscreen } from '../../platform/display';
import { formatPercent } from '../../platform/format';
import { SLOWEST, type Preferences } from '../../save/preferences';
import {
  GRAPHICS_KNOBS,
  MOTIONS,
  QUALITY_CHOICES,
  type GraphicsSettings,
} from '../../render/graphics-settings';
import { BindingsEditor } from './bindings-editor';
import { useServices } from '../services';
import { Menu } from '../widgets/menu';
import { SaveManager } from './save-manager';

interface Props {
  /** The link of the page that the player came from, and what to call it. */
  back: { link: string; title: string };
}

export function SettingsPage({ back }: Props): VNode {
  const { save, settings, speaker, gamepads, touch } = useServices();
  const [preferences, graphics] = [settings.preferences.value, settings.graphics.value];

  /** Each change answers with a sample of what it does. */
  function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
    save.setPreference(name, value);
    if (name === 'fullscreen') void (value ? enterFullscreen() : leaveFullscreen());
    if (name === 'rumble' && value) for (const device of [gamepads, touch]) device.shake(1);
    if (name === 'music') speaker.playAsMusic(MENU_SOUNDS.start);
    else chime(speaker);
  }

  function setGraphics(changes: Partial<GraphicsSettings>): void {
    settings.setGraphics(changes);
    chime(speaker);
  }

  const volume = (name: 'music' | 'effects', label: string): VNode => (
    <Slider label={label} value={preferences[name]} set={(value) => prefer(name, value)} />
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
          <Switch label="Mute" isOn={save.muted} set={() => settings.toggleMute()} />
        </Card>
        <Card title="Picture">
          <Choice
            label="Quality"
            value={graphics.quality}
            choices={QUALITY_CHOICES}
            set={(quality) => setGraphics({ quality })}
          />
          <Choice
            label="Motion"
            value={graphics.motion}
            choices={MOTIONS}
            set={(motion) => setGraphics({ motion })}
          />
          <Slider
            label="Shake"
            value={graphics.shake}
            max={GRAPHICS_KNOBS.shake.max}
            set={(shake) => setGraphics({ shake })}
          />
          {document.fullscreenEnabled && (
            <Switch
              label="Fullscreen"
              isOn={preferences.fullscreen}
              set={(isOn) => prefer('fullscreen', isOn)}
            />
          )}
        </Card>
        <Card title="Play">
          <Slider
            label="Game speed"
            value={preferences.speed}
            min={SLOWEST}
            set={(value) => prefer('speed', value)}
          />
          <p class="aside">A run below 100% is unranked.</p>
          <Switch label="Rumble" isOn={preferences.rumble} set={(isOn) => prefer('rumble', isOn)} />
          <p class="aside">Vibrates a gamepad, or a phone whose browser allows it.</p>
        </Card>
        <BindingsEditor />
        <SaveManager />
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

function Choice<Value extends string>({ label, value, choices, set }: ChoiceProps<Value>): VNode {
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
