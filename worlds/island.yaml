# A small island that can all be seen from one place.
holm: 1
title: A small island
seed: 3

camera: { eye: [0, 10, 29], target: [0, 3, 0], fov: 40, farthest: 50 }
clock: { hour: 10.5, day_length: 300 }
sky: { turn: 72, sun_height: 50, clouds: 0.5, cloud_size: 0.6, cloud_shadow: 0 }
look: { softness: 0.1, shade: [0.5, 0.62, 0.82], ambient: 0.2, shadow_reach: 34, haze_start: 40, mist: 0, haze_distance: 300 }

ground:
  radius: 30
  coast: [[-14, 5], [-11, 8.5], [-7, 8], [-3, 6.2], [2, 6], [6, 8], [10, 8.5], [13, 5], [13.5, -1], [11, -7], [5, -10], [-2, -9], [-8, -6], [-13, -1]]
  beach: 3.6
  shallows: 9
  roll: 0
  terraces: 0
  stacks: 0
  color: "#7fc244"
  deep_color: "#4aa34c"
  dry_color: "#b4d456"
  patch_size: 4
  sand_color: "#f7e2b0"
  pale_sand: "#fcefc8"
  wet_sand: "#e3c694"
  ripples: 0.8
sea: { tide: 0.14, softness: 0.25, shallow: "#35d2dc", middle: "#1fb0d6", deep: "#1684d0", clarity: 0.42, net: 0.6, foam_width: 0.28, breakers: 0.7 }

knoll: { kind: hill, at: [3.5, -4], radius: 8.5, height: 2.2, stretch: 1.15 }
peak: &rock { kind: cliff, at: [6, -6], radius: 2.2, height: 5.6, taper: 1.7, overhang: 0.7, rock_color: "#d9d2cc", strata_color: "#b9b4c4", strata: 1.3, turf: 0.5, overgrown: 0.68 }
shoulder: { <<: *rock, at: [2, -6], radius: 2.2, height: 2.6, taper: 0.9 }
ledge: { <<: *rock, at: [9.3, -3], radius: 2.2, height: 3, taper: 0.7 }
stack: { <<: *rock, at: [17, -4], radius: 1.2, height: 3, taper: 0.8 }

grass: { height: 0.42, density: 150, root: [0.68, 0.8, 0.8] }
trees: { species: blossom, at: [6, -6], height: 3.6 }
bushes: { on: cliffs, cover: 1, spacing: 1.7, reach: 20, height: 0.95, flowering: 0.35 }
flowers: { reach: 14, height: 0.5, cover: 0.4 }
rocks: { at: [[12, 7], [-14.5, 2]], scale: 1 }
pebbles: { kind: rocks, on: land, cover: 1, spacing: 6, reach: 16, scale: 0.35 }
palm: { at: [[-10, 4.5], [-12, 1], [-6, -3]], height: 6, curve: 0.38 }
