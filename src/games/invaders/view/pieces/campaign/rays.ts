import type { Work } from '../../../../../platform/pacing';
import type { CampaignState } from '../../../rules/campaign/state';
import type { PieceContext } from '../context';
import { drawRay } from '../ray-effects';

export function* buildRays(context: PieceContext): Work<void> {
  yield context.builder.animateFor<CampaignState>(({ state }) => {
    if (state.outcome) return;
    for (const ray of state.rays) {
      const { age, warning, burn, toX, halfWidth } = ray;
      if (age < warning) drawRay(context, 'WARNING', ray, toX, halfWidth, age / warning);
      else
        drawRay(
          context,
          ray.style === 'lightning' ? 'LIGHTNING' : 'BEAM',
          ray,
          toX,
          halfWidth,
          (age - warning) / burn,
        );
    }
  });
}
