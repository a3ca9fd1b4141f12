import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { EFFECTS } from '../../src/models/model.js';
import { code, codeList, table } from './markdown.js';

const TYPES = new URL('../../src/program/config/config.ts', import.meta.url);

/** The members of an interface, each with its comment. */
function keysOf(type: string): string {
  const source = ts.createSourceFile('config.ts', readFileSync(TYPES, 'utf8'), ts.ScriptTarget.Latest, true);
  const declared = source.statements.filter(ts.isInterfaceDeclaration).find(({ name }) => name.text === type);
  if (!declared) throw new Error(`config.ts has no interface ${type}`);
  const rows = declared.members.filter(ts.isPropertySignature).map((member) => {
    const key = member.name.getText();
    const comment = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(member)[0]?.comment);
    if (!comment) throw new Error(`${type}.${key} needs a comment, which the manual shows`);
    return [code(key), `${member.questionToken ? '' : 'Required. '}${comment.replace(/\s+/g, ' ')}`];
  });
  return table(['key', 'holds'], rows);
}

export const configurationParts = (): Record<string, string> => ({
  'the type Config': keysOf('Config'),
  'the type UserModel': `${keysOf('UserModel')}\n\nThe effects are ${codeList(EFFECTS)}.`,
});
