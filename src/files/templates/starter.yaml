# A holm world. `holm edit` on this file shows it in a browser, with sliders; `holm dials` lists what can be set.
# Units are metres, seconds, degrees and hours. x is east, y is up and z is south.
holm: 1
from: {{from}}
title: {{title}}
# seed: 7                                 # another land; or `random`, for a new one on each visit

clock: { hour: 17.5, day_length: 180 }    # a day_length of 0 holds the hour
wind: { strength: 1 }

# A part's kind is its name, unless it says otherwise. Take the # off a line to try it.
# gate: { kind: lantern, at: [-2, 2.5] }
# mound: { kind: hill, at: [24, -62], radius: 26, height: 9 }
# orchard: { kind: trees, species: blossom, area: [[3, -14], [16, -14], [22, -40], [5, -40]] }
# ground: { color: "#9cbf4a" }            # colours need their quotes
# flowers: off

# An owner makes it your portfolio. `sketches` has the same form as `projects`; a picture may be a clip.
# owner: { name: Ada Okafor, about: I make maps., links: [{ title: Mail, link: "mailto:ada@example.org" }] }
# projects: [{ title: Tide tables, text: A year of tides on one page., link: "https://example.org/tides" }]
