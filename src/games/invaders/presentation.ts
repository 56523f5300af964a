import type { Presentation } from '../contract/game';
import { isBurning } from './hud/battle';
import { campaignHud } from './hud/campaign';
import { classicHud } from './hud/classic';
import { ANTHEM, TENSION, WORLD_TUNES } from './music';
import { BOSS_IDS } from './rules/campaign/bosses';
import type { CampaignStage } from './rules/campaign/plan';
import type { CampaignState } from './rules/campaign/state';
import { ENDLESS_WORLD } from './rules/campaign/worlds';
import type { ClassicState } from './rules/classic/state';
import { isLastWave } from './rules/classic/waves';
import type { InvadersEvent } from './rules/events';
import type { Knob } from './rules/knobs';
import type { Battle } from './rules/state';
import { SHOWCASE } from './showcase';
import { soundOf } from './sounds';
import { InvadersView } from './view';

function tension(state: Battle, isLastFight: boolean): number {
  if (isLastFight) return TENSION.lastFight;
  return isBurning(state) ? TENSION.cityBurning : 0;
}

export const presentation: Presentation<ClassicState, InvadersEvent, Knob> = {
  soundtrack: (speaker, state) =>
    speaker.keepPlaying(ANTHEM, tension(state, state.flagship !== null && isLastWave(state))),
  sound: soundOf,
  hud: classicHud,
  guide: async () => (await import('./guide')).CLASSIC_GUIDE,
  showcase: SHOWCASE,
  view: (renderer) =>
    InvadersView.build(renderer, { rules: 'classic', world: 'harbour', bosses: [] }),
};

/** With no stage it is Endless's. */
export function presentationFor(
  stage: CampaignStage | null,
): Presentation<CampaignState, InvadersEvent, Knob> {
  const world = stage?.world ?? ENDLESS_WORLD;
  const bosses = BOSS_IDS.filter((id) => !stage || id === stage.boss);
  return {
    soundtrack: (speaker, state) =>
      speaker.keepPlaying(WORLD_TUNES[world], tension(state, state.boss !== null)),
    sound: soundOf,
    hud: campaignHud(stage),
    guide: async () => (await import('./guide'))[stage ? 'CAMPAIGN_GUIDE' : 'ENDLESS_GUIDE'],
    view: (renderer) =>
      InvadersView.build(renderer, { rules: stage ? 'campaign' : 'endless', world, bosses }),
  };
}

export const endlessPresentation = presentationFor(null);
