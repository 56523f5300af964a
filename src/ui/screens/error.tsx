import { isWindowed } from '../../platform/display';
import type { Screen } from '../screen';
import type { Services } from '../services';
import { Menu } from '../widgets/menu';

export interface Failure {
  title: string;
  advice: string;
  /** Whether the hall may still work. */
  sparesHall?: boolean;
}

export function errorScreen({ navigator }: Services, failure: Failure): Screen {
  return {
    name: 'error',
    failure: failure.title,
    commands: () => navigator.menu,
    mayReload: isWindowed,
    render: () => (
      <main class="page">
        <div class="panel" role="alert">
          <h1>{failure.title}</h1>
          <p class="body" tabIndex={0} data-scrolls>
            {failure.advice}
          </p>
          <Menu>
            <button onClick={() => location.reload()}>Try again</button>
            {failure.sparesHall && <a href="#/">Hall</a>}
          </Menu>
        </div>
      </main>
    ),
  };
}
