/** From the requests of one type to their answer. Whatever goes wrong comes back as data. */
import { InputError, outcomeOf, problemsOf } from '../src/program/index.js';
import { loadJoi, type ObjectSchema } from '../src/flowr/joi.js';
import type { PluginAnswer } from '../src/flowr/plugin.js';
import { causeOf } from '../src/project/errors.js';
import { printable } from '../src/project/printable.js';
import type { Problem } from '../src/project/workspace.js';
import type { BaseRequest, Query, Selected, Subject } from './query.js';

/** What every answer has beside its query's own fields. */
export interface AnswerFrame {
  readonly '.meta': { readonly timing: number };
  /** What is wrong with the request, or why nothing could be analysed. */
  readonly errors?: readonly string[];
  readonly problems?: readonly Problem[];
}

export interface Answer extends PluginAnswer {
  readonly json: AnswerFrame;
}

export function schemaOf(query: Query): ObjectSchema {
  const joi = loadJoi();
  const base = joi.object({
    type: joi.string().valid(query.type).required().description('The type of the query.'),
    filter: joi.array().items(joi.string()).description('Slicing criteria such as 2@x, 2:5 or $7.'),
  });
  return (query.schema?.(base, joi) ?? base).description(query.description).prefs({ convert: false });
}

/** What is wrong with a request, if anything. */
export function complaintAbout(query: Query, request: unknown): string | undefined {
  const { error } = schemaOf(query).validate(request);
  return error && `invalid ${query.type} query: ${error.message}`;
}

/** Filters are united, and a request without one asks for everything. The other fields are the first request's. */
function merged(requests: readonly BaseRequest[]): BaseRequest {
  const filtered = requests.every(({ filter }) => filter?.length);
  const filter = filtered ? [...new Set(requests.flatMap((request) => request.filter ?? []))] : undefined;
  return { type: '', ...requests[0], filter };
}

interface Body {
  readonly fields: object;
  readonly ids: PluginAnswer['ids'];
  readonly lines: () => string[];
}

function execute(query: Query, request: BaseRequest, subject: Subject, errors: string[]): Body {
  const reject = (criterion: string, why: string): void => void errors.push(`criterion ${criterion}: ${why}`);
  const selected = request.filter?.flatMap((criterion): Selected[] => {
    try {
      return [{ criterion, node: subject.resolve(criterion) }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reject(criterion, error.message);
      return [];
    }
  });
  const report = query.execute({ subject, request, selected, reject });
  return { fields: query.toJson(report), ids: query.involvedIds?.(report) ?? [], lines: () => query.summarize(report) };
}

export async function answer(
  query: Query,
  requests: readonly unknown[],
  analyse: () => Promise<Subject>,
): Promise<Answer> {
  const started = Date.now();
  const errors = requests.flatMap((request) => complaintAbout(query, request) ?? []);
  let problems: Problem[] = [];
  let body: Body | undefined;
  try {
    if (errors.length === 0) {
      const subject = await analyse();
      problems = problemsOf(subject.run);
      if (outcomeOf(subject.run) === 'failed') errors.push('nothing could be analysed');
      else body = execute(query, merged(requests as readonly BaseRequest[]), subject, errors);
    }
  } catch (error) {
    errors.push(error instanceof InputError ? error.message : `internal error: ${causeOf(error)}`);
  }
  const timing = Date.now() - started;
  return {
    json: {
      '.meta': { timing },
      ...body?.fields,
      ...(errors.length > 0 && { errors }),
      ...(problems.length > 0 && { problems }),
    },
    ids: body?.ids ?? [],
    lines: (bold) => (body ? [`Query: ${bold(query.type)} (${timing}ms)`, ...body.lines().map(printable)] : []),
  };
}
