import { defineConfig } from 'vite';

export default defineConfig({
  // The libraries' "use client" lines would give a warning each.
  logLevel: 'error',
  // The API puts a fresh nonce in this place for each answer.
  html: { cspNonce: '__NONCE__' },
  build: {
    outDir: '../dist/panel',
    emptyOutDir: true,
    license: { fileName: 'assets/licenses.md' },
  },
});
