export { PLAIN as HARBOUR } from './plain';
