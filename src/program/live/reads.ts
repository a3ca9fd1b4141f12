/** What a run has read, each with the first statement of its entry script that did. */
import { areAlike } from './alike.js';

/** The place of what is read before the first statement, and of all that a run reads which cannot resume. */
export const START = -1;

/** Something that runs have asked of the project's files. It is forgotten with the last of them. */
interface Question {
  readonly ask: () => unknown;
  readonly answer: unknown;
  readonly readers: Map<Reads, number>;
  readonly forget: () => void;
}

/** Something that a run has taken from the runs before it. */
interface Inheritance {
  readonly at: number;
  readonly ask: () => unknown;
  answer: unknown;
}

export class Reads {
  /** The statement that is running. */
  at = START;
  /** The statements before this one would give what they gave. */
  validBefore = Infinity;
  private readonly questions = new Set<Question>();
  private readonly inherited = new Map<string, Inheritance>();

  spoil(index: number): void {
    this.validBefore = Math.min(this.validBefore, index);
  }

  addQuestion(question: Question): void {
    if (question.readers.has(this)) return;
    question.readers.set(this, this.at);
    this.questions.add(question);
  }

  /** `key` stands for what `ask` gives. */
  addInherited(key: string, ask: () => unknown): void {
    if (!this.inherited.has(key)) this.inherited.set(key, { at: this.at, ask, answer: ask() });
  }

  get inheritedKeys(): Iterable<string> {
    return this.inherited.keys();
  }

  /** Unlike a file, what earlier runs leave is known only when they have run again. */
  checkInherited(): void {
    for (const read of this.inherited.values()) {
      if (read.at >= this.validBefore) continue;
      const answer = read.ask();
      if (areAlike(read.answer, answer)) read.answer = answer;
      else this.spoil(read.at);
    }
  }

  /** For a run that goes on from that statement. */
  rewindTo(index: number): void {
    for (const [key, { at }] of this.inherited) if (at >= index) this.inherited.delete(key);
    for (const question of this.questions) {
      if ((question.readers.get(this) ?? index) < index) continue;
      this.questions.delete(question);
      question.readers.delete(this);
      if (question.readers.size === 0) question.forget();
    }
    [this.at, this.validBefore] = [index, Infinity];
  }
}

/** The questions of all runs, by the file or folder whose change may alter their answers. */
export class Questions {
  /** Those of the run under way. */
  reads: Reads | undefined;
  private readonly bySubject = new Map<string, Map<string, Question>>();

  /** The answers are compared with `===`. */
  note(subject: string, key: string, ask: () => unknown, answer?: unknown): void {
    if (!this.reads) return;
    const known = this.bySubject.get(subject) ?? new Map<string, Question>();
    this.bySubject.set(subject, known);
    this.reads.addQuestion(known.get(key) ?? this.add(known, key, ask, answer ?? this.unrecorded(ask)));
  }

  private add(known: Map<string, Question>, key: string, ask: () => unknown, answer: unknown): Question {
    const forget = (): void => {
      if (known.get(key) === question) known.delete(key);
    };
    const question: Question = { ask, answer, readers: new Map(), forget };
    known.set(key, question);
    return question;
  }

  private unrecorded(ask: () => unknown): unknown {
    const { reads } = this;
    this.reads = undefined;
    try {
      return ask();
    } finally {
      this.reads = reads;
    }
  }

  /** Spoils the runs that would now get another answer. */
  askAgain(subject: string): void {
    for (const { ask, answer, readers, forget } of this.bySubject.get(subject)?.values() ?? []) {
      if (ask() === answer) continue;
      forget();
      for (const [reads, at] of readers) reads.spoil(at);
    }
  }
}
