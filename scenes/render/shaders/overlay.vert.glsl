// Each instance is a flat shape or letter, with its box in pixels from the top left, its atlas patch and its colour.
uniform samplerBuffer rows;
uniform vec2 screen;
uniform vec4 print_frame;

in vec4 p3d_Vertex;

out vec2 uv;
flat out vec4 tint;

void main() {
    vec4 box = texelFetch(rows, gl_InstanceID * 3), source = texelFetch(rows, gl_InstanceID * 3 + 1);
    vec2 corner = p3d_Vertex.xy * 0.5 + 0.5;
    gl_Position = vec4(((box.xy + box.zw * corner + print_frame.zw * vec2(1.0, -1.0)) / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv = source.xy + source.zw * corner;
    tint = texelFetch(rows, gl_InstanceID * 3 + 2);
}
