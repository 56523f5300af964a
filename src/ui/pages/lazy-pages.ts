import '../styles/stats.css';
import '../styles/saves.css';
import '../styles/settings.css';

export { SettingsPage } from './settings';
export { StatsPage } from './stats';
