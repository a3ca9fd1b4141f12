/** Holds the example of each rule of `check` against R. */
import { expect } from 'vitest';
import { type Rule, RULES } from '../../src/checks/index.js';
import { rString } from './instrument.js';
import { packagesNeededBy } from './packages.js';
import type { Runner } from './runners.js';

const programOf = ({ example, exampleFiles }: Rule): Record<string, string> => ({ 'main.R': example, ...exampleFiles });

export const packagesOfExample = (rule: Rule): string[] => packagesNeededBy(Object.values(programOf(rule)).join('\n'));

export const examplesThatNeed = (what: 'base R' | 'packages'): [string, Rule][] =>
  Object.entries(RULES).filter(([, rule]) => packagesOfExample(rule).length > 0 === (what === 'packages'));

export async function expectDeclaredOutcome(rule: Rule, runner: Runner): Promise<void> {
  const files = Object.entries(programOf(rule)).map(([name, text]) => `${rString(name)} = ${rString(text)}`);
  const { failures } = JSON.parse(await runner.run(`list(${files.join()}), 0L`)) as { failures: { message: string }[] };
  const messages = failures.map(({ message }) => message);
  const expected = rule.exampleInR ?? ((rule.stops ?? rule.severity === 'error') ? 'fails' : 'runs');
  if (rule.severity === 'error') expect(expected, 'an error means that R fails').toBe('fails');
  if (expected === 'runs') expect(messages).toEqual([]);
  else expect(messages, 'R ran the example to its end').not.toEqual([]);
}
