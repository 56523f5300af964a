// All of the showcase that is fetched when it is first opened.
import '../ui/styles/showcase.css';

export { loadWarm, otherStages } from './load-games';
export { showcaseScreen } from './screen';
export { Showcase } from './showcase';
