import { addIsland, type Section } from './gui';

export const experimentsSection: Section = (gui) =>
  addIsland(
    gui,
    <p class="note to-experiments">
      Puzzles to solve with these knobs: <a href="#/experiments">Experiments</a>
    </p>,
  );
