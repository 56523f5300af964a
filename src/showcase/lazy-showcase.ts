// All of the showcase that is fetched when it is first opened.
export { loadWarm } from './load-games';
export { showcaseScreen } from './screen';
export { Showcase } from './showcase';
