# A holm world: only what differs from `{{from}}`. `holm edit` on this file carries on with it.
holm: 1
from: {{from}}
