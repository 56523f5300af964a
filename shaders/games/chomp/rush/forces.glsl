// The way downhill, how steep it is from 0 to 1, and how far it has carried things.
uniform vec4 slope;
// How far the wells have drawn things in, and how strong they are.
uniform vec2 flow;
#if WELL_COUNT > 0
// Each one's middle and swirl.
uniform vec3 wells[WELL_COUNT];
#endif
