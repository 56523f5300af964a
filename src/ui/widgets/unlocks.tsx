// A player's level and gear, in a game that has an armoury.
import type { VNode } from 'preact';
import { gearIn, standingIn, type Armoury, type Tallies } from '../../games/contract/stats';
import type { Game } from '../../games/contract/game';
import { formatScore } from '../../platform/format';
import type { ScreenProps } from './parts';

export function loadoutName({ career }: Game, loadout: readonly string[] = []): string {
  return (
    gearIn(career, loadout)
      .map(({ title }) => title)
      .join(', ') || 'Basic'
  );
}

export function LevelMeter({ armoury, tallies }: { armoury: Armoury; tallies: Tallies }): VNode {
  const { level, earned, needed } = standingIn(armoury, tallies);
  const next = armoury.gear.find((gear) => gear.level === level + 1);
  return (
    <label class="meter level">
      <span class="label">
        {armoury.rank} {level}
      </span>
      <progress max={needed} value={earned} />
      <small>
        {formatScore(needed - earned)} XP to {next?.title.toLowerCase() ?? `level ${level + 1}`}
      </small>
    </label>
  );
}

export function GearPicker({ host, visit }: ScreenProps): VNode | null {
  const { id, career } = visit.machine.game;
  const { armoury } = career;
  if (!armoury) return null;
  const tallies = host.save.tallies(id);
  const { level } = standingIn(armoury, tallies);
  return (
    <div class="gear" role="group" aria-label="Loadout">
      <LevelMeter armoury={armoury} tallies={tallies} />
      {armoury.gear.map((gear) => {
        const isOn = visit.choice.loadout.includes(gear.id);
        const isLocked = gear.level > level;
        return (
          <button
            key={gear.id}
            title={gear.summary}
            aria-pressed={isOn}
            disabled={isLocked && !isOn}
            // A click leaves the focus on Play, so that Enter still starts the game.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => visit.toggleGear(gear.id)}
          >
            {gear.title} <small>{isLocked ? `Level ${gear.level}` : isOn ? 'On' : 'Off'}</small>
          </button>
        );
      })}
      <small class="summary">
        {gearIn(career, visit.choice.loadout)
          .map(({ summary }) => summary)
          .join(' ')}
      </small>
    </div>
  );
}

/** On the results: the level as the run has left it, and whatever that unlocked. */
export function Promotion({ host, visit }: ScreenProps): VNode | null {
  const {
    id,
    career: { armoury },
  } = visit.machine.game;
  const { levelBefore } = visit.honours;
  if (!armoury || levelBefore === null) return null;
  const tallies = host.save.tallies(id);
  const { level } = standingIn(armoury, tallies);
  const unlocked = armoury.gear.filter((gear) => gear.level > levelBefore && gear.level <= level);
  return (
    <>
      <LevelMeter armoury={armoury} tallies={tallies} />
      {unlocked.map((gear) => (
        <p key={gear.id} class="badge record">
          Unlocked: {gear.title}
        </p>
      ))}
    </>
  );
}
