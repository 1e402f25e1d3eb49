// This draws a banded planet, or with RINGS its rings. Each shades the other.
uniform sampler2D smoke;
uniform vec3 sunward, eyeward;  // They are in the planet's own space.

in vec3 point;

out vec4 color;

float ring(float radius) {
    float grooves = ease(0.25, 0.7, textureLod(smoke, vec2(radius * 0.9, 0.3), 0.0).r);
    return (0.25 + 0.6 * grooves) * ease(1.35, 1.5, radius) * ease(2.29, 2.15, radius)
        * ease(0.015, 0.04, abs(radius - 1.92));
}

void main() {
#ifdef RINGS
    float behind = min(dot(point, sunward), 0.0);
    float lit = 0.04 + ease(0.97, 1.03, length(point - behind * sunward));
    color = vec4(exposed(vec3(0.1, 0.1, 0.115) * lit), 1.0) * ring(length(point));
#else
    vec3 n = normalize(point);
    vec4 swirl = textureLod(smoke, n.xy * 0.22 + n.z * vec2(0.9, 1.3), 0.0);
    vec4 bands = textureLod(smoke, vec2(n.z * 0.55 + swirl.g * 0.035, 0.1), 0.0);
    vec3 ground = mix(vec3(0.07, 0.05, 0.065), vec3(0.19, 0.15, 0.13), ease(0.25, 0.75, bands.b));
    float toward = max(-n.z / sunward.z, 0.0), facing = dot(n, sunward);
    float lit = ease(-0.08, 0.85, facing) * (1.0 - 0.8 * ring(length(n + toward * sunward)));
    float limb = pow(1.0 - clamp(dot(n, eyeward), 0.0, 1.0), 3.0);  // The clamp is needed because pow is undefined below 0.
    vec3 light = ground * (0.75 * lit + vec3(0.012, 0.02, 0.05)) + vec3(0.008, 0.018, 0.03)
        + vec3(0.12, 0.2, 0.36) * limb * ease(-0.4, 0.5, facing);
    color = SOLID(light);
#endif
}
