uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelMatrix;
uniform float cell;

in vec4 p3d_Vertex;

out vec2 chart;  // It is in cells.

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    chart = (p3d_ModelMatrix * p3d_Vertex).xy / cell;
}
