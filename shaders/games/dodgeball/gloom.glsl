// The gym's light where no lamp reaches.
const vec3 GLOOM = vec3(0.05, 0.065, 0.17);
