// Runs the named program, which loads its SDK with `require`.
const [name, ...rest] = process.argv.slice(2);
require(`./${name}.cjs`)(require, ...rest);
