// A figure of voxels. It streams in from far away when it warps, and flies apart when it bursts.
uniform float gravity;
// The middle of this vertex's voxel, and the frame that it shows in.
attribute vec4 cell;
// Its colour and its own light.
attribute vec4 paint;
// The figure's middle, and the size of a voxel.
attribute vec4 place;
// Its roll, its yaw, its frame, and how white it flashes.
attribute vec4 pose;
// How far it has yet to warp, from 1 to 0; seconds since it burst; how hard; and how scorched it is.
attribute vec4 fate;
varying vec2 vUv;
varying vec3 vNormal;
varying vec4 vPaint;

// Figures nod toward the camera, which shows their tops.
const float NOD = 0.45;
const vec4 CINDER = vec4(0.075, 0.035, 0.06, 0.3);

vec3 posed(vec3 point) {
  point.yz = turn(NOD) * point.yz;
  // Turned to the eye, or those at the sides would look wider than they are.
  point.xz = turn(pose.y + (place.x - cameraPosition.x) / cameraPosition.z * 0.7) * point.xz;
  point.xy = turn(pose.x) * point.xy;
  return point;
}

void main() {
  vec3 chance = vec3(hash21(cell.xy), hash21(cell.xy + 17.0), hash21(cell.xy + 31.0)) - 0.5;
  float age = fate.y;
  vec3 middle = place.xyz + posed(cell.xyz) * place.w;
  float size = step(abs(cell.w - pose.z), 0.5) * place.w;

  float away = pow(clamp(fate.x * 1.5 - 0.25 + chance.x * 0.5, 0.0, 1.0), 3.0);
  middle += vec3(chance.yz * vec2(90.0, 50.0), -110.0) * away;
  vec3 stretch = vec3(vec2(1.0 - 0.5 * min(away * 6.0, 1.0)), 1.0 + away * 30.0);
  size *= 1.0 - smoothstep(0.6, 1.0, away);
  // A crowd of bright voxels in flight would flicker, so only a few of them shine there.
  float shines = step(0.9, hash21(cell.xy + 47.0));
  size *= max(shines, 1.0 - smoothstep(0.0, 0.03, away));

  if (age > 0.0) {
    vec3 velocity = (normalize(cell.xyz + chance * 5.0) * (0.7 + chance.z) + vec3(0.0, 0.25, 0.0)) * fate.z;
    middle += velocity * (1.0 - exp(-age * 3.0)) / 3.0;
    middle.y -= gravity * age * age / 2.0;
    stretch.z = 0.5 / abs(position.z);
    size *= 1.15 - 1.15 * smoothstep(0.3, 1.0, age / max(fate.z * 0.09 * (1.0 + chance.y), 1e-3));
  }

  // A voxel has only the three faces that can be seen at once, mirrored to the eye's side.
  mat2 tumble = turn(age * chance.x * 22.0);
  mat3 axes = mat3(1.0);
  for (int axis = 0; axis < 3; axis++) {
    vec3 turned = vec3(tumble * axes[axis].xy, axes[axis].z);
    axes[axis] = posed(vec3(turned.x, tumble * turned.yz));
  }
  vec3 mirror = 2.0 * step(0.0, (cameraPosition - middle) * axes) - 1.0;
  vec3 face = normal * mirror;
  vec3 side = sign(position) * mirror;
  vUv = 0.5 + 0.5 * vec2((normal.y + face.z) * side.x - face.x * side.z, (1.0 - normal.y) * side.y - face.y * side.z);
  vNormal = axes * face;
  vPaint = vec4(paint.rgb * (1.0 + 0.22 * chance.y), paint.a);
  vPaint = mix(vPaint, vec4(paint.rgb * 0.6 + vec3(0.08, 0.04, 0.4), 1.3), min(away * 6.0, 1.0));
  vPaint = mix(vPaint, vec4(1.0, 0.2, 0.02, 0.5 + 2.0 * fate.w), min(fate.w * 2.0, 1.0));
  vPaint = mix(vPaint, vec4(1.0, 0.95, 0.85, 2.0), pose.w);
  vPaint = mix(vPaint, CINDER, smoothstep(0.08, 0.3, age) * (1.0 - shines));
  gl_Position = projectionMatrix * viewMatrix * vec4(middle + axes * (position * mirror * stretch) * size, 1.0);
}
