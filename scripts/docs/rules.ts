import type { Rule } from '../../src/checks/rule.js';
import { RULES } from '../../src/checks/rules.js';
import { table } from './markdown.js';

const kindOf = ({ severity, stops }: Rule): string =>
  severity === 'warning' && stops ? 'warning; R likely stops' : severity;

const fenced = (language: string, text: string): string => `\`\`\`${language}\n${text.trimEnd()}\n\`\`\`\n`;

function section([name, rule]: [string, Rule]): string {
  const { summary, doc, example, exampleFiles = {} } = rule;
  const files = Object.entries(exampleFiles).flatMap(([path, text]) =>
    text.trim() === '' ? `With an empty \`${path}\`.\n` : [`With \`${path}\`:\n`, fenced('text', text)],
  );
  return [`## ${name}\n`, `${summary} (${kindOf(rule)}). ${doc}\n`, fenced('r', example), ...files].join('\n');
}

export function ruleParts(): Record<string, string> {
  const rules = Object.entries(RULES);
  const overview = table(
    ['rule', 'finds', 'as'],
    rules.map(([name, rule]) => [`[${name}](#${name})`, rule.summary, kindOf(rule)]),
  );
  return { 'src/checks/rules/': [`${overview}\n`, ...rules.map(section)].join('\n') };
}
