// An athlete has its own lights, fixed to the camera, so that it is as bright in every venue.
uniform float flash;
uniform float shoeGlow;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vOnPart;
varying vec3 vTint;
varying vec4 vFinish;

const vec3 TO_KEY = vec3(-0.42, 0.66, 0.62);
const vec3 SHADE = vec3(0.3, 0.24, 0.38);
const vec3 KEY = vec3(0.92, 0.88, 0.8);
const vec3 RIM = vec3(0.35, 0.55, 0.9);

void main() {
  int role = int(round(vFinish.w));
  vec3 normal = normalize(mat3(viewMatrix) * vNormal);
  float facing = max(dot(normal, normalize(mat3(viewMatrix) * (cameraPosition - vPosition))), 0.0);
  float key = dot(normal, TO_KEY);
  vec3 light = mix(SHADE, KEY, 0.55 * smoothstep(0.12, 0.3, key) + 0.45 * max(key, 0.0));
  float glow = vFinish.z + (role == SHOE ? shoeGlow : 0.0);
  vec3 colour = vTint * (light + glow);

  vec2 onFace = vOnPart.xz * 2.0;
  float pixel = length(perPixel(onFace)) * 0.45;
  if (role == FACE && vOnPart.y < 0.0) colour = paintFace(colour, vTint, onFace, pixel);

  float gloss = 1.0 - vFinish.y;
  float highlight = smoothstep(0.93, 0.975, dot(normal, normalize(TO_KEY + vec3(0.0, 0.0, 0.6))));
  colour += mix(vec3(0.55) * (vTint + 0.45), vTint * 1.5 + 0.3, vFinish.x) * highlight * gloss * gloss;
  colour *= 1.0 - 0.45 * vFinish.x * (1.0 - smoothstep(0.0, 0.25, abs(normal.y + 0.1)));
  colour += RIM * (vTint + 0.3) * (1.0 - smoothstep(0.25, 0.5, facing)) * smoothstep(-0.1, 0.6, normal.x);
  gl_FragColor = vec4(clamp(mix(colour * 0.75, vec3(1.2), flash), 0.0, 8.0), 1.0);
}
