// Lists the libraries that the build bundles, which `npm audit` does not detect.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const LIBRARY_DIRECTORY = /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/;
const LICENSE_FILE = /^(licen[cs]e|notice|copying)/i;

const bundledModuleIds = new Set();

/** Adds modules or assets that are in dist/ but not in a bundle's module list. */
export function addBundledModules(moduleIds) {
  for (const id of moduleIds) bundledModuleIds.add(id);
}

const readManifest = (directory) =>
  JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));

function readLibrary(directory) {
  const { name, version, license } = readManifest(directory);
  const licenseText = readdirSync(directory, { withFileTypes: true })
    .filter((file) => file.isFile() && LICENSE_FILE.test(file.name))
    .map((file) => readFileSync(join(directory, file.name), 'utf8').trim())
    .join('\n\n');
  return { name, version, license, licenseText };
}

const toPackageUrl = ({ name, version }) => `pkg:npm/${name.replace('@', '%40')}@${version}`;

function listBundledLibraries() {
  const directories = new Set([...bundledModuleIds].map((id) => LIBRARY_DIRECTORY.exec(id)?.[0]));
  const libraries = [...directories]
    .filter((directory) => directory && existsSync(join(directory, 'package.json')))
    .map(readLibrary);
  const librariesByUrl = new Map(libraries.map((library) => [toPackageUrl(library), library]));
  return [...librariesByUrl.keys()]
    .toSorted((left, right) => left.localeCompare(right))
    .map((url) => librariesByUrl.get(url));
}

function formatNotices(libraries) {
  const sections = [...Map.groupBy(libraries, ({ licenseText }) => licenseText)].map(
    ([licenseText, group]) => {
      const titles = group.map(({ name, version, license }) => `${name} ${version} (${license})`);
      return `${titles.join('\n')}\n\n${licenseText}`;
    },
  );
  return `${['Spanglass bundles these libraries.', ...sections].join(`\n\n${'='.repeat(72)}\n\n`)}\n`;
}

function toComponent({ name, version, license }) {
  const purl = toPackageUrl({ name, version });
  const licenses = license ? [{ expression: license }] : undefined;
  return { type: 'library', 'bom-ref': purl, name, version, purl, licenses };
}

function formatSbom(libraries) {
  const sbom = {
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    version: 1,
    metadata: { component: toComponent(readManifest(join(import.meta.dirname, '../..'))) },
    components: libraries.map(toComponent),
  };
  return `${JSON.stringify(sbom, null, 2)}\n`;
}

/** Writes the license notices and a CycloneDX SBOM. Each build adds to the same two files. */
export const writeThirdPartyInventory = () => ({
  name: 'third-party-inventory',
  writeBundle({ dir }, bundle) {
    addBundledModules(Object.values(bundle).flatMap((file) => file.moduleIds ?? []));
    const libraries = listBundledLibraries();
    writeFileSync(join(dir, 'THIRD-PARTY-NOTICES.txt'), formatNotices(libraries));
    writeFileSync(join(dir, 'sbom.cdx.json'), formatSbom(libraries));
  },
});
