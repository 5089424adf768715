holm: 1
title: A meadow
seed: 1

camera: { eye: [1.2, 2.9, 12], target: [0, 2.1, 0] }
sky: { turn: 105 }
grass: {}
path:
  points: [[4, 40], [3.6, 14], [1.2, 5], [-0.8, -3], [-0.6, -14], [4, -26], [1, -42], [-6, -58], [-2, -80], [4, -96]]
knoll: { kind: hill, at: [-4, -84], radius: 46, height: 6, stretch: 1.5 }
lantern: { at: [2.4, 1.5], turn: 180 }
oak: { kind: trees, species: oak, at: [-8, -2] }
cherry: { kind: trees, species: blossom, at: [-6, -24] }
maple: { kind: trees, species: amber, at: [13, -18] }
trees: {}
bushes: {}
rocks: {}
flowers: {}
boulder: { kind: rocks, at: [-4.2, 1.5], scale: 1.25 }
outcrop: { kind: rocks, at: [7.5, -9], scale: 1.7 }
lupins: { kind: flowers, species: lupin, at: [-6.2, 2.5] }
daisies: { kind: flowers, species: daisy, at: [-1.2, 5] }
views:
  knoll: { eye: [4, 12, -96], target: [0, 4, -60] }
