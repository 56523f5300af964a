// For vertex shaders that move a MeshBatch's parts themselves, and then hand them to lit.frag.
attribute vec3 tint;
attribute vec4 finish;
varying vec2 vUv;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

void show(vec3 point, vec3 facing, vec3 colour, float glow) {
  vUv = uv;
  vPosition = point;
  vNormal = facing;
  vTint = colour;
  vFinish = vec3(finish.xy, glow);
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}
