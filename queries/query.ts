/** What a query is. Each has a folder with its schema, executor and text summary, and a line in catalog.ts. */
import type { AnalysisRun } from '../src/program/index.js';
import type { FlowrId } from '../src/flowr/analyzer-ids.js';
import type { Joi, ObjectSchema } from '../src/flowr/joi.js';
import type { Expr } from '../src/flowr/syntax.js';

/** The analysed code, with the node ids of whoever asks. */
export interface Subject {
  readonly run: AnalysisRun;
  idOf(node: Expr): FlowrId;
  /** Throws an `InputError` that says what is not there. */
  resolve(criterion: string): Expr;
}

export interface BaseRequest {
  readonly type: string;
  /** Slicing criteria. */
  readonly filter?: readonly string[];
}

/** A node that a criterion of the filter names. */
export interface Selected {
  readonly criterion: string;
  readonly node: Expr;
}

export interface Question<Request> {
  readonly subject: Subject;
  readonly request: Request;
  /** Absent without a filter. A criterion that names nothing has been reported and is left out. */
  readonly selected?: readonly Selected[];
  /** Reports a criterion that names something this query cannot answer for. */
  readonly reject: (criterion: string, why: string) => void;
}

export interface Query<Request extends BaseRequest = BaseRequest, Report = unknown> {
  readonly type: string;
  /** One line for the REPL's help. */
  readonly description: string;
  /** It reads shapes per calling context. */
  readonly needsContexts?: boolean;
  /** Adds the query's own fields to a schema that has `type` and `filter`. */
  schema?(base: ObjectSchema, joi: Joi): ObjectSchema;
  execute(question: Question<Request>): Report;
  /** The fields of the JSON answer. */
  toJson(report: Report): object;
  /** Plain text, a line each. */
  summarize(report: Report): string[];
  /** The nodes that a flowR search takes from the answer. */
  involvedIds?(report: Report): FlowrId[];
}
