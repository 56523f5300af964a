// Its foot, radius and height.
attribute vec4 place;
attribute vec4 ink;
varying vec2 vUv;
varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vTint;

void main() {
  vUv = uv;
  vNormal = normal;
  vTint = ink.rgb * ink.a;
  vPosition = vec3(place.xy + position.xy * place.z, position.z * place.w);
  // Leaning as the characters do, so that it stands over them.
  vPosition.xy += vec2(turned, 1.0 - turned) * vPosition.z * 0.3;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
