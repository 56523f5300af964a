export { ASTRO as FOUNDRY } from '../astro';
