/** `shapeflow shapes --explain`. */
import { answerAt } from '../../queries/binding-shape/executor.js';
import { bindingLines } from '../../queries/binding-shape/summary.js';
import { ownSubject } from '../../queries/subject.js';
import { outcomeOf, resolveCriterion } from '../../src/program/index.js';
import { analyseInput } from '../input.js';
import type { CommandOptions } from '../options.js';
import { finish, jsonDocument, outputColors } from '../output.js';
import { printable } from '../terminal.js';

export async function run(criterion: string, paths: readonly string[], options: CommandOptions): Promise<void> {
  const analysis = await analyseInput(paths, options, { keepContexts: true });
  const nodes = outcomeOf(analysis) === 'failed' ? [] : [resolveCriterion(analysis, criterion)];
  const bindings = nodes.map((node) => answerAt(ownSubject(analysis), node, true));
  const { bold } = outputColors(options);
  const lines = bindings
    .flatMap(bindingLines)
    .map((line, index) => (index ? `  ${printable(line)}` : bold(printable(line))));
  finish(analysis, options.format === 'json' ? jsonDocument(analysis, { bindings }) : lines.join('\n'), options);
}
