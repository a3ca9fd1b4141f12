import { auditOf } from '../../src/audit/index.js';
import { nameOf } from '../../src/project/paths.js';
import { renderAudit } from '../audit/report.js';
import { analyseInput } from '../input.js';
import type { CommandOptions } from '../options.js';
import { finish, jsonDocument } from '../output.js';

interface AuditCommand extends CommandOptions<'markdown' | 'json'> {
  readonly all?: boolean;
}

export async function run(paths: readonly string[], options: AuditCommand): Promise<void> {
  const analysis = await analyseInput(paths, options, { traces: true, wantsEdges: false });
  const audit = auditOf(analysis);
  const { root } = analysis.workspace;
  const style = { title: nameOf(root), root: analysis.displayPath(root), all: options.all === true };
  finish(analysis, options.format === 'json' ? jsonDocument(analysis, audit) : renderAudit(audit, style), options);
}
