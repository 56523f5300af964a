// Its centre on an edge, its radius, and 1 on a side or 0 on an end.
attribute vec4 place;
attribute vec4 ink;
varying vec2 vOffset;
varying vec3 vTint;

void main() {
  vOffset = position.xy;
  vTint = (portalColour(place.xy) + ink.rgb * 0.25) * ink.a;
  // A side's hoop is turned a little to the middle, or it would be seen edge on.
  vec3 across = mix(vec3(1.0, 0.0, 0.0), vec3(0.12 * sign(place.x), 1.0, 0.0), place.w);
  vec3 up = mix(vec3(0.0, 0.35, 0.94), vec3(0.25 * sign(place.x), 0.0, 0.97), place.w);
  // On a turned board, the ends are at the picture's sides.
  across = mix(across, mix(vec3(1.0, 0.12 * sign(place.y), 0.0), vec3(0.0, 1.0, 0.0), place.w), turned);
  up = mix(up, mix(vec3(0.0, 0.45 * sign(place.y), 0.89), vec3(0.55, 0.0, 0.84), place.w), turned);
  vec3 centre = vec3(place.xy, 1.0);
  vec3 corner = centre + (across * position.x + up * position.y) * place.z;
  gl_Position = projectionMatrix * viewMatrix * vec4(corner, 1.0);
}
