// A painted floor under varnish.
uniform sampler2D art;
// The corner of the painted area, and its size.
uniform vec4 artArea;
// How strongly it mirrors the roof's lamps and the scene, and how its brightest paint shines.
uniform vec3 varnish;
uniform sampler2D reflection;
uniform mat4 reflectionMatrix;
uniform float reflectionStrength;
varying vec3 vPosition;

const float ROOF_HEIGHT = 14.0;

void main() {
  vec3 paint = texture2D(art, (vPosition.xy - artArea.xy) / artArea.zw).rgb;
  vec3 lamps = lampLight(vPosition.xy);
  // A spotlight's pool has an edge, which the soft light map does not give.
  lamps *= 0.85 + 0.25 * smoothstep(0.46, 0.53, lamps.r);
  vec3 colour = paint * (GLOOM + lamps) + lamps * lamps * 0.02;
  // The varnish mirrors a row of roof lamps on every tier, a little differently on each board.
  vec3 ray = reflect(normalize(vPosition - cameraPosition), vec3(0.0, 0.0, 1.0));
  vec2 onRoof = vPosition.xy + ray.xy / ray.z * ROOF_HEIGHT + vec2(0.0, paint.g * 14.0);
  vec2 fromLamp = vec2(mod(onRoof.x, 16.0) - 8.0, onRoof.y - 19.0) / vec2(2.2, 5.0);
  colour += vec3(1.0, 0.9, 0.75) * exp(-dot(fromLamp, fromLamp)) * lamps.r * varnish.x;
  colour += paint * smoothstep(0.55, 0.95, max(paint.r, max(paint.g, paint.b))) * varnish.z;

#ifndef IS_SIMPLE
  if (reflectionStrength > 0.0) {
    vec4 mirrored = reflectionMatrix * vec4(vPosition, 1.0);
    // Each board bends the image a little, and the varnish smears it toward the eye.
    vec2 spot = mirrored.xy / mirrored.w * 0.5 + 0.5 + vec2((paint.g - 0.2) * 0.012, 0.0);
    vec3 image = vec3(0.0);
    for (float tap = -2.0; tap <= 2.0; tap++) {
      image += min(texture2D(reflection, spot + vec2(0.0, tap * 0.004)).rgb, 2.5) / 5.0;
    }
    float grazing = fresnel(vec3(0.0, 0.0, 1.0), normalize(cameraPosition - vPosition));
    colour += image * (0.14 + 0.9 * grazing) * varnish.y;
  }
#endif
  gl_FragColor = vec4(colour, 1.0);
}
