// What the forms call each field of a table's file. One that is not here goes by its own name.
import type { Path } from '../model/source';

/** By a field's name, or by `owner.name` where that depends on whose it is. A bar comes before the unit. */
const LABELS: Readonly<Record<string, string>> = {
  id: 'Id',
  x: 'Across|mm',
  y: 'Up|mm',
  radius: 'Radius|mm',
  length: 'Length|mm',
  width: 'Mouth width|mm',
  size: 'Size|mm',
  lift: 'Kicks it up|mm',
  angle: 'Angle|°',
  'saucer.angle': 'Kick angle|°',
  rest: 'Angle at rest|°',
  swing: 'Swing|°',
  slope: 'Slope|°',
  speed: 'Kick speed|m/s',
  seconds: 'Time|s',
  saveSeconds: 'Ball save|s',
  score: 'Points',
  feeds: 'Kicks to flipper',
  button: 'Worked by',
  when: 'Runs on light',
  status: 'Or shows',
  'toy.shows': 'Set off by',
  'ramp.label': 'Sign',
  of: 'Made of',
  'lights.of': 'Collected by',
  litBy: 'Lit by',
  during: 'Lit during',
  uses: 'Goes out after|uses',
  rotates: 'Flippers move its lamps',
  pointer: 'Arrow at|mm',
  brief: 'In the guide',
  call: 'On the display',
  goal: 'How many',
  'rules.goal': 'One ball is won at|points',
  rise: 'More for each',
  fallPerSecond: 'Less each second',
  startAt: 'Started at',
  'missions.score': 'Points for finishing',
  'missions.list': 'Mission',
  extraBallAfter: 'Extra ball after|missions',
  wizard: 'Finale',
  lock: 'Lock and multiball',
  saucer: 'Locks balls in',
  stacks: 'Also during a mission',
  jackpots: 'Jackpots before the super',
  superJackpot: 'Super jackpot',
  'multiball.shots': 'Jackpot shots',
  'wizard.shots': 'Jackpot shots',
  'rules.shots': 'Named shots',
  skillShot: 'Skill shot',
  pulls: 'Plunger hints|0 to 1',
  base: 'At least',
  'bonus.items': 'Line',
  each: 'Points for each',
  most: 'At most',
  'one-ball': 'One ball medals',
  'three-ball': 'Three balls medals',
  missions: 'Missions',
};

/** What one item of a list of rules is called. */
export const NOUNS: Readonly<Record<string, string>> = {
  shots: 'shot',
  groups: 'group',
  sequences: 'sequence',
  counters: 'counter',
  lights: 'light',
  'missions.list': 'mission',
  'bonus.items': 'line',
  missions: 'missions',
  'missions.wizard': 'finale',
  lock: 'multiball',
  skillShot: 'skill shot',
  combos: 'combos',
  'medals.one-ball': 'One ball medals',
  'medals.three-ball': 'Three balls medals',
};

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

function entryOf(path: Path): string[] {
  const names = path.filter((key) => !/^\d+$/.test(String(key)));
  const name = String(names.at(-1));
  return (LABELS[names.slice(-2).join('.')] ?? LABELS[name] ?? capitalised(name)).split('|');
}

export function labelOf(path: Path): string {
  return entryOf(path)[0] ?? '';
}

export function unitOf(path: Path): string | undefined {
  return entryOf(path)[1];
}
