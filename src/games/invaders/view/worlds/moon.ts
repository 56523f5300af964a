export { PLAIN as MOON } from './plain';
