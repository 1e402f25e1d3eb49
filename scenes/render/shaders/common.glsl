// This file is put in front of every shader.
//
// Declare a colour or an amount of light as `centroid` when it passes between the stages. With multisampling, the
// middle of an edge pixel may lie outside the triangle, where a plain input runs on to values that no vertex has.

uniform float subject_distance;  // Whoever the shot is about is this far from the camera.

float hash(vec2 p) {
    vec3 q = fract(p.xyx * vec3(0.1137, 0.1379, 0.0973));
    q += dot(q, q.yzx + 19.19);
    return fract((q.x + q.y) * q.z);
}

// This is like smoothstep, but is defined for falling edges too.
float ease(float from, float to, float value) {
    float share = clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3.0 - 2.0 * share);
}

float luminance(vec3 color) {
    return dot(color, vec3(0.3, 0.59, 0.11));
}

// This is the usual rational fit of the ACES film curve, and then a gamma of 2.
vec3 develop(vec3 light) {
    light = clamp(light, 0.0, 64.0);  // The curve would turn negative light to white, and infinite light to NaN.
    return sqrt(clamp(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14), 0.0, 1.0));
}

// A surface writes raw light if post-processing will apply the film curve later.
vec3 exposed(vec3 light) {
#ifdef BLOOM
    return light;
#else
    return develop(light);
#endif
}

// A solid surface writes its sharpness as alpha, for the depth of field. A blended one then sharpens what it covers.
#ifdef DEPTH_OF_FIELD
float sharpness(float nearness) {
    return ease(0.15, 0.75, nearness) * ease(3.0, 1.5, nearness);
}
#define SOLID(light) vec4(exposed(light), sharpness(subject_distance * gl_FragCoord.w))
#else
#define SOLID(light) vec4(exposed(light), 1.0)
#endif
