// Endless's three upgrades. The one over the ship comes forward, lit, with a line down to the ship.
import { MathUtils, Vector3 } from 'three';
import type { Work } from '../../../../../platform/pacing';
import { itemAt } from '../../../../../sim/data';
import { ticks } from '../../../../../sim/time';
import { chosenPlace, OFFER, offerX } from '../../../rules/campaign/offer';
import type { CampaignState } from '../../../rules/campaign/state';
import { UPGRADE_IDS, UPGRADES, type UpgradeId } from '../../../rules/campaign/upgrades';
import { sculptIcon, sculptPod } from '../../models/upgrades';
import { INKS } from '../../palette';
import { onPlane, placeOf } from '../../plane';
import { VoxelModel } from '../../voxels/model';
import type { PieceContext } from '../context';

const ARRIVAL_TICKS = ticks(0.6);
/** Per second. */
const HIGHLIGHTING = 12;

export function* buildOffer({ builder, glows, lettering }: PieceContext): Work<void> {
  const pod = yield* VoxelModel.build(builder, sculptPod(), { capacity: 3, hidden: ['-z'] });
  const cards = new Map<UpgradeId, { icon: VoxelModel; name: string }>();
  for (const id of UPGRADE_IDS) {
    const icon = yield* VoxelModel.build(builder, sculptIcon(id), { hidden: ['-z'] });
    cards.set(id, { icon, name: UPGRADES[id].name.toUpperCase() });
  }
  const highlights = new Float32Array(3);
  const [at, tail] = [new Vector3(), new Vector3()];
  builder.animateFor<CampaignState>(({ state, frame, time }) => {
    const { offer } = state;
    if (!offer) return;
    const arrival = MathUtils.smoothstep(offer.age, 0, ARRIVAL_TICKS);
    for (let place = 0; place < offer.upgrades.length; place++) {
      const card = cards.get(itemAt(offer.upgrades, place));
      if (!card) continue;
      const { icon, name } = card;
      const isChosen = place === chosenPlace(state);
      const lit = (highlights[place] = MathUtils.damp(
        itemAt(highlights, place),
        Number(isChosen),
        HIGHLIGHTING,
        builder.elapsed,
      ));
      onPlane(offerX(place), OFFER.y + 0.15 * Math.sin(2 * time + place), 0, at);
      for (const model of [pod, icon]) {
        model.position.copy(at);
        model.rotation.set(0.15, 0.16 - 0.2 * (place - 1) + 0.25 * lit * Math.sin(2 * time), 0);
        model.scale.setScalar(arrival * (0.88 + 0.24 * lit));
        model.brightness = 0.55 + 0.45 * lit;
      }
      pod.tint.lerpColors(INKS.engine, INKS.amber, lit);
      pod.put();
      icon.put();
      glows.soft(at, 4.5, INKS.amber, 0.1 * lit * arrival);
      at.y -= 3.1;
      lettering.write(name, at, 0.9 + 0.12 * lit, isChosen ? INKS.spark : INKS.white, arrival);
      if (isChosen)
        glows.streak(
          placeOf(frame, state.ships[0], tail).add(onPlane(0, 1.3)),
          at.sub(tail),
          0.2,
          INKS.amber,
          1.2 * arrival,
        );
    }
  });
}
