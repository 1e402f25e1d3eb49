uniform sampler2D atlas;

in vec2 uv;
flat in vec4 tint;

out vec4 color;

void main() {
    color = vec4(tint.rgb, 1.0) * tint.a * texture(atlas, uv).r;
}
