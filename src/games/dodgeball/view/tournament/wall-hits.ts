import vertexShader from '../../../../../shaders/games/dodgeball/wall-hit.vert?raw';
import { Instances } from '../../../../render/modelling/instances';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/tournament/court';
import type { MatchEvent } from '../../rules/tournament/events';
import type { Venue } from '../../rules/tournament/plan';
import type { MatchBuilder } from './builder';
import { paneMaterial } from './enclosure';

const MOST_HITS = 6;
const SECONDS = 0.7;
/** Just inside the boards. */
const INSET = 0.03;

/** Lights a wall where a ball strikes it, at any height, and the unseen near wall too. */
export class WallHits {
  private readonly patches: Instances;
  private readonly hits: { event: MatchEvent; time: number }[] = [];

  constructor(builder: MatchBuilder, venue: Venue) {
    const material = paneMaterial(builder, venue);
    material.vertexShader = vertexShader;
    material.defines.IS_HIT = true;
    this.patches = new Instances(MOST_HITS, ['place', 'hit'], material);
    builder.scene.add(this.patches.mesh);
  }

  react(event: MatchEvent, time: number): void {
    if (event.type === 'wall' && this.hits.push({ event, time }) > MOST_HITS) this.hits.shift();
  }

  draw(now: number): void {
    for (const { event, time } of this.hits) {
      const { x, y, z, strength } = event;
      const spread = Math.max(0, now - time) / SECONDS;
      if (spread >= 1) continue;
      if (HALF_WIDTH - Math.abs(x) < HALF_HEIGHT - Math.abs(y))
        this.patches.put(Math.sign(x) * (HALF_WIDTH - INSET), y, z, 1);
      else this.patches.put(x, Math.sign(y) * (HALF_HEIGHT - INSET), z, 0);
      this.patches.put(spread, strength, 0, 0);
    }
    this.patches.commit();
  }

  reset(): void {
    this.hits.length = 0;
  }
}
