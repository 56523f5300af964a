// The fire, sparks, rings, words and shake that answer each event. Pieces add their own debris.
// A shake moves every bright edge at once, so events that come in runs have none.
import type { Color } from 'three';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import type { EventType, InvadersEvent } from '../../rules/events';
import { HALF_WIDTH } from '../../rules/field';
import { PopUps } from '../effects/pop-ups';
import { hash } from '../voxels/sculpture';
import { FAMILY_INKS, INKS } from '../palette';
import { onPlane } from '../plane';
import type { PieceContext } from './context';
import { showWords } from './words';

/** Sizes are radii in metres, and sparks and chips are counts. */
interface Reaction {
  ink: Color;
  fireball?: number;
  flash?: number;
  ring?: number;
  sparks?: number;
  chips?: number;
  shake?: number;
}

const { friendly, danger, amber, fire, spark, ash, shield, white } = INKS;

const REACTIONS: Partial<Record<EventType, Reaction>> = {
  intercept: { ink: friendly, flash: 1.1, ring: 1.2, sparks: 14, fireball: 0.45 },
  chip: { ink: INKS.bunker, sparks: 4, chips: 14, flash: 0.8 },
  bomb: { ink: danger, flash: 0.8 },
  bounce: { ink: spark, ring: 0.9, sparks: 10 },
  sortie: { ink: white, ring: 1.8 },
  cityHit: { ink: ash, fireball: 1.3, chips: 26 },
  landing: { ink: fire, fireball: 2.6, ring: 5, shake: 0.008 },
  shipHit: { ink: friendly, fireball: 1.9, ring: 4.5, sparks: 40, shake: 0.008 },
  cleared: { ink: friendly, ring: 7, sparks: 24 },
  dent: { ink: amber, fireball: 0.55, sparks: 8, chips: 8 },
  deflect: { ink: white, flash: 0.6, sparks: 9 },
  charge: { ink: danger, ring: 5 },
  beam: { ink: danger, shake: 0.005 },
  supply: { ink: friendly, ring: 3, sparks: 10 },
  collect: { ink: amber, ring: 2, flash: 1.3, sparks: 16 },
  flagship: { ink: shield, ring: 6 },
  flagshipDown: { ink: amber, fireball: 3.4, ring: 11, shake: 0.008 },
  squad: { ink: shield, ring: 2.6 },
  smash: { ink: amber, ring: 3.2 },
  wreckShot: { ink: ash, fireball: 0.9, chips: 30 },
  crash: { ink: ash, fireball: 1.6, chips: 44 },
  bank: { ink: FAMILY_INKS.green, flash: 0.9, sparks: 10 },
  reflect: { ink: white, flash: 1, ring: 1.4, sparks: 10 },
  split: { ink: FAMILY_INKS.green, ring: 2.8, chips: 14 },
  launch: { ink: FAMILY_INKS.green, ring: 2.4 },
  aim: { ink: danger, ring: 1.6 },
  snipe: { ink: spark, flash: 1.6, sparks: 22 },
  chainUp: { ink: amber, ring: 3.6 },
  chainLost: { ink: ash, ring: 2.2 },
  capsule: { ink: white, ring: 2.4 },
  weapon: { ink: friendly, ring: 3.2, flash: 1.8, sparks: 26 },
  boss: { ink: danger, ring: 12 },
  partDown: { ink: amber, fireball: 3.3, ring: 7 },
  phase: { ink: danger, ring: 10 },
  bossDying: { ink: white, ring: 12 },
  bossBlast: { ink: ash, fireball: 1.7, chips: 10 },
  bossDown: { ink: amber, fireball: 5, sparks: 60, shake: 0.008 },
  offer: { ink: friendly, ring: 12 },
  upgrade: { ink: friendly, flash: 3, ring: 5, sparks: 40, chips: 70 },
};

const FAMILIES = Object.values(FAMILY_INKS);
/** A run's end has this many fireworks or fires, this many seconds apart. */
const FINALE = { count: 7, gap: 0.42 };

function react(
  { debris, explosions, rig }: PieceContext,
  { x, y }: InvadersEvent,
  time: number,
  reaction: Reaction,
): void {
  const { ink, fireball, flash, ring, sparks, chips, shake } = reaction;
  const at = onPlane(x, Math.max(y, 0.2));
  // What bursts on the roofs is thrown up.
  const lift = y < 1 ? 6 : 1;
  if (fireball) explosions.fireball(at, time, fireball);
  if (flash) explosions.flash(at, time, flash, ink);
  if (ring) explosions.ring(at, time, ring, ink, 0.3 + ring / 16);
  if (sparks)
    debris.burst(
      at,
      time,
      {
        matter: 'spark',
        count: sparks,
        speed: 10 + sparks / 3,
        size: 0.06,
        seconds: 0.35 + sparks / 90,
      },
      ink,
    );
  if (chips)
    debris.burst(
      at,
      time,
      { matter: 'solid', count: chips, speed: 6, size: 0.28, seconds: 3, radius: 0.4, lift },
      ink,
    );
  if (shake) rig.shake(shake, time);
}

function showFinale({ debris, explosions }: PieceContext, hasWon: boolean, time: number): void {
  for (let index = 0; index < FINALE.count; index++) {
    const x = (((index * 0.382 + 0.1) % 1) * 2 - 1) * (HALF_WIDTH - 2);
    const when = time + (index + 1) * FINALE.gap;
    if (!hasWon) {
      explosions.fireball(onPlane(x, 0.3), when, 1.8);
      continue;
    }
    const at = onPlane(x, 11 + 7 * hash(index), -3);
    const ink = itemAt(FAMILIES, index % FAMILIES.length);
    debris.burst(
      at,
      when,
      { matter: 'spark', count: 70, speed: 13, size: 0.11, seconds: 1.5 },
      ink,
    );
    explosions.flash(at, when, 2, ink, 0.8);
  }
}

export function* buildReactions(context: PieceContext): Work<void> {
  const popUps = new PopUps(context.builder, context.lettering);
  yield;
  context.builder.onEvent((event, time) => {
    const reaction = REACTIONS[event.type];
    if (reaction) react(context, event, time, reaction);
    if (event.type === 'won' || event.type === 'lost')
      showFinale(context, event.type === 'won', time);
    showWords(popUps, event, time);
  });
}
