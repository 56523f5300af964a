import { Mesh, MeshBasicMaterial, PlaneGeometry, Scene, SphereGeometry, Vector3 } from 'three';
import type { Work } from '../../../src/platform/pacing';
import { CameraRig, createFraming, titleRegion } from '../../../src/render/camera/camera-rig';
import { GameView } from '../../../src/render/game-view';
import type { Renderer } from '../../../src/render/renderer';
import type { Frame } from '../../../src/render/view';
import type { DotEvent, DotState } from '../rules';

export class DotView extends GameView<DotState, DotEvent, 'gravity'> {
  readonly field = { x: 0, y: 0, z: 0, scale: 1 };
  readonly blended = [] as const;
  private readonly dot = new Mesh(
    new SphereGeometry(0.3),
    new MeshBasicMaterial({ color: 'cyan' }),
  );
  private readonly coin = new Mesh(
    new SphereGeometry(0.2),
    new MeshBasicMaterial({ color: 'gold' }),
  );
  private readonly framing = createFraming({
    position: new Vector3(8, -4, 20),
    target: new Vector3(8, 4.5, 0),
    subject: [new Vector3(0, 0, 0), new Vector3(16, 0, 0), new Vector3(8, 9, 0)],
  });

  static *build(renderer: Renderer): Work<DotView> {
    yield;
    return new DotView(renderer);
  }

  private constructor(renderer: Renderer) {
    super(renderer, { scene: new Scene() }, new CameraRig(1, 100));
    const floor = new Mesh(new PlaneGeometry(16, 9), new MeshBasicMaterial({ color: '#224' }));
    floor.position.set(8, 4.5, -0.3);
    this.scene.add(floor, this.dot, this.coin);
  }

  protected updateScene({ now, time, titleShare }: Frame<DotState, 'gravity'>): void {
    this.dot.position.set(now.dot.x, now.dot.y, 0);
    this.coin.position.set(now.coin.x, now.coin.y, 0);
    const { aspect } = this.renderer;
    // Behind the title, the field makes room for the menu.
    const title = { ...this.framing, region: titleRegion(aspect) };
    this.rig.frame(this.framing, title, titleShare, aspect, time);
  }

  react(): void {}
}
