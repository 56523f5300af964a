import { Color } from 'three';
import type { Match } from '../../rules/tournament/plan';
import { addBeam, beamShape } from '../walls';
import type { MatchBuilder } from './builder';
import { teamsOf } from './teams';

/** For a champion: beams in the teams' colours that sweep slowly up from behind the far wall. */
export function addSpotlights(builder: MatchBuilder, match: Match): void {
  for (const { sign, light } of teamsOf(match)) {
    for (const x of [5.2, 9.4]) {
      const beam = addBeam(builder, beamShape(1.5, 13), new Color(light).multiplyScalar(0.45));
      beam.position.set(sign * x, 6.1, 0.9);
      builder.lighting.glare(beam.position, 1.4, { colour: light, radius: 1.3, strength: 2.5 });
      builder.animate(({ time }) => {
        beam.rotation.y = Math.PI + sign * 0.42 * Math.sin(time * 0.5 + x);
      });
    }
  }
}
