// A shield is a honeycomb that lights up round the struck facing. A weak one is red, dim and full of holes.
uniform vec4 strike;  // It holds the facing's direction on the map, the hit's age from 0 to 1, and the strength left.
uniform float sheen;  // This much of the shield shows between hits.

in vec3 point;
centroid in float edge;

out vec4 color;

void main() {
    vec3 n = normalize(point);
    float ahead = dot(n.xy, strike.xy), away = acos(clamp(ahead, -1.0, 1.0));
    vec2 chart = vec2(dot(n.xy, vec2(strike.y, -strike.x)), n.z * 0.62) / (1.0 + max(ahead, -0.5)) * 17.0;
    const vec2 pitch = vec2(1.0, 1.732);
    vec2 a = mod(chart, pitch) - pitch / 2.0, b = mod(chart - pitch / 2.0, pitch) - pitch / 2.0;
    vec2 within = dot(a, a) < dot(b, b) ? a : b;
    float wall = ease(0.38, 0.5, max(abs(within.x), dot(abs(within), pitch / 2.0)));
    float cell = hash(floor((chart - within) * 2.0 + 0.5));

    float age = strike.z, ripple = exp(-30.0 * (away - 1.3 * age) * (away - 1.3 * age));
    float strength = ease(1.15, 0.3, away) * (1.0 - age) * (1.0 - age) * step(cell, 0.55 + strike.w);
    vec3 tint = mix(vec3(1.5, 0.35, 0.12), vec3(0.25, 0.9, 2.6), ease(0.05, 0.45, strike.w));
    // The cells are nearly clear where the bubble faces the camera, so that what it shields is still seen.
    float struck = strength * ((0.03 + 0.08 * cell + 0.5 * wall) * (0.3 + ripple) * (0.2 + edge) + 0.3 * edge * edge * edge);
    color = vec4(exposed(tint * (struck + sheen * edge * edge * (edge * edge + 0.5 * wall))), 0.0);
}
