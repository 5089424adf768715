# A small island that can all be seen from one place: a hut under palms, a crab on the beach, and blossom on the crag.
holm: 1
title: A small island
seed: 3

camera: { eye: [0, 8, 29.5], target: [0, 3.5, 0], fov: 40, fit: 0.95, farthest: 50, stand: [[4, 4.5], [-4, 1]] }
clock: { hour: 11.5, day_length: 300 }
sound: { key: G, mood: breezy, tempo: 88, tune: 2 }
sky: { turn: 38, sweep: 264, sun_height: 46, clouds: 0.5, cloud_size: 0.6, cloud_shadow: 0, dusk_middle: "#dc86b4", dusk_horizon: "#ffb47c" }
look:
  softness: 0.1
  light: [1.03, 1.02, 0.98]
  shade: [0.5, 0.62, 0.82]
  dusk_light: [1.2, 0.95, 0.72]
  dusk_shade: [0.58, 0.54, 0.78]
  ambient: 0.2
  lowest_light: 24
  rake: 118                   # the sun sets in the picture, and its light still comes from the side
  shadow_reach: 34
  haze: 0.55
  haze_start: 40
  haze_distance: 300
  mist: 0

# The land and the sea
ground:
  radius: 30
  roll: 0
  coves: 0.4
  coast: [[-14, 5], [-11, 8.5], [-7, 8.5], [-3, 7], [2, 6.5], [6, 8], [10, 8.5], [13, 5], [13.5, -1], [11, -7], [5, -10], [-2, -10], [-9, -7], [-13, -1]]
  beach: 3.4
  shallows: 8
  terraces: 0
  stacks: 0
  color: "#7fc244"
  deep_color: "#56ab4c"
  dry_color: "#b4d456"
  patch_size: 4
  sand_color: "#f7e2b4"
  pale_sand: "#fcefcc"
  wet_sand: "#e6cb9e"
  ripples: 0.8
sea:
  tide: 0.14
  shallow: "#3adbe2"
  middle: "#1fb4dc"
  deep: "#1686d6"
  softness: 0.15
  clarity: 0.45
  net: 0.55
  foam_width: 0.28
  breakers: 0.8
  dusk_mirror: 1
knoll: { kind: hill, at: [4.5, -4], radius: 8, height: 2.2, stretch: 1.1 }
peak: &rock { kind: cliff, at: [6, -6], radius: 2.1, height: 5.6, taper: 1.9, overhang: 0.7, strata: 1.3, turf: 0.5, overgrown: 0.72, rock_color: "#f4d6ac", strata_color: "#dcae90" }
shoulder: { <<: *rock, at: [2.2, -6.2], radius: 2.2, height: 2.6, taper: 0.9, overgrown: 0.85 }
ledge: { <<: *rock, at: [9.6, -3], radius: 2.1, height: 3, taper: 0.7 }
stack: { <<: *rock, at: [16.5, -4], radius: 1, height: 3.4, taper: 0.9 }

# What stands on it
hut: { at: [-3.8, 0.2], turn: -14 }
palm: { at: [[-9.5, 4.5], [-11.5, 0], [-7.2, -3.4]], height: 6, curve: 0.36 }
cherry: { kind: trees, species: blossom, at: [6, -6], height: 4 }
trees: { species: oak, at: [-1.5, -6], height: 5 }
rocks: { at: [[12, 6.5], [-14.5, 2]] }
driftwood: { at: [[6, 11], [-6, 11.8]], scale: 0.7 }

# What grows wild, and washes up
grass: { height: 0.42, density: 60, width: 0.07, root: [0.68, 0.8, 0.8] }
bushes: { on: cliffs, cover: 1, spacing: 2, reach: 20, height: 1.1, flowering: 0.4, leaf_color: "#55a848" }
ferns: { spacing: 1.7, cover: 0.6 }
flowers: { reach: 14, height: 0.5, cover: 0.4 }
pebbles: { kind: rocks, on: land, cover: 0.5, spacing: 6, reach: 16, scale: 0.35 }
shells: { spacing: 2.6, cover: 0.6, scale: 0.8 }

# What lives on the sand and in the air
crab: { at: [2.2, 4.4], scale: 2.1, roam: 3 }
butterflies: { count: 7, size: 0.45 }
gulls: { height: 11, size: 3.2 }
wind_lines: { count: 5 }
mist: { opacity: 0.3, dawn: 1.4 }
