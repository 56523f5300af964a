// All of the hall that a link straight to a game does not fetch.
import '../ui/styles/hall.css';

export { Hall } from './hall';
export { hallScreen } from './screen';
export { HallView } from './view';
