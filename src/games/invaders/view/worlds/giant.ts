export { PLAIN as GIANT } from './plain';
