// Holds what `check` says of a script against R's run of it.
const keyOf = ({ file, line, rule }) => `${file}:${line}:${rule}`;
const share = (part, whole) => (whole === 0 ? 'none' : `${((100 * part) / whole).toFixed(1)}% of ${whole}`);

export class Score {
  complaints = [];
  #counts = new Map();
  /** What is reported on the last script as shipped. Only other findings count for a slip in it. */
  #shipped = new Set();

  #count(name, by = 1) {
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + Number(by));
  }

  /** `answer` has `diagnostics`, `problems` and `verdicts`, or is undefined where the analysis threw. */
  add(run, answer) {
    const { project, script, edit } = run;
    const name = `${project}/${script}${edit ? ` with a ${edit.kind} slip on line ${edit.line}` : ''}`;
    const complain = (text) => this.complaints.push(`${name}: ${text}`);
    if (!answer) complain('no answer');
    this.#count('no answer', !answer);
    const { diagnostics = [], problems = [], verdicts = [] } = answer ?? {};
    const unparsed = problems.filter(({ severity }) => severity === 'error').map((one) => ({ ...one, rule: 'syntax' }));
    const all = [...diagnostics, ...unparsed];
    if (!edit) this.#shipped = new Set(all.map(keyOf));
    const findings = edit ? all.filter((finding) => !this.#shipped.has(keyOf(finding))) : all;
    const verdict = verdicts.find(({ file }) => file === script);
    if (run.outcome === 'ran') this.#addFinished(run, findings, verdict, complain);
    else this.#addFailed(run, findings, verdict, complain);
  }

  #addFinished({ edit }, findings, verdict, complain) {
    const errors = findings.filter(({ severity }) => severity === 'error');
    for (const error of errors) complain(`an error, though R finished: ${keyOf(error)}: ${error.message}`);
    if (verdict?.willFailAt) complain(`"will fail", though R finished: ${keyOf(verdict.willFailAt)}`);
    this.#count('finished');
    this.#count('false errors', errors.length);
    this.#count('false verdicts', verdict?.willFailAt !== undefined);
    this.#count('finished as shipped', !edit);
    this.#count('warnings', edit ? 0 : findings.length - errors.length);
  }

  #addFailed(run, findings, verdict, complain) {
    const { script, edit } = run;
    const atFailure = ({ file, line }) => file === run.file && line >= run.line && line <= run.endLine;
    const atSlip = ({ file, line }) => file === script && line === edit?.line;
    // R gives no statement for a script that it cannot parse.
    const points = (finding, ...tests) =>
      run.file
        ? [finding, ...(finding.calls ?? finding.via ?? [])].some((place) => tests.some((test) => test(place)))
        : finding.rule.startsWith('syntax');
    const isCaught = findings.some((finding) => points(finding, atFailure, atSlip));
    if (!isCaught) complain(`missed: ${run.file}:${run.line}: ${run.message}`);
    const group = edit ? 'planted' : 'real';
    this.#count(group);
    this.#count(`${group} caught`, isCaught);
    const named = [verdict?.mayFailAt, verdict?.willFailAt].filter(Boolean);
    this.#count(
      'named by the verdict',
      named.some((failure) => points(failure, atFailure)),
    );
  }

  figures() {
    const n = (name) => this.#counts.get(name) ?? 0;
    const [shipped, finished] = [n('finished as shipped'), n('finished')];
    return {
      'failures of scripts as shipped, found': share(n('real caught'), n('real')),
      'planted slips that make R fail, found': share(n('planted caught'), n('planted')),
      'failures whose statement the verdict names': share(n('named by the verdict'), n('real') + n('planted')),
      'errors on runs that R finished': `${n('false errors')} on ${finished}`,
      '"will fail" on runs that R finished': `${n('false verdicts')} of ${finished}`,
      'warnings per script that runs': shipped === 0 ? 'none' : `${(n('warnings') / shipped).toFixed(2)} on ${shipped}`,
      'runs without an answer': n('no answer'),
    };
  }
}
