// The second part of a row has the image's brightness.
#include "print.glsl"

uniform samplerBuffer rows;
uniform sampler2D drawing;

in vec2 uv;
flat in int row;

out vec4 color;

void main() {
    vec3 ink = texture(drawing, uv).rgb;
    if (print_frame.y > 0.0) ink = vec3(printed(mix(ink, vec3(max(ink.r, max(ink.g, ink.b))), 0.7), 0.0));
    color = vec4(ink * texelFetch(rows, row + 1).x, 1.0);
}
