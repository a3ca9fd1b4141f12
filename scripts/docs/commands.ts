import { type Command, Help, type Option } from 'commander';
import { program } from '../../cli/program.js';
import { code, codeList, table } from './markdown.js';

const isFormat = (option: Option): boolean => option.name() === 'format';

function commandRow(command: Command): string[] {
  const required = command.options.filter(({ mandatory }) => mandatory).map(({ flags }) => flags);
  const usage = [command.name(), command.usage().replace('[options]', '').trim(), ...required]
    .filter(Boolean)
    .join(' ');
  return [code(usage), command.description(), command.options.find(isFormat)?.argChoices?.join(', ') ?? ''];
}

/** An option that means the same in several commands has one row. */
function optionRows(): string[][] {
  const rows = new Map<string, { flags: string; meaning: string; commands: string[] }>();
  for (const command of program.commands) {
    for (const option of command.options.filter((one) => !one.hidden && !isFormat(one))) {
      const [flags, meaning] = [option.flags, new Help().optionDescription(option)];
      const commands = [...(rows.get(flags + meaning)?.commands ?? []), command.name()];
      rows.set(flags + meaning, { flags, meaning, commands });
    }
  }
  return [...rows.values()]
    .sort((a, b) => b.commands.length - a.commands.length)
    .map(({ flags, meaning, commands }) => [code(flags), meaning, codeList(commands)]);
}

export const commandParts = (): Record<string, string> => ({
  'cli/program.ts': [
    table(['command', 'does', '`-f, --format`; the first is the default'], program.commands.map(commandRow)),
    '## Options',
    table(['option', 'meaning', 'of'], optionRows()),
  ].join('\n\n'),
});
