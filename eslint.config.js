import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// What each folder may import. `types` are folders that it may take types from, and no code.
const LAYERS = {
  workflows: { types: ['activities'] },
  activities: { code: ['core', 'ocr'] },
  worker: { code: ['workflows', 'activities', 'core'] },
  api: { code: ['core', 'protocol'] },
  core: { code: ['db', 'storage', 'documents', 'ocr', 'protocol', 'network'] },
  db: {},
  storage: { code: ['network'] },
  documents: {},
  ocr: { code: ['documents'] },
  protocol: {},
  network: {},
  agent: { code: ['protocol', 'network'] },
  client: { types: ['api', 'core'] },
  panel: { types: ['api'] },
};
const FOLDERS = [...Object.keys(LAYERS), 'cli', 'bin', 'test', 'bench'];

function layerRule([folder, { code = [], types = [] }]) {
  const patterns = FOLDERS.filter((other) => other !== folder && !code.includes(other)).map(
    (other) => ({
      regex: `^(\\.\\./)+${other}/`,
      allowTypeImports: types.includes(other),
      message: `See the layout in docs/architecture.md for what ${folder}/ may import.`,
    }),
  );
  if (folder === 'workflows') {
    patterns.push({ regex: '^node:', message: 'Workflows replay, so they do no I/O.' });
  }
  return {
    files: [`${folder}/**/*.{ts,tsx}`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['dist/', 'cloudpaper-data/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { rules: { 'no-irregular-whitespace': ['error', { skipTemplates: true }] } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreUsingDeclarations: true }],
      // Without the await, `using` and `finally` run before the work has ended.
      '@typescript-eslint/return-await': ['error', 'error-handling-correctness-only'],
    },
  },
  { files: ['panel/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  Object.entries(LAYERS).map(layerRule),
);
