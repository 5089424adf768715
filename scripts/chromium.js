// Starts the system's Chromium on Mesa, where it draws several times faster than on its own software renderer. No name
// but the loopback's resolves.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

export function launch() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap(name =>
    folders.map(f => path.join(f, name)),
  );
  return chromium.launch({
    executablePath: process.env.CHROMIUM || candidates.find(existsSync),
    args: [
      '--use-angle=gl-egl',
      '--ignore-gpu-blocklist',
      '--disable-gpu-watchdog',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  });
}
