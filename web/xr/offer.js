// The only part of VR that every page carries: it asks whether there is a headset, and fetches the rest if there is.

/**
 * @param {import('../stage.js').Stage} stage
 * @param {() => Promise<typeof import('../holm-xr.js')>} load
 * @param {AbortSignal} signal
 */
export function watchForHeadset(stage, load, signal) {
  const { xr } = navigator;
  if (!xr) return;
  const root = /** @type {ShadowRoot} */ (stage.canvas.getRootNode());
  /** @type {import('../holm-xr.js').Doorway | undefined} */
  let doorway;

  const ask = async () => {
    // A frame that is not allowed `xr-spatial-tracking` is refused an answer, which is a no.
    const isOffered = !stage.host.isScenery() && (await xr.isSessionSupported('immersive-vr').catch(() => false));
    const loaded = isOffered && !signal.aborted ? await load() : undefined;
    if (signal.aborted) return;
    if (loaded) doorway ??= new loaded.Doorway(stage, root, signal);
    doorway?.offer(isOffered);
  };
  const check = () =>
    ask().catch(error =>
      stage.host.onError(
        new Error(`cannot offer VR (${error.message}); serve the whole folder that \`holm web\` wrote`),
      ),
    );

  const attributes = new MutationObserver(check);
  attributes.observe(root.host, { attributeFilter: ['backdrop'] });
  signal.addEventListener('abort', () => attributes.disconnect());
  xr.addEventListener('devicechange', check, { signal });
  check();
}
