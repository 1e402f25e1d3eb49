uniform mat4 p3d_ModelViewProjectionMatrix;

in vec4 p3d_Vertex;

out vec3 point;  // It is in radii of the planet.

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    point = p3d_Vertex.xyz;
}
