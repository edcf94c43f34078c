#!/usr/bin/env node
// A dynamic import keeps the bundler from placing shared code in this file, which runs on import.
void import('./program.ts').then(({ runProgram }) => runProgram(process.argv.slice(2)));
