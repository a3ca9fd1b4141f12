/** Checks and answers the requests of one `:query` line or one `shapeflow query`. */
import { groupBy } from '../../lattice/index.js';
import { answer, complaintAbout } from '../../queries/answer.js';
import { queryOfType } from '../../queries/catalog.js';
import { criteriaAtStart, decodeCode, type QueryLine } from '../../queries/line.js';
import type { Query, Subject } from '../../queries/query.js';
import type { FlowrSession, Printer, Request } from '../../src/flowr/session.js';
import { causeOf, InputError } from '../../src/project/errors.js';
import type { Problem } from '../../src/project/workspace.js';

/** What flowR's own queries take before the code: `(2@x)f`, `rules:dead-code`. */
const FLOWR_OPTION = /^(?:\([^\s()]*[@:$][^()]*\)\w?|(?!file:\/\/)(?:rules|role):\S+)(?=\s|$)/;

const typeOf = (request: unknown): unknown => (request as Partial<Request> | null | undefined)?.type;

/** Whether the line needs flowR's analyzer, which is slow to load. */
export const needsFlowr = (line: QueryLine): boolean =>
  !('type' in line ? [line.type] : line.requests.map(typeOf)).every(queryOfType);

function checkType(type: unknown, session: FlowrSession | undefined): asserts type is string {
  const known = session?.queryTypes() ?? [];
  if (typeof type !== 'string') throw new InputError('each query must be an object with a "type"');
  if (queryOfType(type) || known.includes(type)) return;
  const similar = known.filter((other) => type.split('-').some((word) => word.length > 2 && other.includes(word)));
  const hint = similar.length > 0 ? `did you mean ${similar.join(' or ')}?` : `the queries are ${known.join(', ')}`;
  throw new InputError(`there is no query \`${type}\`; ${hint}`);
}

function checked(request: unknown, session: FlowrSession | undefined): Request[] {
  const type = typeOf(request);
  if (type !== 'compound') checkType(type, session);
  const query = queryOfType(type);
  const flowrs = query ? undefined : session?.complaintAbout(request as Request);
  const complaint = query ? complaintAbout(query, request) : flowrs && `invalid ${type} query: ${flowrs}`;
  if (complaint) throw new InputError(complaint);
  if (type !== 'compound') return [request as Request];
  return session?.expand(request as Request).flatMap((part) => checked(part, session)) ?? [];
}

/** Throws an `InputError`. The code is empty if the line has none. */
export function requestsOf(
  line: QueryLine,
  session: FlowrSession | undefined,
  printer: Printer,
): { readonly requests: Request[]; readonly code: string } {
  let [requests, code]: [readonly unknown[], string] = ['requests' in line ? line.requests : [], decodeCode(line.rest)];
  if ('type' in line) {
    checkType(line.type, session);
    if (queryOfType(line.type) || !session) {
      const { criteria, rest } = criteriaAtStart(line.rest);
      [requests, code] = [[{ type: line.type, filter: criteria }], decodeCode(rest)];
    } else {
      const option = FLOWR_OPTION.exec(line.rest)?.[0] ?? '';
      const parsed = session.fromLine(line.type, option, decodeCode(line.rest.slice(option.length)), printer);
      [requests, code] = [parsed.requests, parsed.code ?? ''];
    }
  }
  return { requests: requests.flatMap((request) => checked(request, session)), code };
}

export interface Outcome {
  /** flowR's envelope, or the summaries. */
  readonly text: string;
  readonly errors: readonly string[];
  readonly problems: readonly Problem[];
}

export interface Answering {
  readonly format: 'text' | 'json';
  readonly bold: (text: string) => string;
  readonly session: FlowrSession | undefined;
  subject(query: Query): Promise<Subject>;
}

export async function answerAll(requests: readonly Request[], how: Answering): Promise<Outcome> {
  const started = Date.now();
  const envelope: Record<string, unknown> = {};
  const [summaries, errors]: [string[], string[]] = [[], []];
  let problems: readonly Problem[] = [];
  for (const [type, group] of groupBy(requests, (request) => request.type)) {
    const query = queryOfType(type);
    if (query) {
      const { json, lines } = await answer(query, group, () => how.subject(query));
      envelope[type] = json;
      if (how.format === 'text') summaries.push(lines(how.bold).join('\n'));
      errors.push(...(json.errors ?? []));
      problems = json.problems ?? problems;
      continue;
    }
    try {
      const result = await how.session?.answer(type, group);
      if (how.format === 'json') envelope[type] = result?.json();
      else summaries.push((await result?.text()) ?? '');
    } catch (error) {
      // flowR's guards append a request for a bug report, also where the input is at fault.
      const message = `flowR's ${type} query failed: ${causeOf(error).split('\n', 1)[0] ?? ''}`;
      envelope[type] = { '.meta': { timing: 0 }, errors: [message] };
      errors.push(message);
    }
  }
  envelope['.meta'] = { timing: Date.now() - started };
  const text = how.format === 'json' ? JSON.stringify(envelope) : summaries.filter(Boolean).join('\n');
  return { text, errors: [...new Set(errors)], problems };
}
