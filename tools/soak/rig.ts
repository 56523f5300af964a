export { PinballRun as Rig } from './pinball-run';
