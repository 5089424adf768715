# A meadow to walk in, with a camp, a pond, and a path that winds past lanterns to the hills.
holm: 1
title: A meadow
seed: 1

camera: { eye: [1.9, 3, 13.4], target: [2.4, 2.1, 0] }
opening: {}
walker: { at: [1.9, 5.8] }
sky: { turn: 100, moon_height: 15 }
weather: { switch: true }
sound: { tune: 1 }

# The land
knoll: { kind: hill, at: [-4, -84], radius: 46, height: 6, stretch: 1.5 }
hill: { at: [9, -32], radius: 15, height: 2.4, flat_top: 0.2 }
pond: { at: [13, -10], turn: 25 }
path:
  points: [[4, 40], [3.6, 14], [1.2, 5], [-0.8, -3], [-0.6, -14], [3, -26], [0, -42], [-6, -58], [-2, -80], [4, -96]]
east_path: { kind: path, points: [[2.4, 8.6], [9, 8], [15, 5], [19.5, 3.6]], width: 0.9 }

# What grows wild
grass: {}
trees: {}
bushes: {}
rocks: {}
flowers: {}
reeds: { area: [[7, -12.5], [13, -18], [21, -11], [20, -5], [14, -10]] }

# The camp
campfire: { at: [4.9, 2.8] }
seats: { at: [4.9, 2.8] }
tent: { at: [7.6, -1.4], turn: 35 }
feeder: { at: [9.4, 3.4], turn: 170 }
kite: { at: [-2.6, -7.5] }
birds: {}

# The landmarks
noticeboard: { at: [6.6, 17.5], turn: 135 }
chime: {}
televisions: { at: [9, -31], turn: 55 }
sketchbook: { at: [20.6, 3], turn: 70 }
lantern: { at: [-1.4, 2] }
bend_lantern: { kind: lantern, at: [-2.3, -15] }
hill_lantern: { kind: lantern, at: [4.9, -33.6], turn: 180 }
far_lantern: { kind: lantern, at: [-5, -50] }
east_lantern: { kind: lantern, at: [16.6, 2.6], turn: 90 }

# What is planted by hand
old_oak: { kind: trees, species: oak, at: [-9.5, -6] }
cherry: { kind: trees, species: blossom, at: [-6, -24] }
maple: { kind: trees, species: amber, at: [18, -20] }
birches: { kind: trees, species: birch, at: [[23, -13], [25.5, -17]] }
near_bushes: { kind: bushes, at: [[-6, -1], [5, -11]], flowering: 0.5, height: 1.3 }
boulder: { kind: rocks, at: [-4.4, 2.6] }
outcrop: { kind: rocks, at: [14.5, -15.5], scale: 1.6 }
lupins: { kind: flowers, species: lupin, at: [-3.6, 5.2] }
daisies: { kind: flowers, species: daisy, at: [-0.8, 6.6] }

views:
  lantern: { eye: [0.2, 2.1, 10.6], target: [1.4, 1.4, 1] }
  camp: { eye: [4.4, 2.6, 8.6], target: [5.6, 1.1, 2] }
  pond: { eye: [10, 2.6, -1.5], target: [14, 0.6, -11] }
  oak: { eye: [5, 1.7, -4], target: [-9, 4.4, -6] }
  knoll: { eye: [4, 12, -96], target: [0, 4, -60] }

# The portfolio. A file that gives an `owner` of its own has none of this.
owner:
  name: holm
  about: Living, hand-painted places, grown from a few lines of text. Put your name and work here, and it is your site.
projects:
  - title: A small island
    text: "A hut under palms, a crab on the beach and blossom on the crag. Start your own with `from: island`."
    picture: { world: island, color: "#6fb5cf" }
  - title: A forest
    text: "A quiet place by a pond, which is another forest on every visit. Start your own with `from: forest`."
    picture: { world: forest, color: "#4f8560" }
  - title: A toon island
    text: "Hard light, flat colour and ink. Each is a dial that any world can take. Start your own with `from: toon`."
    picture: { world: toon, color: "#62b0d0" }
sketches:
  - title: The island at dusk
    text: One dial, `clock.hour`, moves the sun and repaints everything under it.
    picture: { world: island, hour: 18.4, color: "#a8808a" }
  - title: The forest by night
    text: Night is blue, and never black.
    picture: { world: forest, hour: 23, color: "#1c3550" }
