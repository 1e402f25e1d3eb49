// This burns a ship's hull round the places where it was hit. scenes/space/hull_damage.py lays out the rows.
// Each pair is a place and a radius, and then the heat, whether a claw made it, and the slant of its gouges.
// A radius of 0 ends the list.
uniform vec4 scars[2 * SCARS];

in vec3 hull_position;

// `grain` is the tone of the plating, which makes the edges follow the panels.
vec3 scarred(vec3 light, float grain) {
    vec3 p = hull_position;
    float ragged = 0.16 * sin(3.1 * p.x + 2.0 * sin(2.3 * p.y)) * sin(3.7 * p.y + 2.9 * p.z) + 1.1 * (grain - 0.5);
    float soot = 0.0, fire = 0.0;
    for (int i = 0; i < SCARS && scars[2 * i].w > 0.0; i++) {
        vec4 place = scars[2 * i], kind = scars[2 * i + 1];
        vec3 offset = (p - place.xyz) / place.w;
        float reach = length(offset) + ragged;
        float across = (offset.x * kind.z + offset.y * kind.w + 0.3 * offset.z) * 2.8 + 0.6 * ragged;
        float gouge = ease(0.15, 0.02, abs(fract(across + 0.5) - 0.5) + 0.2 * reach * reach) * step(abs(across), 1.5);
        float rim = ease(0.085, 0.0, abs(reach - 0.36));
        soot = max(soot, ease(1.15, 0.5, reach));
        fire = max(fire, mix(rim, gouge, kind.y) * kind.x);
    }
    // Only a dead ship is charred this much. It turns as grey and dark as the hulks.
    light = mix(light, luminance(light) * vec3(0.62, 0.72, 0.86), 0.9 * ease(0.3, 0.44, condition.y));
    soot *= 1.0 - 0.25 * ease(0.3, 0.44, condition.y);
    return light * (1.0 - 0.94 * soot) + fire * vec3(2.4, 0.3 + 0.5 * fire, 0.03 + 0.1 * fire);
}
