uniform sampler2DArray shapes;

in vec3 uv;
in float clearance;
flat in vec4 tint;
flat in vec2 wear;

out vec4 color;

void main() {
    vec3 shape = texture(shapes, uv).rgb;  // The channels are density, heat and light.
    float density = max(shape.r - wear.y, 0.0) / (1.0 - wear.y) * clamp(clearance, 0.0, 1.0);
    color = vec4(tint.rgb * shape.b * 2.0 + wear.x * shape.g, tint.a) * density;
}
