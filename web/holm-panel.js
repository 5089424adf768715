// The sliders of a published site. The element loads this when its world has `page.panel` on.
import { Panel } from './panel/panel.js';

/**
 * @param {import('./holm.js').Workings} workings
 * @param {AbortSignal} signal Takes the panel down.
 */
export function showPanel(workings, signal) {
  // A visitor who turned the panel off would have no way to turn it on again.
  new Panel(workings, signal, ['page.panel']);
}
