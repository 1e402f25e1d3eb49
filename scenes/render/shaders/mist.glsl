// A mist lies along the graveyard's horizon. The hulks stand dark against it, and the far ones fade into it.
vec3 mist(vec3 ray, vec3 sunward) {
    float band = 1.0 / (1.0 + 9.0 * ray.z * ray.z), glare = ease(0.1, 1.0, dot(ray, sunward));
    return vec3(0.006, 0.01, 0.017) + band * mix(vec3(0.021, 0.044, 0.058), vec3(0.06, 0.048, 0.042), glare);
}
