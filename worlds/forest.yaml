# A quiet place by a pond. It is another forest on every visit.
holm: 1
title: A forest
seed: random

camera: { eye: [0, 2.3, 10.5], target: [0, 2.1, 0], fov: 52, farthest: 18 }
clock: { hour: 9.5, day_length: 0 }
sky:
  turn: -112
  sun_height: 44
  clouds: 0
  top: "#8fcfc8"
  middle: "#7cc4b4"
  horizon: "#72b8a8"
  glow: "#fff2b8"
look:
  light: [1.3, 1.2, 0.8]
  shade: [0.38, 0.56, 0.62]
  haze: 1.25
  haze_start: 10
  haze_distance: 55
  shadow_reach: 36

ground: { radius: 22, roll: 1.6, far_roll: 6, ridges: 0, color: "#63a648", deep_color: "#3c8a50", dry_color: "#93b84c", patch_size: 5 }
pond: { radius: 4.6, stretch: 1.5 }

trees: { species: beech, spacing: 7, cover: 1, reach: 120, clearing: 11 }
grass: { height: 0.38, density: 130 }
ferns: { reach: 26 }
rocks: { reach: 30, cover: 0.6, spacing: 6, moss: 0.8 }
bushes: { reach: 40, cover: 0.3 }
