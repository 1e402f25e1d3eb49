// Each instance is one patch of the shadow map. Its row holds its middle and its half-size.
uniform samplerBuffer rows;
in vec4 p3d_Vertex;

void main() {
    vec4 row = texelFetch(rows, gl_InstanceID);
    gl_Position = vec4(row.xy + p3d_Vertex.xy * row.zw, 0.0, 1.0);
}
