// This adds the tight bloom to the wide one.
uniform sampler2D source, wide;
in vec2 uv;
out vec4 color;

void main() {
    color = texture(source, uv) * 0.35 + texture(wide, uv) * 0.5;
}
