/** Names that R's own rules, or its users' habits, set apart. */
import { words } from './text.js';

/** Library functions whose names scripts also give to data, so that an undefined one says nothing. */
export const DATA_LIKE_NAMES: ReadonlySet<string> = new Set(
  words(`df data dt table sample weights time date range scale title text file matrix list t c q D C I beta gamma sigma
  formula family frame grid index labels levels names order rank start end step terms vector class dist density filter
  image layout legend line lines points plot predict residuals row col dir path subset summary coef cov cor var args
  offset proportions search url version window year month day count n id tidy map full group groups panel result format
  pi ts qt pt rt pf rf ar lag power cut split stack array factor numeric character seq diff kappa alpha mode norm trace
  par options body box lm effects fitted profile units months weekdays choose round mad sign unit margin theme labs`),
);

/** Generic in R, so that a method in the source takes over. */
export const BASE_GENERICS: ReadonlySet<string> = new Set(
  words(`print format summary plot predict coef residuals fitted update length names dim dimnames levels c rep seq rev sort
  unique mean median quantile toString as.character as.numeric as.double as.integer as.list as.data.frame as.matrix head
  tail merge subset transform with within split cbind rbind t is.na str lines points anova logLik vcov nobs confint
  simulate all.equal diff cut scale aggregate unlist tidy glance $ [ [[ $<- [<- [[<- length<- names<- levels<- dim<-`),
);

/** `is.list` and `write.table` are no methods of `is` and `write`. */
export const NOT_GENERIC: ReadonlySet<string> = new Set(
  words('as is data read write sort list model max all save load new sys do'),
);

const GROUPS = new Map([
  ...words('+ - * / ^ %% %/% & | ! == != < <= >= >').map((name) => [name, 'Ops'] as const),
  ...words('abs sqrt floor ceiling round signif exp log cumsum cumprod cummax cummin sign').map(
    (name) => [name, 'Math'] as const,
  ),
  ...words('all any sum prod min max range').map((name) => [name, 'Summary'] as const),
]);

export const groupGenericOf = (name: string): string | undefined => GROUPS.get(name);

export const ACCESSORS: ReadonlySet<string> = new Set(words('$ [ [[ $<- [<- [[<-'));

/** Only data.table's `[` has these. */
export const DATA_TABLE_ARGUMENTS: ReadonlySet<string> = new Set(words('by keyby on .SDcols with nomatch mult roll'));
export const DATA_TABLE_CALLS: readonly string[] = words(':= . let');

/** Calls that bind variables without an assignment operator. */
export const BINDING_CALLS: readonly string[] = words('assign load source sys.source eval data rm attach list2env');
export const TEXT_BUILDERS: readonly string[] = words('paste paste0 sprintf glue str_c str_glue');

/** Calls that can tell which variables their own frame has, and those that can tell it of a caller's. */
export const FRAME_INSPECTORS: ReadonlySet<string> = new Set(
  words(
    'ls objects ls.str get get0 mget exists eval evalq environment rm remove save.image globalenv .GlobalEnv browser',
  ),
);
export const CALLER_INSPECTORS: ReadonlySet<string> = new Set(
  words('parent.frame sys.frame sys.frames eval.parent dynGet caller_env'),
);

/** What the name of a function without a model tells of its effects (assumption A1). */
export const UNMODELLED = {
  /** In this session, so that it may assign any variable. */
  runsScript:
    /^(debugSource|source[._]?(url|gist|https|python|rmd|all|dir\w*|Directory|To)|Sweave|spin|knit_child|knit2\w+|run_chunk)$/,
  runsProgram:
    /^(shell(\.exec)?|exec_(wait|internal|background)|py_run_(file|string)|stata|run_matlab_\w+|julia_source|rscript|r_script|rcmd|quarto_render|tar_make|(processx|callr)::(run|r|r_bg))$/,
  /** Into the working directory, unless it is given a folder. */
  unpacks: /^(unzip|untar|archive_extract)$/,
  writesFile: /write|save|export|download|unzip|untar|decompress|archive_extract|^dump$|^convert$|copy/i,
  readsNested: /json|yaml\.load|^(httr::)?content$|^jsonlite::/i,
  /** By reference, as data.table and collapse name them. */
  changesTable: /^set(?!Fixest|diff|equal|Names)/,
} as const;

/** What authors call a vector of column names, and hardly ever a column. */
export const NAMES_OF_COLUMN_LISTS =
  /(^|[._])(vars|cols|columns|variables|controls|covariates|covars|outcomes|predictors|regressors|varlist)($|[._\d])|[a-z](Vars|Cols)$|^\w{1,5}vars$/;

/** A script of such a name defines things, and builds no data file (assumption A1). */
export const ONLY_DEFINES =
  /^https?:|(^|[^a-z])(fun[cs]?|funcs|functions?|helpers?|utils?|utilities|libs?|libraries|tools|setup|config|settings|options|packages|themes?|paths|params|parameters|globals?|init|header|preamble)\d*(\.r$|\/[^/]*$)/i;
