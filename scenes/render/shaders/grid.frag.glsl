in vec2 chart;

out vec4 color;

void main() {
#ifdef HEXES
    const vec2 pitch = vec2(1.7320508, 1.0);
    vec2 a = mod(chart, pitch) - pitch / 2.0, b = mod(chart - pitch / 2.0, pitch) - pitch / 2.0;
    vec2 within = abs(dot(a, a) < dot(b, b) ? a : b);
    float edge = 0.5 - max(within.y, dot(within, pitch / 2.0));
#else
    vec2 within = abs(fract(chart) - 0.5);
    float edge = 0.5 - max(within.x, within.y);
#endif
    float pixel = length(fwidth(chart));
    color = vec4(exposed(vec3(0.3, 0.42, 0.55)), 1.0) * 0.3 * ease(pixel, 0.0, edge) * ease(0.35, 0.1, pixel);
}
