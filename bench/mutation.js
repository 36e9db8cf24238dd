// Mutated PDFs, images, TIFF tags and multipart bodies must cause no 500, crash or hang.
// Usage: node bin/run.js bench/mutation.js [COUNT] [SEED]
import { runMutations } from './faults/mutation.js';
import { runBenchmarks } from './measure.js';

const [count = 10_000, seed = 1] = process.argv.slice(2).map(Number);

await runBenchmarks({
  async mutation(stack) {
    const result = await runMutations(stack, { count, seed });
    console.log(result);
    if (result.wrong.length === 0) return;
    console.error(stack.instance.log.slice(-5000));
    process.exitCode = 1;
  },
});
