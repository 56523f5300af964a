// All of the hall that a link straight to a game does not fetch.
export { Hall } from './hall';
export { hallScreen } from './screen';
export { HallView } from './view';
