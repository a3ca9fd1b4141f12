/** What R's syntax, or the habits of its users, tell by a name alone. */
import { words } from './text.js';

/** Only data.table's `[` has these. */
export const DATA_TABLE_ARGUMENTS: ReadonlySet<string> = new Set(
  words('by keyby on .SDcols with nomatch mult roll rollends which allow.cartesian'),
);

/** What the name of a function without a model tells of its effects (assumption A1). */
export const UNMODELLED = {
  fetchesData: /read|load|import|fetch|download|query|^open|^get|^db[A-Z]|^search|^WDI|^wb_/i,
  /** In this session, so that it may assign any variable. */
  runsScript:
    /^(debugSource|source[._]?(url|gist|https|python|rmd|all|dir\w*|Directory|To)|Sweave|spin|knit2\w+|run_chunk)$/,
  runsProgram:
    /^(shell(\.exec)?|exec_(wait|internal|background)|py_run_(file|string)|stata|run_matlab_\w+|julia_source|rscript|r_script|rcmd|(processx|callr)::(run|r|r_bg))$/,
  /** Into the working directory, unless it is given a folder. */
  unpacks: /^(unzip|untar|archive_extract)$/,
  writesFile: /write|save|export|download|unzip|untar|decompress|archive_extract|^dump$|^convert$|copy/i,
  /** Of a Shiny app, from code that runs later. */
  rendersOutput: /^render[A-Z_]/,
  readsNested: /json|yaml\.load|^(httr::)?content$|^jsonlite::/i,
  /** As a statement, it changes how later calls behave. */
  configures: /^(set|use|update|register|enable|disable|conflicts?)[._A-Z]|theme|options?|defaults?|_auto$|^font_add/,
  /** By reference, as data.table and collapse name them. */
  changesTable: /^set(?!Fixest|diff|equal|Names)/,
} as const;

/** Which results an option can reach, by its name. Any other option may reach any value. */
export const OPTION_REACH = {
  none: /^(warn(ing\.\w+|Partial\w+)?|prompt|continue|echo|verbose|error|repos|timeout|Ncpus|keep\.source|SweaveHooks|java\.parameters|future\.globals\.maxSize|expressions|.*(inform|progress|quiet|verbos\w+|show_col_types|use_cache))$/,
  text: /^(digits|scipen|OutDec|width|max\.print|show\.\w+\.\w+|useFancyQuotes|(knitr|kableExtra|xtable|tibble|pillar|modelsummary|datatable\.print)[._].*)$/,
  figure: /^(device|bitmapType|repr\..*|ggplot2\..*|tikz\w+)$/,
  model: /^(contrasts|na\.action|survey\..*|lfe\..*)$/,
} as const;

/** The same for the other settings, by their package or function. */
export const SETTING_REACH = {
  none: /^(base::(setwd|sink|\.libPaths)|(here|tictoc|withr|targets)::.*|data\.table::[gs]etDTthreads|knitr::(knit_exit|opts_knit).*)$/,
  text: /^((flextable|gtsummary)::.*|fixest::setFixest_(dict|etable))$/,
  figure:
    /^((graphics|grDevices|ggplot2|lattice|tmap|knitr)::.*|fixest::setFixest_coefplot|[^:]*(theme|font|_auto)[^:]*)$/,
  model: /^fixest::/,
} as const;

/** What authors call a vector of column names, and hardly ever a column. */
export const NAMES_OF_COLUMN_LISTS =
  /(^|[._])(vars|cols|columns|variables|controls|covariates|covars|outcomes|predictors|regressors|varlist)($|[._\d])|[a-z](Vars|Cols)$|^\w{1,5}vars$/;

/** A script of such a name defines things, and builds no data file (assumption A1). */
export const ONLY_DEFINES =
  /^https?:|(^|[^a-z])(fun[cs]?|funcs|functions?|helpers?|utils?|utilities|libs?|libraries|tools|setup|config|settings|options|packages|themes?|paths|params|parameters|globals?|init|header|preamble)\d*(\.r$|\/[^/]*$)/i;

/** What estimators call their arguments. */
export const ESTIMATOR_FORMALS = {
  formula: /^(formula|fml|form)$/,
  data: /^(data|dat|df|design)$/,
  outcome: /^(yname|Y|outcome)$/,
  treatment: /^(D|dname|gname|treatment|treat)$/,
  index: /^index$/,
  weights: /^(weights?|weightsname|W)$/,
  cluster: /^(clusters?|clustervars|cluster_var|cl)$/,
  /** Of the functions that take a fit: a string there names a column of its data. */
  columnsOfFit: /cluster|^(by|variables|condition|wts|extras)$/,
} as const;

/** What marks a function that takes a formula and data as a plot, a test or a helper for tables. */
export const NO_ESTIMATOR = {
  name: new RegExp(
    [
      /plot|view|chart|hist|gram$|^(gg|geom_|stat_|panel\.)|mosaic|cloud|wireframe|splom|density|pairs|curve/,
      /test|effsize|cohen|hedges|posthoc|pairwise|compar|^(welch|levene|vif|roc|auc|ci)\b/,
      /summar|descr|tab(le|s|ul|\d|$)|stats$|^(mean|median|sd|var|sum|min|max|tally|cor)$|aggregat|[._]by$|apply/,
      /cast|melt|split|frame|matrix|data|recipe|impute|smote|sample|formula|prior|_dist$|^(add|set|get|make|update)[._]/,
    ]
      .map(({ source }) => source)
      .join('|'),
    'i',
  ),
  package:
    /^(graphics|lattice(Extra)?|vcd|plotrix|gplots|hexbin|car|ggpubr|rstatix|DescTools|effectsize|lmtest|pROC|doBy|Hmisc|modelsummary|tables|collapse|infer)$/,
  argument: /^([xy]lab|[xy]lim|main|col|pch|FUN|fun\.aggregate|value\.var)$/,
} as const;

/** They run a file's code in the calling process, whether or not their package is known. */
export const RUNNERS: ReadonlySet<string> = new Set(
  words('source sys.source debugSource source_url source_gist sourceDirectory sourceTo render knit knit_child spin'),
);
