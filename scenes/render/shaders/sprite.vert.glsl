// Each instance is one particle, worked out from its age. effects/store.py lays out the rows.
uniform mat4 p3d_ViewProjectionMatrix, p3d_ViewMatrixInverse;
uniform samplerBuffer rows;
uniform vec3 eye;
uniform float time, floor_height;

in vec4 p3d_Vertex;

out vec3 uv;
out float clearance;  // This is its height, so that it thins out at the ground instead of being cut.
flat out vec4 tint;
flat out vec2 wear;  // It holds the white heat, and how much of the edge is eaten away.

void main() {
    int row = gl_InstanceID * 9;
    vec4 a = texelFetch(rows, row), b = texelFetch(rows, row + 1), c = texelFetch(rows, row + 2);
    vec4 d = texelFetch(rows, row + 3), e = texelFetch(rows, row + 4), first = texelFetch(rows, row + 5);
    vec4 last = texelFetch(rows, row + 6), h = texelFetch(rows, row + 7);
    float life = b.w, drag = c.w, until = d.w, shape = h.y, attack = h.w;

    float lives = floor(max(time - a.w, 0.0) / life), age = max(time - a.w, 0.0) - lives * life, spent = age / life;
    float seed = fract(h.z + 0.618 * lives);
    vec3 centre = a.xyz + c.xyz * age + b.xyz * (drag > 0.0 ? (1.0 - exp(-drag * age)) / drag : age);
    centre.z -= e.w * age * age / 2.0;
    float size = last.w * mix(1.0, h.x, 1.0 - (1.0 - spent) * (1.0 - spent));
    // A negative attack marks a shot, which keeps its strength until it lands.
    float strength = attack < 0.0 ? 1.0 : (attack > 0.0 ? min(spent / attack, 1.0) : 1.0) * ease(1.0, 0.35, spent);
    if (lives > 0.0 && a.w + lives * life > until) strength = 0.0;

    bool puff = shape == float(PUFF);
    float angle = puff ? (seed - 0.5) * (1.6 + age) : shape == float(CHIP) ? seed * 40.0 * (0.3 + age) : seed * 6.28;
    vec2 corner = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * p3d_Vertex.xy * size;
    vec3 span = d.xyz + e.xyz * age, position;
    clearance = 1.0;
    if (shape >= float(RING)) {
        position = centre + vec3(corner, 0.0);
    } else if (dot(span, span) > 0.0) {
        vec3 along = centre + span * (p3d_Vertex.y * 0.5 + 0.5);
        position = along + normalize(cross(span, eye - along)) * p3d_Vertex.x * size;
        clearance = (position.z - floor_height) * 8.0;
    } else {
        // In the street it goes back along the ground, and in space along the line of sight.
        vec3 away = normalize(centre - eye);
        if (floor_height > -100.0) away.z = max(away.z, 0.0);
        centre += away * texelFetch(rows, row + 8).x * ease(-0.1, 0.25, spent);
        float depth = distance(eye, centre);
        strength *= ease(1.2 * size, 3.0 * size, depth);  // A sprite that would fill the frame fades instead.
        // In a street, so does whatever hangs between the lens and the subject.
        if (floor_height > -100.0) strength *= ease(0.35, 0.75, depth / subject_distance);
        position = centre + mat3(p3d_ViewMatrixInverse) * vec3(corner, 0.0);
        clearance = (position.z - floor_height) / (0.5 * size);
        position = mix(position, eye, min(0.6 * size / depth, 0.5));  // It is drawn in front of what it bursts on.
    }
    gl_Position = strength > 0.004 ? p3d_ViewProjectionMatrix * vec4(position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);

    uv = vec3(p3d_Vertex.xy * 0.5 + 0.5, shape + (puff ? floor(seed * 97.0 - float(PUFFS) * floor(seed * 97.0 / float(PUFFS))) : 0.0));
    vec3 light = exp(mix(log(first.rgb + 1e-3), log(last.rgb + 1e-3), min(spent * (0.9 + 0.9 * seed), 1.0)));  // It cools as fire does.
    float peak = max(light.r, max(light.g, light.b)), cover = first.w >= 0.5 && peak < 1.0 ? first.w : 1.0;
#ifdef BLOOM
    wear.x = max(peak - 0.8, 0.0) * strength;
#else
    wear.x = ease(0.8, 2.5, peak) * strength;
    light = peak > 1.0 ? sqrt(light / peak) * light / mix(light, vec3(peak), 0.35) : develop(light);
#endif
    tint = vec4(light * cover, first.w) * strength;
    wear.y = puff ? 0.45 * spent : 0.0;
}
