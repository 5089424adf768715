# A meadow that runs to the horizon, with a path that winds up a knoll and lanterns along it.
holm: 1
title: A meadow
seed: 1

camera: { eye: [1.2, 2.9, 12], target: [0, 2.4, 0] }
sky: { turn: 100, moon_height: 15 }
weather: { switch: true }
sound: { tune: 1 }

# The land
knoll: { kind: hill, at: [-4, -84], radius: 46, height: 6, stretch: 1.5 }
pond: { at: [11, -9], turn: 25 }
path:
  points: [[4, 40], [3.6, 14], [1.2, 5], [-0.8, -3], [-0.6, -14], [4, -26], [1, -42], [-6, -58], [-2, -80], [4, -96]]

# What grows wild
grass: {}
trees: {}
bushes: {}
rocks: {}
flowers: {}

# What is placed by hand
lantern: { at: [2.4, 1.5], turn: 180 }
bend_lantern: { kind: lantern, at: [-2.3, -15] }
far_lantern: { kind: lantern, at: [-5, -50] }
old_oak: { kind: trees, species: oak, at: [-10.5, -6] }
cherry: { kind: trees, species: blossom, at: [-7, -26] }
maple: { kind: trees, species: amber, at: [15, -22] }
birches: { kind: trees, species: birch, at: [[21, -17], [23.5, -21]] }
near_bushes: { kind: bushes, at: [[-6.5, -1], [5, -12]], flowering: 0.5, height: 1.3 }
boulder: { kind: rocks, at: [-4.2, 1.5], scale: 1.1 }
outcrop: { kind: rocks, at: [13, -14.5], scale: 1.6 }
lupins: { kind: flowers, species: lupin, at: [-5, 3.4] }
daisies: { kind: flowers, species: daisy, at: [-1.2, 5] }

views:
  lantern: { eye: [-0.6, 1.7, 6], target: [2, 1.9, 1] }
  oak: { eye: [5, 1.7, -4], target: [-10, 4.4, -6] }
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
