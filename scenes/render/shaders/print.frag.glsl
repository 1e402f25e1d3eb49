// At the lowest quality the scene is already developed, and a newsreel needs only this one pass.
#include "print.glsl"

uniform sampler2D source;
out vec4 color;

void main() {
    color = vec4(vec3(printed(texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb, 0.7)), 1.0);
}
