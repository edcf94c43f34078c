const projectDefaults = {
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      { jsc: { target: 'esnext', experimental: { keepImportAttributes: true } } },
    ],
  },
  modulePathIgnorePatterns: ['/fixtures/', '/\\.next/', '/benchmarks/peers/'],
};

export default {
  testTimeout: 60_000,
  projects: [
    {
      ...projectDefaults,
      displayName: 'unit',
      testMatch: ['<rootDir>/{packages,dev-packages,examples}/**/*.test.ts'],
      testPathIgnorePatterns: ['\\.(stack|on-demand)\\.test\\.ts$'],
    },
    { ...projectDefaults, displayName: 'stack', testMatch: ['<rootDir>/**/*.stack.test.ts'] },
    {
      ...projectDefaults,
      displayName: 'on-demand',
      testMatch: ['<rootDir>/**/*.on-demand.test.ts'],
    },
  ],
};
