varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;
varying vec4 vMood;
varying vec2 vGround;

// Leaves out what has gone through a portal, which a second copy shows at the other. Returns the
// cut's glow.
vec3 cutAtPortal() {
  float depth = inset(vGround);
  if (depth < 0.0) discard;
  return (portalColour(vGround) * 2.0 + 0.5) * gaussian(depth, 0.04);
}
