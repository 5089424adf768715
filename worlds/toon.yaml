# One island, a toon sea and a painted sky. Every value that makes the look is a dial here.
holm: 1
title: A toon island
seed: 1

camera: { eye: [1, 16, 57], target: [0, 6.4, 0], fov: 40, farthest: 110, stand: [[5, 10], [-14, 11]] }
clock: { hour: 12, day_length: 0 }

look:
  bands: 2
  threshold: 0.12
  softness: 0
  hot_threshold: 0.74
  light: [1, 1, 1]
  shade: [0.46, 0.54, 0.70]
  ambient: 0.26
  warmth: 0.6
  modelling: 0
  flat: 1
  ink: 1.5
  haze: 0.55
  haze_start: 80
  haze_distance: 160
  mist: 0
  shadow_reach: 56

sky: { turn: 38, sun_height: 42, cloud_shadow: 0, clouds: 0.5, cloud_size: 0.62 }

ground:
  radius: 46
  color: "#7fca45"
  deep_color: "#58b247"
  dry_color: "#a8dc55"
  patch_size: 6
  ragged: false
sea: {}

grass: { density: 10, tuft: 6, height: 0.6, width: 0.13, variety: 0, root: [0.55, 0.76, 0.8], tip: [1.12, 1.08, 1] }
bushes: { on: cliffs, cover: 1, spacing: 3, reach: 40, height: 1.2 }
palm: { on: sand, cover: 1, spacing: 17, reach: 40, height: 6.2, hint: false }
rocks: { on: shore, cover: 0.6, spacing: 7, clump: 10, reach: 44, moss: 0, scale: 0.7 }
flowers: { reach: 30 }
