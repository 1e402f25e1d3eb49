// At the lowest quality the scene is already developed. This one pass enlarges it to the frame, and may print it.
#include "print.glsl"

uniform sampler2D source;
uniform vec2 filled;  // The scene fills this share of the source, across and up.
in vec2 uv;
out vec4 color;

void main() {
    vec3 picture = textureLod(source, min(uv * filled, filled - 0.5 / vec2(textureSize(source, 0))), 0.0).rgb;
#ifdef NEWSREEL
    picture = vec3(printed(picture, 0.7));
#endif
    color = vec4(picture, 1.0);
}
