// This blurs in one direction by a bell curve, which is as wide on screen at any size.
uniform sampler2D source;
uniform vec2 reach;  // It is in heights of the frame.
in vec2 uv;
out vec4 color;

void main() {
    vec2 size = vec2(textureSize(source, 0));
    vec2 step = reach * vec2(size.y / size.x, 1.0);
    color = texture(source, uv) * 0.3
        + (texture(source, uv + step) + texture(source, uv - step)) * 0.245
        + (texture(source, uv + 2.1 * step) + texture(source, uv - 2.1 * step)) * 0.105;
}
