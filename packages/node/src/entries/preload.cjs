// `spanglass run` passes this file to `--require`. With `--import`, Node would load a CommonJS entry
// point through the ESM loader, which bypasses require hooks and reorders `process.nextTick()`.

// Node also runs preloads on its loader hook thread, where Yarn PnP cannot resolve ES modules yet.
if (!require('node:worker_threads').isInternalThread) require('./register.js');
