// A player's level and gear, in a game that has unlocks.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { chime } from '../../audio/menu-sounds';
import { gearIn, levelOf, type Unlocks, type Tallies } from '../../games/contract/stats';
import type { Game } from '../../games/contract/game';
import { formatScore } from '../../platform/format';
import type { GameSession } from '../../session/game-session';
import { hasFocusIn, useCommands } from '../navigation/use-commands';
import { useServices } from '../services';
import { keepFocus } from './menu';

export function loadoutName({ stats }: Game, loadout: readonly string[] = []): string {
  return (
    gearIn(stats, loadout)
      .map(({ title }) => title)
      .join(', ') || 'Basic'
  );
}

export function LevelMeter({ unlocks, tallies }: { unlocks: Unlocks; tallies: Tallies }): VNode {
  const { level, earned, needed } = levelOf(unlocks, tallies);
  const next = unlocks.gear.find((gear) => gear.level === level + 1);
  return (
    <label class="meter level">
      <span class="label">
        {unlocks.rank} {level}
      </span>
      <progress max={needed} value={earned} />
      <small>
        {formatScore(needed - earned)} XP to {next?.title.toLowerCase() ?? `level ${level + 1}`}
      </small>
    </label>
  );
}

export function GearPicker({ session }: { session: GameSession }): VNode | null {
  const { save, speaker, navigator } = useServices();
  const group = useRef<HTMLDivElement>(null);
  const { left, right } = navigator.menu;
  useCommands(() => hasFocusIn(group.current) && { left, right });
  const toggle = (gear: string): void => {
    session.next.toggleGear(gear);
    session.demonstrate();
    chime(speaker);
  };
  const { id, stats } = session.loaded.game;
  const { unlocks } = stats;
  if (!unlocks) return null;
  const tallies = save.tallies(id);
  const { level } = levelOf(unlocks, tallies);
  return (
    <div class="gear" role="group" aria-label="Loadout" ref={group}>
      <LevelMeter unlocks={unlocks} tallies={tallies} />
      {unlocks.gear.map((gear) => {
        const isOn = session.options.loadout.includes(gear.id);
        const isLocked = gear.level > level;
        return (
          <button
            key={gear.id}
            title={gear.summary}
            aria-pressed={isOn}
            disabled={isLocked && !isOn}
            onMouseDown={keepFocus}
            onClick={() => toggle(gear.id)}
          >
            {gear.title} <small>{isLocked ? `Level ${gear.level}` : isOn ? 'On' : 'Off'}</small>
          </button>
        );
      })}
      <small class="summary">
        {gearIn(stats, session.options.loadout)
          .map(({ summary }) => summary)
          .join(' ')}
      </small>
    </div>
  );
}

/** On the results: the level as the run has left it, and whatever that unlocked. */
export function Promotion({ session }: { session: GameSession }): VNode | null {
  const { save } = useServices();
  const {
    id,
    stats: { unlocks },
  } = session.loaded.game;
  const { levelBefore } = session.ranking.newRecords;
  if (!unlocks || levelBefore === null) return null;
  const tallies = save.tallies(id);
  const { level } = levelOf(unlocks, tallies);
  const unlocked = unlocks.gear.filter((gear) => gear.level > levelBefore && gear.level <= level);
  return (
    <>
      <LevelMeter unlocks={unlocks} tallies={tallies} />
      {unlocked.map((gear) => (
        <p key={gear.id} class="badge record">
          Unlocked: {gear.title}
        </p>
      ))}
    </>
  );
}
