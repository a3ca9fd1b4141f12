/** What an R process has besides its variables. It is kept in the store, so branches join it and loops settle it. */
import { MAX_DIRECTORIES } from '../../../lattice/index.js';
import type { Setting, Store } from './scope.js';
import type { SearchPath } from './search-path.js';

/** The state before an `attach()` that is still in force. */
export interface Attachment {
  readonly name?: string;
  readonly before: Store;
  readonly earlier?: Attachment;
}

export interface SessionParts {
  readonly packages: SearchPath;
  /** The working directory is one of these, unless `directoryLost`. */
  readonly directories: readonly string[];
  readonly directoryLost: boolean;
  /** `directories` are only the likeliest, so a relative path may also lead to any file of the project that ends in it. */
  readonly directoryGuessed: boolean;
  /** An option may be set under which base R makes factors of strings. */
  readonly makesFactors: boolean;
  /** An option may be set under which numbers are spelled in another way. */
  readonly respellsNumbers: boolean;
  /** The texts that packages have been told to keep, as far as they are known: fixest's macros. */
  readonly settings: ReadonlyMap<string, string>;
  /** Absent also where the paths disagree on it. */
  readonly attachment: Attachment | undefined;
  /** A script that could not be read may have defined functions. */
  readonly ranUnseenScript: boolean;
  /** The global environment may still hold what scripts that ran earlier left there. */
  readonly inherits: boolean;
}

export type Whereabouts = Pick<SessionParts, 'directories' | 'directoryLost' | 'directoryGuessed'>;

export class Session implements Setting {
  constructor(readonly parts: SessionParts) {}

  join({ parts: other }: Session): Session {
    const { parts } = this;
    const added = other.directories.filter((directory) => !parts.directories.includes(directory));
    const tooMany = parts.directories.length + added.length > MAX_DIRECTORIES;
    const agreed = [...parts.settings].filter(([name, text]) => other.settings.get(name) === text);
    return this.with({
      settings: agreed.length === parts.settings.size ? parts.settings : new Map(agreed),
      packages: parts.packages.join(other.packages),
      directories: added.length === 0 || tooMany ? parts.directories : [...parts.directories, ...added],
      directoryLost: parts.directoryLost || other.directoryLost || tooMany,
      directoryGuessed: parts.directoryGuessed || other.directoryGuessed,
      makesFactors: parts.makesFactors || other.makesFactors,
      respellsNumbers: parts.respellsNumbers || other.respellsNumbers,
      attachment: parts.attachment === other.attachment ? parts.attachment : undefined,
      ranUnseenScript: parts.ranUnseenScript || other.ranUnseenScript,
      inherits: parts.inherits || other.inherits,
    });
  }

  with(changes: Partial<SessionParts>): Session {
    const same = Object.entries(changes).every(([key, value]) => this.parts[key as keyof SessionParts] === value);
    return same ? this : new Session({ ...this.parts, ...changes });
  }
}
