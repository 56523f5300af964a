// Printed wood under a clear coat, in the baked light and the lamps'.
uniform sampler2D reflection;
uniform mat4 reflectionMatrix;
uniform float reflectionStrength;
varying vec3 vPosition;

void main() {
  vec2 here = vPosition.xy;
  vec4 baked = textureLod(floorLight, groundUv(here), 0.0);
  vec3 lamps = lampLight(here);
  // Ink is never as white as steel, nor quite black.
  vec3 ink = texture2D(art, groundUv(here)).rgb;
  vec3 paint = ink / (1.0 + 2.5 * max(ink.r, max(ink.g, ink.b))) + 0.006;
  vec3 colour = paint * lightOnFloor(here, baked, lamps) + inkGlow(ink, here);
  // The coat scatters a little light, so that bulbs and lamps keep their colour on any ink.
  colour += bulbLight(baked) * bulbColour * 0.028 * baked.r * baked.r + lamps * min(length(lamps), 2.0) * 0.024;

#ifndef IS_SIMPLE
  if (reflectionStrength > 0.0) {
    vec4 mirrored = reflectionMatrix * vec4(vPosition, 1.0);
    vec3 image = min(texture2D(reflection, mirrored.xy / mirrored.w * 0.5 + 0.5).rgb, 4.0);
    // Only what is bright shows in the coat. The rest would fill in the shadow at each part's foot.
    image *= smoothstep(0.0, 0.6, max(image.r, max(image.g, image.b)));
    colour += image * clearCoat(vec3(0.0, 0.0, 1.0), normalize(cameraPosition - vPosition)) * baked.r * 0.75;
  }
#endif
  gl_FragColor = vec4(colour, 1.0);
}
