// Runs the named program, which loads its SDK with `import`.
const [name, ...rest] = process.argv.slice(2);
const { default: program } = await import(`./${name}.cjs`);
await program((specifier) => import(specifier), ...rest);
