// `spanglass doctor` forks this script, so that the CLI process loads no SDK or module hook.
import { diagnoseSetup } from '../diagnosis/diagnose.ts';

// Without a script argument, packages resolve from the working directory.
process.argv.length = 1;
void diagnoseSetup()
  .catch((error: Error) => error.message)
  .then((result) => process.send?.(result, () => process.exit()));
