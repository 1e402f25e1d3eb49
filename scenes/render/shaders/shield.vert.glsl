uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelMatrix;
uniform vec3 eye;

in vec4 p3d_Vertex;

out vec3 point;
centroid out float edge;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    point = p3d_Vertex.xyz;
    vec3 outward = normalize(transpose(inverse(mat3(p3d_ModelMatrix))) * point);
    edge = 1.0 - abs(dot(outward, normalize(eye - (p3d_ModelMatrix * p3d_Vertex).xyz)));
}
