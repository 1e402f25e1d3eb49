// Anti-aliasing after the fact: blend along each edge, never across it.
uniform sampler2D source;
in vec2 uv;
out vec4 color;

vec3 near(vec2 pixels) {
    return textureLod(source, uv + pixels / vec2(textureSize(source, 0)), 0.0).rgb;
}

void main() {
    float sw = near(vec2(-0.5, -0.5)).g, se = near(vec2(0.5, -0.5)).g;
    float nw = near(vec2(-0.5, 0.5)).g, ne = near(vec2(0.5, 0.5)).g;
    vec2 along = vec2(nw + ne - sw - se, sw + nw - se - ne);
    along /= min(abs(along.x), abs(along.y)) + 0.012 + (sw + se + nw + ne) * 0.03;
    along = clamp(along, -4.0, 4.0) * 0.25;
    color = vec4((near(along) + near(-along)) * 0.5, 1.0);
}
