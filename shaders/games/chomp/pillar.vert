// The middle of its top, and how brightly its rim is lit.
attribute vec4 place;
varying vec3 vPosition;
varying vec3 vModel;
varying vec3 vNormal;
varying float vRim;

void main() {
  float phase = hash21(place.xy) * 6.28;
  vModel = position;
  vNormal = normal;
  vRim = place.w * (0.65 + 0.35 * sin(time * 1.3 + phase));
  vPosition = place.xyz + position + vec3(0.0, 0.0, sin(time * 0.4 + phase) * 0.7);
  gl_Position = projectionMatrix * viewMatrix * modelMatrix * vec4(vPosition, 1.0);
}
