in vec2 outward;
flat in float darkness;

out vec4 color;

void main() {
    // The shape is between an oval and a box, so that it suits both a belly and a pair of tracks.
    vec2 squared = outward * outward;
    float light = 1.0 - darkness * ease(1.0, 0.0, squared.x + squared.y - 0.45 * squared.x * squared.y);
#ifdef BLOOM
    light *= light;  // The film curve is still to come.
#endif
    color = vec4(0.0, 0.0, 0.0, 1.0 - light);
}
