holm: 1
title: A meadow
seed: 1

camera: { eye: [1.2, 2.9, 12], target: [0, 2.1, 0] }
sky: { turn: 105 }
grass: {}
path:
  points: [[4, 40], [3.6, 14], [1.2, 5], [-0.8, -3], [-0.6, -14], [4, -26], [1, -42], [-6, -58], [-2, -80], [4, -96]]
knoll: { kind: hill, at: [-4, -84], radius: 46, height: 6, stretch: 1.5 }
