/** Where the files of a version lie. */
export interface Layout {
  readonly root: string;
  /** The root, or the folder in it whose scripts are analysed. */
  readonly folder: string;
  /** By path from the root, the file that is read in its place. */
  readonly standIns: Readonly<Record<string, string>>;
  /** By path from the root, git's id of each file whose contents it does not have. */
  readonly lacking: ReadonlyMap<string, string>;
  readonly notices: readonly string[];
}
