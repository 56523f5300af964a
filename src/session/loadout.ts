import { equipped, owned } from '../games/contract/stats';
import type { Game } from '../games/contract/game';
import type { RunOptions } from './links';
import type { Services } from './game-session';

/** The loadout of a session's next run, kept in step with the save and the address. */
export class LoadoutChoice {
  constructor(
    private readonly game: Game,
    private readonly options: RunOptions,
    private readonly services: Pick<Services, 'save' | 'editLink'>,
  ) {}

  /** Whether a link has lent the player something that is not unlocked. */
  get isBorrowed(): boolean {
    const { loadout } = this.options;
    return this.ownedOf(loadout).length < loadout.length;
  }

  toggle(id: string): void {
    const { game, options } = this;
    this.fit(
      options.loadout.includes(id)
        ? options.loadout.filter((each) => each !== id)
        : equipped(game.stats, options.loadout, id),
    );
    this.services.save.setLoadout(game.id, this.ownedOf(options.loadout));
  }

  /** Takes up the gear that the player last chose. */
  recall(): void {
    const loadout = this.ownedOf(this.services.save.loadout(this.game.id));
    if (loadout.length > 0) this.fit(loadout);
  }

  dropBorrowed(): void {
    this.fit(this.ownedOf(this.options.loadout));
    if (this.options.loadout.length === 0) this.recall();
  }

  private fit(loadout: readonly string[]): void {
    this.options.loadout = loadout;
    this.services.editLink({ loadout: loadout.join() || null });
  }

  private ownedOf(loadout: readonly string[]): string[] {
    const { id, stats } = this.game;
    return owned(stats, this.services.save.tallies(id), loadout);
  }
}
