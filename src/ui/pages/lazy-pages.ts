export { SettingsPage } from './settings';
export { StatsPage } from './stats';
