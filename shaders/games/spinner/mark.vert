// Its centre and radius.
attribute vec4 place;
// Its colour and shape.
attribute vec4 look;
// For a streak, from its head to its tail.
attribute vec4 tail;
varying vec2 vOffset;
varying vec3 vPosition;
varying vec4 vLook;

void main() {
  bool isStreak = tail.xy != vec2(0.0);
  vec2 along = isStreak ? tail.xy / 2.0 : vec2(place.w, 0.0);
  vec2 across = vec2(-along.y, along.x) / max(length(along), 1e-6) * place.w;
  vOffset = position.xy;
  vLook = look;
  vPosition = place.xyz + vec3(tail.xy / 2.0 + along * position.x + across * position.y, 0.0);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
