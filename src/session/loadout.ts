import { equipped, owned } from '../games/contract/stats';
import type { Game } from '../games/contract/game';
import type { Choice } from './links';
import type { Services } from './game-session';

/** The loadout of a visit's next run, kept in step with the save and the address. */
export class Gear {
  constructor(
    private readonly game: Game,
    private readonly choice: Choice,
    private readonly services: Pick<Services, 'save' | 'editLink'>,
  ) {}

  /** Whether a link has lent the player something that is not unlocked. */
  get isBorrowed(): boolean {
    const { loadout } = this.choice;
    return this.ownedOf(loadout).length < loadout.length;
  }

  toggle(id: string): void {
    const { game, choice } = this;
    this.fit(
      choice.loadout.includes(id)
        ? choice.loadout.filter((each) => each !== id)
        : equipped(game.career, choice.loadout, id),
    );
    this.services.save.setLoadout(game.id, this.ownedOf(choice.loadout));
  }

  /** Takes up the gear that the player last chose. */
  recall(): void {
    const loadout = this.ownedOf(this.services.save.loadout(this.game.id));
    if (loadout.length > 0) this.fit(loadout);
  }

  dropBorrowed(): void {
    this.fit(this.ownedOf(this.choice.loadout));
    if (this.choice.loadout.length === 0) this.recall();
  }

  private fit(loadout: readonly string[]): void {
    this.choice.loadout = loadout;
    this.services.editLink({ loadout: loadout.join() || null });
  }

  private ownedOf(loadout: readonly string[]): string[] {
    const { id, career } = this.game;
    return owned(career, this.services.save.tallies(id), loadout);
  }
}
