uniform mat4 joints[JOINT_COUNT];
// How far the skin is pushed out, for the ink line.
uniform float swell;
// How brightly the parts with a lamp shine.
uniform float shoeGlow;
attribute float joint;

void main() {
  mat4 pose = joints[int(joint)];
  vec3 point = (pose * vec4(position + normal * swell, 1.0)).xyz;
  show(point, mat3(pose) * normal, tint, finish.z + finish.w * shoeGlow);
}
