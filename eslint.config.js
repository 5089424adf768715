import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  { files: ['web/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['web/holm-worklet.js'],
    languageOptions: { globals: { AudioWorkletProcessor: false, registerProcessor: false, sampleRate: false } },
  },
  { files: ['scripts/**'], languageOptions: { globals: globals.node } },
  // These run in Node, and hand functions to a page.
  { files: ['tests/**', 'bench/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
