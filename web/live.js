// On `holm edit`'s page: waits for the server to say that the file has changed, and follows it.

const RETRY_MS = 1000;

await customElements.whenDefined('holm-world');
const world = /** @type {import('./holm.js').HolmWorld} */ (document.querySelector('holm-world'));
await world.ready;

for (let revision = ''; ;) {
  const state = await fetch(`state?since=${revision}`)
    .then(response => response.json())
    .catch(() => undefined);
  if (!state) {
    revision = '';
    world.showMessage('holm edit has stopped; start it again on this port to carry on');
    await new Promise(resolve => setTimeout(resolve, RETRY_MS));
  } else if (state.revision !== revision) {
    revision = state.revision;
    document.title = state.world.title;
    await world.apply(state.world).catch(error => world.showMessage(error.message));
    if (state.problems) world.showMessage(state.problems);
  }
}
