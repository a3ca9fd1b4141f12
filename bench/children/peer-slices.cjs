// flowR's own slices of a script, one for each criterion; `null` where it gives none.
const { analyzerOf } = require('./engine.cjs');

async function slicesOf(file, criteria) {
  const analyzer = await analyzerOf(file);
  const slices = [];
  for (const criterion of criteria) {
    const answer = await analyzer.query([{ type: 'static-slice', criteria: [criterion] }]).catch(() => ({}));
    const [result] = Object.values(answer['static-slice']?.results ?? {});
    const code = result?.reconstruct?.code;
    slices.push(code === undefined ? null : [code].flat().join('\n'));
  }
  return slices;
}

slicesOf(process.argv[2], process.argv.slice(3)).then((slices) => console.log(JSON.stringify(slices)));
