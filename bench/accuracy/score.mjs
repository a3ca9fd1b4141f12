// Counts how one tool's answers on a script agree with R's records of it.
import path from 'node:path';
import { admits, isDefinite } from './claims.mjs';

const DATA_STEP = /^data-(filter|select|mutate|sort|aggregate|rename)$/;
const brief = (value) => JSON.stringify(value).slice(0, 200);
/** As R's locale may write it, and without spaces. */
const bare = (code) => code.replace(/\s/g, '').replace(/[^ -~]+/g, '?');
/** A step's code is shortened where it is long. */
const isCodeOf = (step, code) =>
  step.code.endsWith('…') ? bare(code).startsWith(bare(step.code.slice(0, -1))) : bare(code) === bare(step.code);

export class Score {
  counts = new Proxy({}, { get: (counts, key) => counts[key] ?? 0 });
  complaints = [];

  /** An answer that is absent claims nothing. */
  add({ name, root, cwd, sites }, { shapes, pipeline, check }) {
    this.counts.scripts++;
    if (!shapes) this.complain('unanswered', name);
    for (const site of sites) {
      // Records carry no column, so two on one line cannot be told apart.
      const isTwin = (other) =>
        other !== site && ['file', 'line', 'site', 'code'].every((key) => other[key] === site[key]);
      if (sites.some(isTwin)) continue;
      const isInFile = ({ file }) => path.resolve(cwd, file) === path.join(root, site.file);
      const at = (items = []) => items.filter((item) => item.line === site.line && isInFile(item));
      const around = (steps) =>
        steps.filter((step) => step.line <= site.line && site.line <= step.endLine && isInFile(step));
      const kinds = new Set(site.values.map(({ kind }) => kind));
      const where = `${path.basename(root)}/${site.file}:${site.line} ${site.name}`;
      const seen = { ...site, kinds, where, isDataset: kinds.size === 1 && kinds.has('dataset') };
      if (site.site === 'definition') this.addDefinition(seen, at(shapes?.bindings), at(check?.diagnostics));
      else if (pipeline && site.code) this.addNestedAccess(seen, around(pipeline.steps));
      else if (pipeline) this.addAccess(seen, at(pipeline.steps));
    }
  }

  complain(count, text) {
    this.counts[count]++;
    this.complaints.push(`${count}: ${text}`);
  }

  addDefinition({ name, values, kinds, from, where, isDataset }, bindings, diagnostics) {
    const own = bindings.filter((binding) => binding.role === 'assignment' && binding.name === name);
    const claims = [...new Map(own.map(({ shape }) => [JSON.stringify(shape), shape])).values()];
    const shape = claims.length > 1 ? { kind: 'union', options: claims } : (claims[0] ?? { kind: 'unknown' });
    const right = values.every((value) => admits(shape, value));
    if (!right) this.complain('wrong', `${where}: said ${brief(shape)}, was ${brief(values)}`);
    if (diagnostics.some(({ severity }) => severity === 'error')) this.complain('falseAlarms', where);
    if (from === '(literal)') return;
    const resolved = right && isDefinite(shape, kinds);
    this.counts.definitions++;
    if (resolved) this.counts.resolved++;
    if (!isDataset) return;
    this.counts.datasets++;
    if (resolved) this.counts.datasetsResolved++;
    if (right && shape.complete) this.counts.datasetsExact++;
  }

  addAccess({ name, site, form, kinds, where, isDataset }, steps) {
    const found = steps.some(({ kind, inputs }) => DATA_STEP.test(kind) && inputs[0] === name);
    if (!kinds.has('dataset')) {
      this.counts.plumbing++;
      if (found) this.complain('phantoms', where);
    } else if (isDataset && (site === 'write' || form !== 'element')) {
      this.counts.dataSteps++;
      if (found) this.counts.found++;
    }
  }

  /** An access on a call's result or a member, or a write through several objects. */
  addNestedAccess({ code, form, kinds, where, isDataset }, steps) {
    const found = steps.some((step) => DATA_STEP.test(step.kind) && isCodeOf(step, code));
    if (!kinds.has('dataset')) {
      this.counts.nestedPlumbing++;
      if (found) this.complain('nestedPhantoms', `${where} in ${code.slice(0, 80)}`);
    } else if (isDataset && form !== 'call') {
      this.counts.nestedDataSteps++;
      if (found) this.counts.nestedFound++;
    }
  }

  figures() {
    const n = this.counts;
    const share = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}% of ${whole}` : 'none');
    const hasSteps = n.plumbing + n.dataSteps > 0;
    return {
      'scripts without an answer': `${n.unanswered} of ${n.scripts}`,
      'assignments resolved': share(n.resolved, n.definitions),
      'datasets resolved': share(n.datasetsResolved, n.datasets),
      'datasets with exact columns': share(n.datasetsExact, n.datasets),
      'wrong shapes': n.wrong,
      'data steps found': share(n.found, n.dataSteps),
      'data steps on what was no dataset': hasSteps ? `${n.phantoms} of ${n.plumbing}` : 'none',
      'nested accesses: data steps found': share(n.nestedFound, n.nestedDataSteps),
      'nested accesses: data steps on what was no dataset': n.nestedPlumbing
        ? `${n.nestedPhantoms} of ${n.nestedPlumbing}`
        : 'none',
      'false alarms of `check`': hasSteps ? n.falseAlarms : 'none',
    };
  }
}
