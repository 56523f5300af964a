uniform vec3 colour;
// Red is the sockets, and green what shines in them. The calm face is left of the frightened one.
uniform sampler2D faces;
// The centre and the radius of each pupil.
uniform vec3 pupils[3];
// 1 when it is whole. Below that it is a striped outline, which cannot hurt.
uniform float solidity;
varying vec3 vModel;

const vec3 TO_KEY_LIGHT = vec3(-0.4, -0.45, 0.8);
const vec3 PALE = vec3(0.6, 0.6, 0.7);

vec3 withFace(vec3 skin, vec3 body) {
  vec2 onFace = vec2(vModel.x, vModel.z - 0.2);
  vec2 inAtlas = clamp(onFace * 0.5 + 0.5, 0.02, 0.98);
  vec2 mask = texture2D(faces, vec2((inAtlas.x + step(0.5, vMood.x)) / 2.0, inAtlas.y)).rg;
  mask *= step(vModel.y, -0.15);
  for (int eye = 0; eye < 3; eye++) {
    vec3 pupil = pupils[eye];
    float radius = pupil.z * (1.0 - 0.4 * vMood.x);
    mask.g *= smoothstep(radius - 0.02, radius + 0.01, distance(onFace, pupil.xy + vMood.zw * pupil.z));
  }
  vec3 shine = mix(body * 0.4 + 1.15, vec3(3.2, 2.2, 0.3), vMood.y);
  return mix(mix(skin, body * 0.004, mask.r), shine, mask.g);
}

void main() {
  vec3 cut = cutAtPortal();
  if (fract(vPosition.z * 5.0 + time * 1.2) > 0.25 + solidity * 0.8) discard;
#ifdef IS_INK
  gl_FragColor = vec4(mix(colour * 0.012, PALE * 0.25, vMood.x), 1.0);
#else
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 body = mix(mix(colour, PALE, vMood.x), vec3(1.5, 0.03, 0.08), vMood.y * 0.55);
  float rim = pow(1.0 - min(abs(dot(normal, toEye)), 1.0), 2.4);
  float lit = max(dot(normal, TO_KEY_LIGHT), 0.0);
  float smoke = valueNoise(vec2(vModel.x * 3.5 + vModel.y * 2.0, vModel.z * 1.4 - time * 1.5));
  float hem = 1.0 - smoothstep(-1.3, -0.2, vModel.z);
  float folds = 0.5 + 0.5 * sin(angleOf(vModel.yx) * 11.0 + sin(vModel.z * 4.0 - time * 4.0));
  // On a pale body, moving folds and a bright rim would flicker.
  folds = mix(folds, 0.3, vMood.x);
  smoke = mix(smoke, 0.5, vMood.x);
  vec3 skin = body * (0.04 + 0.55 * lit * lit + 0.25 * smoke * smoke + hem * (0.2 + folds * folds) * 1.7);
  skin += (body * 2.4 + 0.14) * rim * (1.0 - 0.45 * vMood.x) + (body + 0.35) * vFinish.z;
  skin += pow(max(dot(normal, normalize(toEye + TO_KEY_LIGHT)), 0.0), 40.0) * 0.22;
  skin = mix(skin, evenedOut(skin, 0.2, 0.5), vMood.x);
  skin = withFace(skin, body) + cut;
  gl_FragColor = vec4(gl_FrontFacing ? skin : body * 0.5, 1.0);
#endif
}
