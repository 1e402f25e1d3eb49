// Put in front of every shader.

float hash(vec2 p) {
    vec3 q = fract(p.xyx * vec3(0.1137, 0.1379, 0.0973));
    q += dot(q, q.yzx + 19.19);
    return fract((q.x + q.y) * q.z);
}

// Like smoothstep, but defined for falling edges too.
float ease(float from, float to, float value) {
    float share = clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3.0 - 2.0 * share);
}

float luminance(vec3 color) {
    return dot(color, vec3(0.3, 0.59, 0.11));
}

// The usual rational fit of the ACES film curve, then a gamma of 2.
vec3 develop(vec3 light) {
    return sqrt(clamp(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14), 0.0, 1.0));
}

// What a surface writes: raw light if the lens will develop it later.
vec3 exposed(vec3 light) {
#ifdef BLOOM
    return light;
#else
    return develop(light);
#endif
}
