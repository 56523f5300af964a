export { ASTRO as BOARDWALK } from '../astro';
