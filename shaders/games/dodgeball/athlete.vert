uniform mat4 joints[JOINT_COUNT];
// For an outline: how far the skin is pushed out, and how far back from the camera.
uniform vec2 swell;
attribute float joint;
attribute vec3 tint;
attribute vec4 finish;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vOnPart;
varying vec3 vTint;
varying vec4 vFinish;

void main() {
  mat4 pose = joints[int(joint)];
  vOnPart = position;
  vTint = tint;
  vFinish = finish;
  vNormal = mat3(pose) * normal;
  vPosition = (pose * vec4(position + normal * swell.x, 1.0)).xyz;
  vPosition += normalize(vPosition - cameraPosition) * swell.y;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
