// An oxlint plugin that enforces the import rules of docs/reference/architecture.md.
import { globSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');
const PACKAGE_DIRECTORY = /^(dev-)?packages\/[^/]+/;
/** A file or directory directly under a shipped package's `src`. */
const SOURCE_UNIT = /^packages\/[^/]+\/src\/[^/]+/;
const PACKAGE_NAME = /^(@[^/]+\/)?[^/]+/;

const readSource = (path) => readFileSync(join(ROOT, path), 'utf8');

const manifests = new Map(
  globSync('{packages,dev-packages}/*/package.json', { cwd: ROOT }).map((path) => [
    dirname(path),
    JSON.parse(readSource(path)),
  ]),
);

/** Edges between shipped packages, by name, and between the source units of each, by path. */
function buildImportGraph() {
  const graph = new Map();
  for (const { name, dependencies = {} } of manifests.values()) {
    graph.set(name, new Set(Object.keys(dependencies)));
  }
  for (const path of globSync('packages/*/src/**/*.{ts,tsx}', { cwd: ROOT })) {
    const targets = graph.getOrInsert(SOURCE_UNIT.exec(path)[0], new Set());
    for (const [, specifier] of readSource(path).matchAll(/(?:from |import\()'(\.[^']+)'/g)) {
      targets.add(SOURCE_UNIT.exec(join(dirname(path), specifier))?.[0]);
    }
  }
  return graph;
}

const importGraph = buildImportGraph();

function isReachable(from, to) {
  const visited = new Set([from]);
  for (const node of visited) importGraph.get(node)?.forEach((target) => visited.add(target));
  return visited.has(to);
}

function checkRelativeImport(path, specifier) {
  const target = join(dirname(path), specifier);
  // The root manifest holds the published version.
  if (target === 'package.json') return undefined;
  if (PACKAGE_DIRECTORY.exec(target)?.[0] !== PACKAGE_DIRECTORY.exec(path)[0]) {
    return `"${specifier}" is outside this package. Import its package by name.`;
  }
  const [sourceUnit, targetUnit] = [path, target].map(
    (filePath) => SOURCE_UNIT.exec(filePath)?.[0],
  );
  return sourceUnit && sourceUnit !== targetUnit && isReachable(targetUnit, sourceUnit)
    ? `"${specifier}" makes a cycle between ${sourceUnit} and ${targetUnit}.`
    : undefined;
}

function checkPackageImport(path, specifier, isTypeOnly) {
  const manifest = manifests.get(PACKAGE_DIRECTORY.exec(path)[0]);
  const [name] = PACKAGE_NAME.exec(specifier);
  const isShipped = SOURCE_UNIT.test(path);
  // A shipped file may take an SDK's types from a development dependency.
  const allowsDevDependency = !isShipped || (isTypeOnly && !name.startsWith('@spanglass/'));
  const declaredDependencies = {
    ...manifest.dependencies,
    ...(allowsDevDependency && manifest.devDependencies),
  };
  if (!Object.hasOwn(declaredDependencies, name)) {
    return `"${name}" is not among the dependencies of ${manifest.name}.`;
  }
  return isShipped && isReachable(name, manifest.name)
    ? `"${name}" makes a cycle, because it depends on ${manifest.name}.`
    : undefined;
}

/** Returns the reason why the file at `path` must not import `specifier`, if there is one. */
export function checkImport(path, specifier, isTypeOnly = false) {
  if (!PACKAGE_DIRECTORY.test(path) || isBuiltin(specifier)) return undefined;
  if (specifier.startsWith('.')) return checkRelativeImport(path, specifier);
  // These programs run in a project that their test or benchmark installs.
  if (/\/(fixtures|programs|startup)\//.test(path)) return undefined;
  return checkPackageImport(path, specifier, isTypeOnly);
}

function createVisitor(context) {
  const path = relative(ROOT, context.filename);
  function visitImport({ source, importKind, exportKind }) {
    if (typeof source?.value !== 'string') return;
    const message = checkImport(path, source.value, (importKind ?? exportKind) === 'type');
    if (message) context.report({ node: source, message });
  }
  return {
    ImportDeclaration: visitImport,
    ImportExpression: visitImport,
    ExportAllDeclaration: visitImport,
    ExportNamedDeclaration: visitImport,
  };
}

export default {
  meta: { name: 'spanglass' },
  rules: { 'import-boundaries': { create: createVisitor } },
};
