/** The packages whose versions in renv.lock differ. One that only one version lists is not known to differ. */
import { DEFAULT_PACKAGES, PARTS_OF_R } from '../models/table.js';
import { lockedPackages, lockText } from '../project/layouts/lockfile.js';
import type { ChangedCode } from './changes.js';
import type { Version } from './version.js';

export interface Upgrade {
  readonly name: string;
  readonly from: string;
  readonly to: string;
}

export class Packages {
  readonly upgrades = new Map<string, Upgrade>();
  private readonly behind = new Map<string, readonly Upgrade[]>();

  constructor(
    old: Version,
    private readonly current: Version,
  ) {
    const before = lockedPackages(old.run.workspace);
    for (const [name, { version: to }] of lockedPackages(current.run.workspace)) {
      const from = before.get(name)?.version;
      if (from !== undefined && to !== undefined && from !== to) this.upgrades.set(name, { name, from, to });
    }
  }

  upgradeOf(name: string): Upgrade | undefined {
    return this.upgrades.get(PARTS_OF_R.has(name) || DEFAULT_PACKAGES.includes(name) ? 'R' : name);
  }

  /** Of the packages that this one needs, at any depth. */
  upgradesBehind(name: string): readonly Upgrade[] {
    let found = this.behind.get(name);
    if (!found) {
      const [needed, locked] = [new Set([name]), lockedPackages(this.current.run.workspace)];
      for (const one of needed) for (const other of locked.get(one)?.needs ?? []) needed.add(other);
      const upgrades = new Set([...needed, 'R'].flatMap((one) => this.upgradeOf(one) ?? []));
      this.behind.set(name, (found = [...upgrades].filter((one) => one !== this.upgradeOf(name))));
    }
    return found;
  }

  placeOf({ name, to }: Upgrade): ChangedCode {
    const lines = (lockText(this.current.run.workspace) ?? '').split('\n');
    const entry = Math.max(
      0,
      lines.findIndex((line) => line.replace(/\s/g, '').includes(`"${name}":{`)),
    );
    const version = lines.findIndex((line, at) => at >= entry && line.includes('"Version"'));
    return { file: 'renv.lock', line: Math.max(entry, version) + 1, code: `"Version": "${to}"` };
  }
}
