// This draws light in the shape of a thing: a weasel's IMAGE of its ship, or the CRYSTAL of a stasis field.
uniform vec3 eye, sun_direction;
uniform vec4 aura;

in vec3 position, normal, point;

out vec4 color;

void main() {
    vec3 view = normalize(eye - position);
#ifdef IMAGE
    float edge = 1.0 - abs(dot(normalize(normal + 1e-6), view));
    float lines = 0.6 + 0.4 * sin(point.y * 7.0 + aura.w * 14.0);
    float sweep = pow(fract(point.y * 0.04 - aura.w * 0.7), 8.0);
    color = vec4(exposed(aura.rgb * (0.015 + 0.16 * edge * edge + 0.1 * sweep) * lines), 0.0);
#else
    // A facet's corners have the three axes for normals, so the least part is the way to its nearest edge.
    vec3 facet = normalize(cross(dFdx(position), dFdy(position)));
    vec3 pixel = max(fwidth(normal), 1e-6), inset = max(normal, 0.0);  // A pixel's middle may be past the edge.
    vec3 seams = clamp(0.006 / pixel, 0.0, 1.0) * max(1.0 - inset / (0.008 + pixel), 0.0);
    float seam = max(seams.x, max(seams.y, seams.z)) + 0.07 * exp(-18.0 * min(inset.x, min(inset.y, inset.z)));
    float edge = 1.0 - abs(dot(facet, view)), glint = pow(abs(dot(facet, normalize(view + sun_direction))), 24.0);
    float frost = 0.5 + 0.5 * sin(dot(facet, vec3(9.0, 13.0, 7.0)) + aura.w * 0.8);
    color = vec4(exposed(aura.rgb * (0.03 * frost * frost * frost + 0.14 * edge * edge * edge + 0.25 * glint + 0.5 * seam)), 0.06);
#endif
}
