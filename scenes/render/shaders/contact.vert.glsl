// Each instance is a shadow on the ground: its middle and darkness, and then its two half-axes.
uniform mat4 p3d_ViewProjectionMatrix;
uniform samplerBuffer rows;

in vec4 p3d_Vertex;

out vec2 outward;
flat out float darkness;

void main() {
    vec4 middle = texelFetch(rows, gl_InstanceID * 2), axes = texelFetch(rows, gl_InstanceID * 2 + 1);
    outward = p3d_Vertex.xy;
    darkness = middle.w;
    gl_Position = p3d_ViewProjectionMatrix * vec4(middle.xy + axes.xy * outward.x + axes.zw * outward.y, middle.z, 1.0);
}
