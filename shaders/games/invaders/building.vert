// For each district: the share of it that is lost, and the light of a fresh blast.
uniform vec2 districts[DISTRICT_COUNT];
// The middle of its foot, and its district.
attribute vec4 place;
// Its width, height and depth, and a number from 0 to 1 that it shares with its other storeys.
attribute vec4 size;
varying vec3 vPosition;
varying vec3 vLocal;
varying vec3 vFace;
// In 1024ths, so that rounding undoes the error of interpolation, which the hash would magnify.
varying vec4 vSize;
varying vec2 vHarm;

void main() {
  vHarm = districts[int(place.w)];
  // The frailest fall first, and leave a jagged stump.
  float fallen = smoothstep(0.0, 0.15, vHarm.x - 0.45 - size.w * 0.6);
  float jag = 0.5 + 0.25 * hash21(position.xz + size.w);
  vLocal = position * size.xyz;
  vLocal.y *= mix(1.0, jag, fallen);
  vFace = normal;
  vSize = round(size * 1024.0);
  vPosition = place.xyz + vLocal;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
