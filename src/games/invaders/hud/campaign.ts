import { formatScore } from '../../../platform/format';
import { itemAt } from '../../../sim/data';
import { ticks } from '../../../sim/time';
import type { Figure, Gauge, Hud } from '../../contract/hud';
import { healthOf } from '../rules/campaign/boss-damage';
import { BOSSES } from '../rules/campaign/bosses';
import { STREAK } from '../rules/campaign/capsules';
import { chainProgress, multiplierOf } from '../rules/campaign/chain';
import { bonusesOf, courseOf } from '../rules/campaign/course';
import { chosenPlace, OFFER_TICKS } from '../rules/campaign/offer';
import type { CampaignStage } from '../rules/campaign/plan';
import { LIVES } from '../rules/campaign/start';
import type { CampaignState } from '../rules/campaign/state';
import { levelOf, UPGRADES } from '../rules/campaign/upgrades';
import { WORLDS } from '../rules/campaign/worlds';
import type { Gun } from '../rules/state';
import { AMBER, COLOUR_CODES, FRIENDLY } from '../view/palette';
import { accuracyFigure, cityGauge, defeatOf, peopleFigure } from './battle';

/** Paler than a bomb's red, to be read against a sunset. */
const BOSS_COLOUR = '#ff9aa4';
const NO_COLOUR = '#e0ecff';
const FADING_TICKS = ticks(1);
const WEAPON_NAMES: Partial<Record<Gun, string>> = {
  spread: 'Spread',
  ricochet: 'Ricochet',
  piercing: 'Piercing',
  rapid: 'Rapid fire',
};

function figures(state: CampaignState, waves: number | null): Figure[] {
  const number = Math.max(1, state.wave);
  const wave = { label: 'Wave', value: waves ? `${number}/${waves}` : String(number) };
  const people = peopleFigure(state);
  if (!state.outcome) {
    const multiplier = multiplierOf(state);
    const isUrgent = multiplier > 1 && state.chain.left < FADING_TICKS;
    return [wave, { label: 'Chain', value: `×${multiplier}`, isUrgent }, people];
  }
  const { people: saved, lives } = bonusesOf(state);
  return [
    state.outcome === 'won' ? { label: 'Bonus', value: `+${formatScore(saved + lives)}` } : wave,
    people,
    { label: 'Best chain', value: `×${state.chain.best}` },
    { label: 'Smashed', value: String(state.smashes) },
    accuracyFigure(state),
  ];
}

/** The weapon in use, or else how near the next is. */
function weaponGauge({ weapon, capsules: [capsule], streak }: CampaignState): Gauge {
  if (weapon) {
    const label = WEAPON_NAMES[weapon.gun] ?? weapon.gun;
    return { label, share: weapon.left / weapon.ticks, colour: FRIENDLY };
  }
  if (capsule) return { label: 'Catch the weapon', share: 1, colour: COLOUR_CODES[capsule.colour] };
  const { colour, count } = streak;
  if (count === 0) return { label: `${STREAK} of a colour`, share: 0, colour: NO_COLOUR };
  const label = `${count} of ${STREAK} ${colour}`;
  return { label, share: count / STREAK, colour: COLOUR_CODES[colour] };
}

function gauges(state: CampaignState, city: string): Gauge[] {
  const { boss, offer } = state;
  const all = [
    cityGauge(state, city),
    { label: 'Chain', share: chainProgress(state), colour: AMBER },
    offer
      ? { label: 'Time to choose', share: 1 - offer.age / OFFER_TICKS.most, colour: FRIENDLY }
      : weaponGauge(state),
  ];
  if (boss)
    all.push({ label: BOSSES[boss.design].name, share: healthOf(boss), colour: BOSS_COLOUR });
  return all;
}

function banner(
  state: CampaignState,
  stage: CampaignStage | null,
  waves: number | null,
): Hud['banner'] {
  const { boss, offer, pause, wave } = state;
  if (offer) {
    const id = itemAt(offer.upgrades, chosenPlace(state));
    const level = levelOf(state, id);
    const { name, text, most } = UPGRADES[id];
    return { title: most && level > 0 ? `${name} ${level + 1}` : name, detail: text, place: 'top' };
  }
  if (boss) {
    const { name, phases } = BOSSES[boss.design];
    const detail = itemAt(phases, boss.phase).hint;
    if (boss.stance === 'arriving') return { title: name, detail, place: 'middle' };
    return boss.stance === 'reeling'
      ? { title: `Phase ${boss.phase + 1}`, detail, place: 'low' }
      : undefined;
  }
  if (pause === 0 || wave === waves) return undefined;
  if (stage && wave === 0) {
    const detail = `Save ${formatScore(stage.people)} people for silver`;
    return { title: stage.name, detail, place: 'middle' };
  }
  if (stage?.boss && wave === stage.waves.length)
    return { title: 'Warning', detail: 'Something large is coming', place: 'middle' };
  const isLast = wave + 1 === waves;
  return { title: `Wave ${wave + 1}`, detail: isLast ? 'The last one' : '', place: 'middle' };
}

function prompt({ offer }: CampaignState): Hud['prompt'] {
  if (!offer) return undefined;
  if (!offer.isOpen) {
    const text = 'Let go of fire to choose';
    return offer.age > OFFER_TICKS.quiet ? { action: '', text, byTouch: text } : undefined;
  }
  const byTouch = 'Move under one, and tap Fire';
  return { action: 'fire', text: 'takes the one above you', byTouch };
}

/** With no stage it is Endless's. */
export function campaignHud(stage: CampaignStage | null): (state: CampaignState) => Hud {
  const waves = stage && courseOf(stage).waves;
  const city = stage ? WORLDS[stage.world].name : 'City';
  return (state) => {
    const { lives, ships, outcome } = state;
    const total = (ships.length > 1 ? LIVES.together : LIVES.alone) + levelOf(state, 'life');
    return {
      figures: figures(state, waves),
      lives: { label: 'Lives', left: lives, total },
      timers: gauges(state, city),
      objective:
        stage && state.wave <= 1 ? { title: 'This stage', text: stage.summary } : undefined,
      banner: outcome ? undefined : banner(state, stage, waves),
      prompt: prompt(state),
      verdict: outcome === 'won' ? `${city} saved` : defeatOf(state),
    };
  };
}
