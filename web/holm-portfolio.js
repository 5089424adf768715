// A portfolio's menu, card and pictures. portfolio.js loads this when one of them is first wanted.
import { Drawer } from './portfolio/drawer.js';
import { Pictures } from './portfolio/pictures.js';

/** @typedef {ReturnType<typeof show>} Shown */

/** @param {import('./portfolio.js').Portfolio} portfolio */
export function show(portfolio) {
  const drawer = new Drawer(portfolio);
  const pictures = new Pictures(portfolio);
  const refresh = () => {
    pictures.forget();
    drawer.refresh();
  };
  return { drawer, pictures, refresh };
}
