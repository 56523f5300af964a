import type { Moment as AnyMoment } from '../../../../render/moment';
import type { EventType } from '../../rules/rush/events';
import type { Knob } from '../../rules/rush/knobs';
import type { RushState } from '../../rules/rush/state';
import { PieceEffects } from '../piece-effects';
import type { SceneBuilder } from '../scene-builder';
import { Glints } from './glints';
import { GlowMap } from './glow-map';
import { Lettering, paintGlyphs } from './lettering';
import { Marks } from './marks';

export type Moment = AnyMoment<RushState, EventType, Knob>;
export type Builder = SceneBuilder<Moment>;

/** What the pieces share, each in one draw. They are filled afresh in every frame. */
export class Layers {
  readonly glyphs = paintGlyphs();
  readonly glows: GlowMap;
  readonly marks: Marks;
  readonly glints: Glints;
  readonly letters: Lettering;
  readonly pieceEffects: PieceEffects;

  constructor(builder: Builder) {
    this.glows = new GlowMap(builder);
    this.marks = new Marks(builder);
    this.glints = new Glints(builder);
    this.letters = new Lettering(builder, this.glyphs);
    this.pieceEffects = new PieceEffects(builder);
    builder.scene.add(this.marks.mesh, this.glints.mesh, this.letters.mesh);
  }

  commit(): void {
    this.glows.commit();
    this.marks.commit();
    this.glints.commit();
    this.letters.commit();
    this.pieceEffects.commit();
  }
}
