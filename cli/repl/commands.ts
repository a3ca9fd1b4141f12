/** What a line of the REPL does. */
import manifest from '../../package.json' with { type: 'json' };
import { queryOfType } from '../../queries/catalog.js';
import { decodeCode, parseQueryLine } from '../../queries/line.js';
import type { FlowrCommand, Printer, SessionInput } from '../../src/flowr/session.js';
import { type AnalysisRun, outcomeOf, problemsOf } from '../../src/program/index.js';
import { causeOf, InputError } from '../../src/project/errors.js';
import type { Problem } from '../../src/project/workspace.js';
import { printProblems } from '../output.js';
import { colorsFor, printable, widthFor } from '../terminal.js';
import { commandHelp, queryHelp } from './help.js';
import { criterionLines, isCriterion, nameIn, nameLines } from './names.js';
import { type Asked, FILE_PROTOCOL, QUESTIONS } from './questions.js';
import { answerAll, requestsOf } from './requests.js';
import { safeText } from './safe-text.js';
import { NO_CODE, type Workbench } from './workbench.js';

const NEVER_RUNS_R = 'shapeflow never runs R code; try :load CODE and then a name, or :help';

const inputOf = (code: string): SessionInput =>
  code.startsWith(FILE_PROTOCOL) ? { paths: [code.slice(FILE_PROTOCOL.length)] } : { code };

/** Commands are apart by `; :`, which no R code holds outside its strings. */
function statementsOf(line: string): string[] {
  const cuts = [...line.matchAll(/\\.|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|;(?=\s*:)/g)].filter(
    ([part]) => part === ';',
  );
  const starts = [0, ...cuts.map(({ index }) => index + 1)];
  return starts.map((start, i) => line.slice(start, cuts[i]?.index).trim());
}

const writerTo =
  (stream: NodeJS.WriteStream) =>
  (text: string): void => {
    if (text !== '') stream.write(`${safeText(text, colorsFor(stream).isColorSupported)}\n`);
  };

export class Repl {
  private readonly printer: Printer = { stdout: writerTo(process.stdout), stderr: writerTo(process.stderr) };
  private readonly bold = colorsFor(process.stdout).bold;
  private readonly commands: readonly FlowrCommand[];
  /** The problems that were reported last, as JSON. */
  private told = '';

  constructor(private readonly workbench: Workbench) {
    this.commands = workbench.session.commands();
  }

  /** Whether the REPL goes on. No mistake ends it. */
  async runLine(line: string): Promise<boolean> {
    for (const statement of statementsOf(line)) {
      if (statement === '' || statement.startsWith('#')) continue;
      try {
        if (!(await this.runStatement(statement))) return false;
      } catch (error) {
        this.complain(error instanceof InputError ? error.message : `internal error: ${causeOf(error)}`);
      }
    }
    return true;
  }

  /** The commands that work here, with their aliases. */
  commandNames(): string[] {
    const flowrs = this.commands.filter(({ kind, names }) => kind !== 'script' && names[0] !== 'execute');
    return [...QUESTIONS.map(({ name }) => name), 'notices', ...flowrs.flatMap(({ names }) => names)];
  }

  private complain(message: string): void {
    this.printer.stderr(`${colorsFor(process.stderr).red('error')}: ${printable(message)}`);
  }

  private async runStatement(statement: string): Promise<boolean> {
    const [, typed, rest = ''] = /^:(\S*)\s*(.*)$/s.exec(statement) ?? [];
    const question = QUESTIONS.find(({ name }) => name === typed?.toLowerCase());
    if (typed === undefined) await this.ask(this.bare(statement));
    else if (question) await this.ask(question.read(rest));
    else if (typed.toLowerCase() === 'notices') this.listProblems(await this.analyse(rest));
    else return this.runFlowrs(typed, rest);
    return true;
  }

  private bare(text: string): Asked {
    const name = nameIn(text);
    if (name === undefined && !isCriterion(text)) throw new InputError(NEVER_RUNS_R);
    if (!this.workbench.hasInput) throw new InputError('no code given yet; try :load file://PATH, or :help');
    const answer: Asked['answer'] = (run, { colors, width }) =>
      (name === undefined ? criterionLines(run, text, colors, width) : nameLines(run, name, colors, width)).join('\n');
    return { code: '', answer };
  }

  private analyse(typed: string): Promise<AnalysisRun> {
    const code = decodeCode(typed);
    if (code !== '') this.workbench.enter(inputOf(code));
    return this.workbench.analysis();
  }

  private async ask({ code, answer }: Asked): Promise<void> {
    const run = await this.analyse(code);
    this.report(problemsOf(run));
    if (outcomeOf(run) === 'failed') throw new InputError('nothing could be analysed');
    this.printer.stdout(answer(run, { colors: colorsFor(process.stdout), width: widthFor(process.stdout) }));
  }

  /** Errors come with every answer, since it is partial. The rest is said once. */
  private report(problems: readonly Problem[]): void {
    const key = JSON.stringify(problems);
    printProblems(problems, { quiet: key === this.told }, ':notices');
    this.told = key;
  }

  private listProblems(run: AnalysisRun): void {
    if (run.problems.length === 0) this.printer.stdout('No notices.');
    printProblems(problemsOf(run), { verbose: true });
  }

  /** The commands that flowR's REPL has too. */
  private async runFlowrs(typed: string, rest: string): Promise<boolean> {
    const command = this.commands.find(({ names }) => names.includes(typed.toLowerCase()));
    const name = command?.names[0];
    if (!command || !name) throw new InputError(`there is no command :${typed}; :help lists them`);
    if (name === 'execute') throw new InputError(NEVER_RUNS_R);
    if (command.kind === 'script') {
      const instead = name === 'slicer' ? '; to slice, use :query @static-slice (2@x) CODE' : '';
      throw new InputError(`:${name} starts a program of flowR's that needs R, which shapeflow never runs${instead}`);
    }
    if (name === 'help') this.printer.stdout(commandHelp(this.commands, this.bold));
    else if (name.startsWith('query')) await this.query(rest, name === 'query' ? 'text' : 'json');
    else if (name !== 'quit') await this.flowrCommand(name, command, rest);
    return name !== 'quit';
  }

  private async flowrCommand(name: string, { kind }: FlowrCommand, rest: string): Promise<void> {
    if (name === 'version') this.printer.stdout(`shapeflow: ${manifest.version}`);
    if (kind === 'code') {
      this.load(decodeCode(rest));
      // The raw tree shows where the error is.
      if (!this.isValidR() && name !== 'parse') return;
    }
    await this.workbench.session.runCommand(name, this.printer);
  }

  private load(code: string): void {
    if (code !== '') this.workbench.load(inputOf(code));
    else if (!this.workbench.session.hasInput) throw new InputError(NO_CODE);
  }

  private isValidR(): boolean {
    const { problems, hopeless } = this.workbench.syntaxErrors();
    printProblems(problems, {}, ':notices');
    return !hopeless;
  }

  private async query(text: string, format: 'text' | 'json'): Promise<void> {
    const { workbench, printer, bold } = this;
    const { session } = workbench;
    if (text === '' || text === 'help') {
      printer.stdout(queryHelp(session.queryTypes(), bold));
      return;
    }
    const { requests, code } = requestsOf(parseQueryLine(text), session, printer);
    const needCode = requests.filter(({ type }) => type !== 'config');
    if (needCode.length > 0) this.load(code);
    // Our own queries report syntax errors with their other problems.
    if (needCode.length > 0 && !needCode.some(({ type }) => queryOfType(type)) && !this.isValidR()) return;
    const outcome = await answerAll(requests, { format, bold, session, subject: (query) => workbench.subject(query) });
    this.report(outcome.problems);
    for (const error of outcome.errors) this.complain(error);
    printer.stdout(outcome.text);
  }
}
