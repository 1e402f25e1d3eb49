uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 eye;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 pigment;  // colour, and how much detail this far from the poles

out vec2 uv;
out vec4 tint;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(eye + p3d_Vertex.xyz * 18000.0, 1.0);
    uv = p3d_Normal.xy;
    tint = pigment;
}
