#include "print.glsl"

uniform sampler2D atlas;

in vec2 uv;
flat in vec4 tint;

out vec4 color;

void main() {
    vec3 ink = tint.rgb;
    if (print_frame.y > 0.0) ink = vec3(printed(mix(ink, vec3(max(ink.r, max(ink.g, ink.b))), 0.7), 0.0));
    color = vec4(ink, 1.0) * tint.a * texture(atlas, uv).r;
}
