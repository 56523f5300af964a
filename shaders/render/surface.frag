// Paint, plastic, metal and neon in one material, so that a whole scene merges into a few draws.
// How far above or below the ground the lamps' light has faded to a third.
uniform float lightReach;
varying vec2 vUv;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

const vec3 TO_KEY_LIGHT = vec3(-0.36, -0.33, 0.87);
const vec3 KEY_LIGHT = vec3(0.62, 0.58, 0.53);
const vec3 SKY_LIGHT = vec3(0.1, 0.11, 0.2);

void main() {
  float metalness = vFinish.x;
  vec3 albedo = vTint * painted(vUv);
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 ray = reflect(-toEye, normal);

  // Looking a little way out along the normal lights each side by the lamps that it faces.
  float height = abs(vPosition.z) / lightReach;
  vec3 lamps = lampLight(vPosition.xy + normal.xy * lightReach * 0.4) * exp(-height);
  vec3 diffuse = KEY_LIGHT * max(dot(normal, TO_KEY_LIGHT), 0.0);
  diffuse += SKY_LIGHT * (0.6 + 0.4 * normal.z) + lamps * 0.55;

  vec3 mirrored = studio(ray, vFinish.y) + lamps * 0.5 * (1.0 - smoothstep(-0.3, 0.4, ray.z));
  float gloss = (0.03 + 0.4 * fresnel(normal, toEye)) * (1.0 - vFinish.y);
  vec3 colour = albedo * diffuse * (1.0 - metalness) + mirrored * mix(vec3(gloss), albedo, metalness);
  float groundShade = mix(0.45, 1.0, smoothstep(0.0, 0.25, height));
  // On a triangle seen edge-on, multisampling reads the inputs far outside their range.
  gl_FragColor = vec4(clamp(colour * groundShade + albedo * vFinish.z, 0.0, 64.0), 1.0);
}
