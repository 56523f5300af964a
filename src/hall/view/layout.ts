// Where things stand. The room runs along x from its door, with the cabinets against its long wall.
export const ROOM = { doorX: -9, farX: 14, wallY: 1.1, backY: -5.2, height: 4 };
export const DOOR = { y: -3.3, width: 2, height: 2.4 };
/** Each stands turned toward the door, so that all their faces show from the aisle. */
export const CABINETS = { pitch: 1.33, yaw: -0.42 };
/** The ceiling's beams, which count off the depth of the room. */
export const BEAM_XS = [-7.2, -4.4, 3.7, 6.7, 9.5, 12.3];
