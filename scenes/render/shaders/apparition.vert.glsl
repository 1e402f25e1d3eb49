uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelMatrix;
uniform vec4 aura;  // It holds the colour, and the time.

in vec4 p3d_Vertex;
in vec3 p3d_Normal;

out vec3 position, normal, point;

void main() {
    vec4 vertex = p3d_Vertex;
#ifdef IMAGE
    // Now and then a slice of it slips sideways, as a bad signal does.
    float slip = hash(floor(vec2(vertex.y * 0.3, aura.w * 9.0)));
    vertex.x += step(0.88, slip) * (slip - 0.94) * 22.0;
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * vertex;
    position = (p3d_ModelMatrix * vertex).xyz;
#ifdef IMAGE
    normal = mat3(p3d_ModelMatrix) * p3d_Normal;
#else
    normal = p3d_Normal;
#endif
    point = p3d_Vertex.xyz;
}
