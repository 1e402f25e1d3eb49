// Each instance is a box in pixels from the top left. Its row has seven parts, of which the box is the first.
uniform samplerBuffer rows;
uniform vec2 screen;
uniform vec4 print_frame;

in vec4 p3d_Vertex;

out vec2 uv;
out vec2 pixel;
flat out int row;

void main() {
    row = gl_InstanceID * 7;
    vec4 box = texelFetch(rows, row);
    uv = p3d_Vertex.xy * 0.5 + 0.5;
    pixel = box.xy + box.zw * uv;
    gl_Position = vec4(((pixel + print_frame.zw * vec2(1.0, -1.0)) / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
