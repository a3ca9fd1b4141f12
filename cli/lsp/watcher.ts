/** For editors that do not watch files for a server. */
import { type FSWatcher, watch } from 'node:fs';
import { attempt } from '../../src/project/file-tree.js';

/** Systems limit the number of watches. */
const MAX_FOLDERS = 500;

export class FolderWatcher {
  private readonly watchers = new Map<string, FSWatcher>();

  constructor(private readonly onChange: (path: string) => void) {}

  /** Watches these folders and no others. One that is not there is tried again at the next call. */
  watchOnly(folders: readonly string[]): void {
    const wanted = new Set(folders.slice(0, MAX_FOLDERS));
    for (const folder of this.watchers.keys()) if (!wanted.has(folder)) this.drop(folder);
    for (const folder of wanted) {
      if (this.watchers.has(folder)) continue;
      const watcher = attempt(() =>
        watch(folder, { persistent: false }, (_event, name) => {
          const path = name ? `${folder}/${name}` : folder;
          // A folder that is made anew needs a new watch.
          this.drop(path);
          this.onChange(path);
        }),
      );
      watcher?.on('error', () => this.drop(folder));
      if (watcher) this.watchers.set(folder, watcher);
    }
  }

  private drop(folder: string): void {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
  }
}
