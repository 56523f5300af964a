// All of the lab that is fetched when it is first opened.
export { debugDrawOf } from '../render/pipeline/debug-draw';
export { drawOverlays } from './draw-overlays';
export { Lab } from './lab';
export { Dock } from './panel/dock';
