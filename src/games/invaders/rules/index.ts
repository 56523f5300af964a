export { endlessRules, rulesFor } from './campaign';
export { rules } from './classic';
