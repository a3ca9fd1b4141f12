/** Each case has a driver, and the starts of R that it gives: the folder if it is not the root, the script, its arguments. */
export interface DriverCase {
  readonly title: string;
  readonly files: Readonly<Record<string, string>>;
  readonly starts: readonly string[];
}

const SCRIPTS = { 'a.R': '', 'b.R': '', 'c.R': '', 'code/d.R': '', 'code/e.R': '', 'raw/x.csv': '', 'raw/y.csv': '' };

const cases = (name: string, rows: [string, string, string[], Record<string, string>?][]): DriverCase[] =>
  rows.map(([title, text, starts, others]) => ({ title, files: { ...SCRIPTS, ...others, [name]: text }, starts }));

export const MAKEFILES = cases('Makefile', [
  [
    'prerequisites first',
    'all: f g\nf: h | i\n\tRscript a.R $< $@\ng h:\n\t@Rscript b.R $@\ni: ; -Rscript c.R\n',
    ['b.R h', 'c.R', 'a.R h f', 'b.R g'],
  ],
  [
    'variables of each flavour',
    'R = $(RUN) --vanilla\nA := $(B)1\nB = 2\nB += 3\nB ?= 4\nRUN = Rscript\nall:\n\t$(R) a.R $(A) ${B}\n',
    ['a.R 1 2 3'],
  ],
  [
    'automatic variables',
    'out/f.rds: raw/y.csv\nout/f.rds: a.R raw/x.csv a.R\n\tRscript $^ $(@D) $(@F) $(<F)\n',
    ['a.R raw/x.csv raw/y.csv out f.rds a.R'],
  ],
  [
    'a chain of pattern rules',
    'IN := $(wildcard raw/*.csv)\nall: $(IN:raw/%.csv=out/%.fit)\n%.fit: %.rds\n\tRscript b.R $< $*\nout/%.rds: raw/%.csv\n\tRscript a.R $< $@\n',
    ['a.R raw/x.csv out/x.rds', 'b.R out/x.rds out/x', 'a.R raw/y.csv out/y.rds', 'b.R out/y.rds out/y'],
  ],
  ['the shortest stem', 'all: fit_a.out\n%.out:\n\tRscript a.R $*\nfit_%.out:\n\tRscript b.R $*\n', ['b.R a']],
  ['a static pattern', 'T = b.out a.out\nall: $(T)\n$(T): %.out: %.R\n\tRscript $< $*\n', ['b.R b', 'a.R a']],
  ['grouped targets', 'all: f g\nf g &: \\\n  a.R # the script\n\tRscript $< \\\n\t  $@\n', ['a.R f']],
  [
    'rules made by eval',
    'define fit\nall: $(1).rds\n$(1).rds:\n\tRscript a.R $(1) $$@\nendef\n$(foreach y,p q,$(eval $(call fit,$(y))))\n',
    ['a.R p p.rds', 'a.R q q.rds'],
  ],
  [
    'conditions and includes',
    'include conf.mk\nifeq ($(N),1)\nS = a\nelse ifdef N\nS = b\nelse\nS = c\nendif\nall:\nifndef FAST\n\tRscript $(S).R\nendif\n',
    ['b.R'],
    { 'conf.mk': 'N = 2\n' },
  ],
  [
    'variables of a target',
    '.DEFAULT_GOAL := g\nN = 1\nf:\n\tRscript a.R $(N)\ng: N = 2\ng: f\n\tRscript b.R $(N)\n',
    ['a.R 2', 'b.R 2'],
  ],
  [
    'functions',
    'F = raw/x.csv raw/y.txt\nall:\n\tRscript a.R $(notdir $(basename $(F))) $(addprefix o/,$(filter-out %.txt,$(F))) $(subst raw,in,$(lastword $(F))) $(if $(F),y,n)\n',
    ['a.R x y o/raw/x.csv in/y.txt y'],
  ],
  ['search paths', 'vpath %.R code\nVPATH = raw\nf: d.R x.csv\n\tRscript $^\n', ['code/d.R raw/x.csv']],
  ['a cd, which ends with its line', 'all:\n\tcd code && Rscript d.R\n\tRscript a.R\n', ['code: d.R', 'a.R']],
  [
    'another Makefile',
    'all:\n\t$(MAKE) -C code g N=3\n\tRscript a.R\n',
    ['code: e.R 3', 'a.R'],
    { 'code/Makefile': 'N = 1\ng:\n\tRscript e.R $(N)\n' },
  ],
]);

export const SHELL_SCRIPTS = cases('run.sh', [
  [
    'quotes',
    'n="p q"\nRscript b.R "$n" $n \'$n\' a\\ b ""\n# Rscript c.R\necho Rscript c.R\nRscript a.R',
    ['b.R p q p q $n a b ', 'a.R'],
  ],
  [
    'its own folder',
    'here="$(cd "$(dirname "$0")" && pwd)"\ncd "$here/code" || exit 1\nRscript d.R\ncd ..\n(cd code; Rscript e.R)\nRscript a.R',
    ['code: d.R', 'code: e.R', 'a.R'],
  ],
  [
    'loops',
    'for y in {08..09} $(seq 2 3); do Rscript a.R $y; done\nfor s in code/*.R; do Rscript "$s"; done',
    ['a.R 08', 'a.R 09', 'a.R 2', 'a.R 3', 'code/d.R', 'code/e.R'],
  ],
  [
    'functions and arrays',
    'go() { local s=$1; shift; nohup Rscript "$s" "$@"; }\nall=(b.R a.R)\nfor s in "${all[@]}"; do go $s "${s%.R}" ${SEEDS:-7}; done',
    ['b.R b 7', 'a.R a 7'],
  ],
  [
    'other scripts',
    '. ./conf.sh\nbash code/more.sh $N\nRscript a.R',
    ['code/d.R 4', 'a.R'],
    { 'conf.sh': 'N=4', 'code/more.sh': 'Rscript code/d.R $1' },
  ],
]);
