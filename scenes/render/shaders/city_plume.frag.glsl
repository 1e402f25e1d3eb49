uniform sampler2D billows;

in vec3 place;
centroid in vec4 shade, sunny;
centroid in vec3 firelight;

out vec4 color;

void main() {
    vec3 billow = texture(billows, vec2(0.5 + 0.5 * place.x / place.z, place.y)).rgb;
    vec2 slope = billow.gb * 2.0 - 1.0;  // The billow faces up and to the right by this much.
    vec3 light = shade.rgb + sunny.rgb * max(0.15 + 0.6 * slope.x + sunny.a * slope.y, 0.0)
        + firelight * max(0.25 - slope.x, 0.0);
    color = vec4(exposed(light), 1.0) * clamp(billow.r * (0.6 + shade.a) * shade.a, 0.0, 0.94);
}
