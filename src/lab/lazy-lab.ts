// All of the lab that is fetched when it is first opened.
export { drawOverlays } from './draw-overlays';
export { Lab } from './lab';
export { Panel } from './panel/panel';
