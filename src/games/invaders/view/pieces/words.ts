// The scores and words that rise from events.
import { Color } from 'three';
import { formatScore } from '../../../../platform/format';
import { itemAt } from '../../../../sim/data';
import { BONUSES } from '../../rules/campaign/chain';
import type { InvadersEvent } from '../../rules/events';
import { SHIP } from '../../rules/field';
import { GUNS } from '../../rules/guns';
import type { PopUps } from '../effects/pop-ups';
import { INKS } from '../palette';

const BONUS_WORDS: Readonly<Record<(typeof BONUSES)[number], string>> = {
  diver: 'DIVER ×2',
  bank: 'BANK ×2',
  colours: '4 OF A COLOUR',
  squad: 'WHOLE SQUAD',
};
const PALE = new Color('#e0ecff');
const GOLD = new Color('#ffd040');
const CYAN = new Color('#60dcff');
const SIZES = { tiny: 0.62, small: 0.8, word: 0.88, chain: 1.3, large: 1.7, perLink: 0.13 };
/** Words about a ship start this far above its middle. */
const OVER_SHIP = 1.5;

/** What it says, its size and its colour. */
type Words = readonly [string, number, Color];

function wordsFor({ type, index, amount, points }: InvadersEvent): Words {
  const score = points > 0 ? `+${formatScore(points)}` : '';
  switch (type) {
    case 'smash':
      return [amount > 1 ? `SMASH ${score}` : score, SIZES.small + SIZES.perLink * amount, GOLD];
    case 'bonus':
      return [`${BONUS_WORDS[itemAt(BONUSES, index)]} ${score}`.trim(), SIZES.word, CYAN];
    case 'chainUp':
      return [`CHAIN ×${amount}`, SIZES.chain, CYAN];
    case 'chainDown':
      return [`DOWN TO ×${amount}`, SIZES.word, INKS.ash];
    case 'chainLost':
      return ['CHAIN LOST', SIZES.small, INKS.ash];
    case 'weapon':
      return [itemAt(GUNS, index).toUpperCase(), SIZES.word, CYAN];
    case 'collect':
      return [`+${amount} AMMO`, SIZES.small, GOLD];
    case 'partDown':
    case 'bossDown':
    case 'flagshipDown':
      return [score, SIZES.large, PALE];
    case 'bounce':
    case 'wreckShot':
      return [score, SIZES.tiny, GOLD];
    default:
      return [score, SIZES.small, PALE];
  }
}

export function showWords(popUps: PopUps, event: InvadersEvent, time: number): void {
  const [words, size, colour] = wordsFor(event);
  if (words)
    popUps.add(
      words,
      { x: event.x, y: Math.max(event.y + size, SHIP.y + OVER_SHIP) },
      time,
      size,
      colour,
    );
}
