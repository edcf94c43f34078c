import { tryRead } from '@spanglass/protocols';
import { restoreCommonJsEntryPoint } from '../commonjs-entry-point.ts';
import { startRegistration } from '../register.ts';

const flags = [...process.execArgv, process.env.NODE_OPTIONS].join(' ');
const preloadFlags: string[] = flags.match(/(?<=^|\s)(--import|--require|-r)(?=[=\s])/g) ?? [];
const isPreloaded = /(spanglass|dist)[/\\](register|preload)\b/.test(flags);
const isOnlyImport =
  preloadFlags.filter((flag) => flag === '--import').length === 1 &&
  /--import[=\s]\S*(spanglass|dist)\/register\b/.test(flags) &&
  !/--(experimental-)?loader\b/.test(flags);

if (isOnlyImport) tryRead(restoreCommonJsEntryPoint);
// An SDK may be loaded already if the application's code imports this, or preloads other modules.
startRegistration({}, isPreloaded && preloadFlags.length === 1);
