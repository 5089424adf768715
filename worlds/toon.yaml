# One island, a toon sea and a painted sky. Every value that makes the look is a dial, and any world can take these.
holm: 1
title: A toon island
seed: 3

camera: { eye: [1, 16, 58], target: [0, 7.6, 0], fov: 40, fit: 0.95, farthest: 110, stand: [[5, 10], [-14, 11]] }
clock: { hour: 12, day_length: 0 }
page: { panel: true }
sound: { key: C, mood: bright, lead: flute, tempo: 104, tune: 1 }

look:
  bands: 2                    # 3 adds a hot top band
  threshold: 0.12
  softness: 0
  hot_threshold: 0.74
  light: [1, 1, 1]            # the lit band is a thing's own flat colour
  shade: [0.46, 0.54, 0.70]   # red loses most, and blue least
  ambient: 0.26               # fills the shade band alone
  warmth: 0.6
  modelling: 0
  flat: 1                     # colours step as hard as the light does
  ink: 1.6
  haze: 0.32
  haze_start: 80
  haze_distance: 160
  mist: 0
  shadow_reach: 56

sky: { turn: 38, sun_height: 42, clouds: 0.5, cloud_size: 0.62, shuffle: 1, cloud_shadow: 0 }

sea:
  shallow: "#55dcd8"
  middle: "#29addb"
  deep: "#1478d4"
  clarity: 0.25
  foam_width: 0.55
  sparkle: 0.5

ground:
  radius: 46
  color: "#7fca45"
  deep_color: "#58b247"
  dry_color: "#a8dc55"
  patch_size: 6
  ragged: false
  ripples: 0.3
  overgrown: 0.2

# Each of these finds its own place, so every seed is composed.
lighthouse: {}
jetty: {}
driftwood: { count: 1 }
palm: { on: sand, cover: 1, spacing: 19, reach: 40, height: 6, hint: false }
rocks: { on: shore, cover: 0.6, spacing: 11, reach: 44, moss: 0, scale: 0.7 }
bushes: { on: cliffs, cover: 0.5, spacing: 3.4, reach: 40, height: 1.2 }
flowers: { reach: 30, cover: 0.05, height: 0.5, bloom: 1.2 }
grass: { density: 10, tuft: 6, height: 0.6, width: 0.13, variety: 0, root: [0.55, 0.76, 0.8], tip: [1.12, 1.08, 1] }
wind_lines: { count: 5, low: 3, high: 12, opacity: 1 }
gulls: { size: 3.8, radius: 30 }
