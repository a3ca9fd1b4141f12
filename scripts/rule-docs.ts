/** Writes docs/reference/rules.md from the rules' declarations. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Rule } from '../src/checks/rule.js';
import { RULES } from '../src/checks/rules.js';

export const RULES_PAGE = fileURLToPath(new URL('../docs/reference/rules.md', import.meta.url));

const HEAD = `# Rules

What [\`check\`](../guide/check.md) looks for. Each example is a \`main.R\` on which the rule is reported, and a test runs it in R.
\`npm run docs:rules\` writes this page from the files in \`src/checks/rules/\`.
`;

const fenced = (language: string, text: string): string => `\`\`\`${language}\n${text.trimEnd()}\n\`\`\`\n`;

function section([name, { severity, stops, summary, doc, example, exampleFiles = {} }]: [string, Rule]): string {
  const kind = severity === 'warning' && stops ? 'warning; R likely stops' : severity;
  const files = Object.entries(exampleFiles).flatMap(([path, text]) =>
    text.trim() === '' ? `With an empty \`${path}\`.\n` : [`With \`${path}\`:\n`, fenced('text', text)],
  );
  return [`## ${name}\n`, `${summary} (${kind}). ${doc}\n`, fenced('r', example), ...files].join('\n');
}

export const rulesPage = (): string => [HEAD, ...Object.entries(RULES).map(section)].join('\n');

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(RULES_PAGE, rulesPage());
