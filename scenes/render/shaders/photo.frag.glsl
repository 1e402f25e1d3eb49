uniform sampler2D photo;

in vec2 uv;
flat in vec4 tint;

out vec4 color;

void main() {
    color = vec4(texture(photo, uv).rgb, 1.0) * tint.a;
}
