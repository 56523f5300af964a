import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../games/contract/game';
import { formatDate } from '../../platform/format';
import { useServices } from '../services';
import { TopTen } from './top-ten';

const DAILY = /^daily\/(\d{4}-\d\d-\d\d)$/;

/** A game's best runs in one of its daily challenges: the latest, or another that is chosen. */
export function DailyRecords({
  game,
  recorded,
}: {
  game: Game;
  recorded: ReadonlySet<string> | null;
}): VNode | null {
  const { save } = useServices();
  const [chosen, choose] = useState('');
  const lists = Object.keys(save.storage.data.scores[game.id] ?? {})
    .filter((each) => DAILY.test(each))
    .toSorted();
  const list = lists.includes(chosen) ? chosen : lists.at(-1);
  if (!list) return null;
  const dayOf = (name: string): string => formatDate(name.replace(DAILY, '$1'));
  const place = lists.indexOf(list);
  return (
    <>
      <TopTen
        game={game}
        list={list}
        title={`Daily challenge: ${dayOf(list)}`}
        entries={save.scores(game.id, list)}
        recorded={recorded}
      />
      {lists.length > 1 && (
        <div class="loadouts" role="group" aria-label="Other days">
          <button onClick={() => choose(lists.at(place - 1) ?? list)}>Earlier day</button>
          <button onClick={() => choose(lists[(place + 1) % lists.length] ?? list)}>
            Later day
          </button>
        </div>
      )}
    </>
  );
}
