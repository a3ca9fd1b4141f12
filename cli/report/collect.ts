/** Gathers what the report's page shows. */
import { basename } from 'node:path';
import { printShape, type Shape, toPublic } from '../../lattice/index.js';
import { type AnalysisRun, coverageOf, describeCoverage, problemsOf } from '../../src/program/index.js';
import { diagnose, type Diagnostic } from '../../src/checks/index.js';
import type { Script } from '../../src/flowr/syntax.js';
import { walk } from '../../src/flowr/walk.js';
import type { Facts } from '../../src/interpreter/facts.js';
import { isWithheld, maskedText } from '../../src/project/privacy/shown-code.js';
import type { Pipeline } from '../../src/recognizer/index.js';
import type { NameSpan, ReportData, ReportFinding } from './data.js';

const NOT_SHOWN = '# .gitignore ignores this script, so its text is not in the report.';

/** Printed shapes, each kept once. */
class ShapeTexts {
  readonly indices = new Map<string, number>();
  private readonly known = new Map<Shape, number>();

  indexOf(shape: Shape): number {
    let index = this.known.get(shape);
    if (index === undefined) {
      const text = printShape(toPublic(shape));
      index = this.indices.get(text) ?? this.indices.size;
      this.indices.set(text, index);
      this.known.set(shape, index);
    }
    return index;
  }
}

function namesIn(facts: Facts, script: Script, texts: ShapeTexts): NameSpan[] {
  const spans = new Map<number, NameSpan>();
  walk(script.body, (node) => {
    if (node.kind !== 'name' || (node.parent?.kind === 'call' && node.parent.callee === node)) return;
    const shape = facts.definitionsAt(node)[0]?.shape ?? facts.shapeIfReached(node);
    // The names that a pipe's rewriting makes up have no text of their own.
    if (shape && node.id >= 0) spans.set(node.start, [node.start, node.end, texts.indexOf(shape)]);
  });
  return [...spans.values()].sort(([a], [b]) => a - b);
}

function toFinding({ severity, rule, file, line, message, calls, suggestion }: Diagnostic): ReportFinding {
  const chain = calls.map((call) => `${call.function}() at ${call.file}:${call.line}`).join(', then ');
  return {
    severity,
    rule,
    file,
    line,
    message: [message, chain && `Through ${chain}.`, suggestion && `Suggestion: ${suggestion}`]
      .filter(Boolean)
      .join('\n'),
  };
}

export function collectReport(run: AnalysisRun, pipeline: Pipeline, all: boolean): ReportData {
  const texts = new ShapeTexts();
  const sources = run.facts.scripts
    .filter((script) => !script.computed)
    .map((script) => ({
      file: run.displayPath(script.path),
      text: isWithheld(script) ? NOT_SHOWN : maskedText(script),
      names: isWithheld(script) ? [] : namesIn(run.facts, script, texts),
    }));
  const [only, ...others] = run.entries;
  return {
    title: others.length === 0 && only && sources.length === 1 ? basename(only.path) : basename(run.workspace.root),
    pipeline,
    sources,
    shapes: [...texts.indices.keys()],
    findings: [...diagnose(run).map(toFinding), ...problemsOf(run)],
    coverage: describeCoverage(coverageOf(run)),
    all,
  };
}
