# A quiet place by a pond. It is another forest on every visit.
holm: 1
title: A forest
seed: random

camera: { eye: [0, 2.5, 10.6], target: [0, 2.1, 0], fov: 52, farthest: 15 }
clock: { hour: 11, day_length: 0, switch: true }
wind: { strength: 0.6 }
sound: { key: A, mood: dreamy, lead: string, tempo: 66, beats: 3 }

# Four atmospheres. The sun keeps to the gap in the trees, so that it always lands on the pond.
sky:
  turn: -152
  sweep: 30
  sun_height: 48
  moon_height: 30
  clouds: 0
  glow_width: 1
  top: "#9ce0e4"
  middle: "#58b4b4"
  horizon: "#60b8b8"
  glow: "#fff2a8"
  dawn_top: "#8fa8d8"
  dawn_middle: "#94b0cc"
  dawn_horizon: "#b4bcd4"
  dawn_glow: "#ffdcc4"
  dusk_top: "#e89078"
  dusk_middle: "#8068a0"
  dusk_horizon: "#b0789c"
  dusk_glow: "#ffb468"
  night_middle: "#143468"
  night_horizon: "#1e4c80"
  night_glow: "#6aa8d0"
look:
  light: [1.26, 1.16, 0.84]
  shade: [0.38, 0.56, 0.66]
  dusk_light: [1.5, 0.95, 0.55]
  dusk_shade: [0.58, 0.48, 0.72]
  lowest_light: 37
  haze: 1.3
  haze_start: 11
  haze_distance: 52
  dawn_haze: 1.35
  dawn_godrays: 0.9
  shadow_reach: 34
  shadow_detail: 0.5
  godrays: 0.6
  night_light: [0.36, 0.58, 0.95]
  night_shade: [0.17, 0.3, 0.58]
  vignette: 0.4
  grain: 0.2

ground: { radius: 18, roll: 1.6, far_roll: 6, ridges: 0, color: "#63a648", deep_color: "#459452", dry_color: "#93b84c", patch_size: 5 }
pond: { radius: 4.6, stretch: 1.45, lilies: 34, glow: 0.8 }

trees: { species: beech, spacing: 6.5, cover: 1, reach: 115, clearing: 9.5, gap: [8, -16], variety: 0.4, stain: 0.3 }
giants: { kind: trees, species: beech, at: [[-8.6, 0], [10.5, -2.5]], trunk_width: 1.25, trunk_height: 0.6, spread: 1.15, stain: 0.2 }
grass: { height: 0.38, density: 130, root: [0.52, 0.68, 0.74], pointer_glow: 1 }
ferns: { species: fern, reach: 34, cover: 0.8, spacing: 2.2 }
windflowers: { kind: flowers, species: daisy, reach: 30, cover: 0.12, height: 0.45 }
rocks: { reach: 30, cover: 0.6, spacing: 6, moss: 0.8 }
bushes: { reach: 45, cover: 0.4 }
fireflies: { kind: bugs, glow: 1, swarms: 6, count: 12, size: 0.07, at: [[-5, -3], [4, -5], [0, -8], [6, 1], [-4, 3], [-9, -7]], height: 0.5, spread: 0.9 }
log: { at: [-5.2, -6.6], turn: 20 }
mushrooms: {}
near_mushrooms: { kind: mushrooms, at: [[3.3, 5.4], [-3.6, 5.2], [4.5, 5]], scale: 0.85 }
roots: {}
reeds: {}
leaves: {}
