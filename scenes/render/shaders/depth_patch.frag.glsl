// This copies the depth of the set, which wipes out any figure that was drawn over it.
uniform sampler2D kept;

void main() {
    gl_FragDepth = texelFetch(kept, ivec2(gl_FragCoord.xy), 0).r;
}
