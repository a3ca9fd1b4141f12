import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'labels by code': 'data.frame as.data.frame',
    'labels by variable': 'cbind rbind table',
    'unsafe to try': 'Sys.sleep closeAllConnections',
    summarises: 'mean sum prod min max length any all',
    'looks at other rows': 'cumsum cumprod cummax cummin rank scale seq_along rev diff duplicated',
    rounds: 'round floor ceiling trunc signif as.integer cut findInterval %/% %%',
    'converts to numbers': 'as.numeric as.double as.integer',
    'makes a factor': 'factor as.factor ordered as.ordered',
    'strips classes': 'ifelse',
    averages: 'mean',
    'ignores other arguments': 'mean',
    'tests for a file': 'file.exists dir.exists file.access',
    'lists files': 'list.files dir list.dirs Sys.glob',
    'describes files': 'file.info file.size',
    'loads a package': 'requireNamespace loadNamespace',
    'assumes an answer': 'readline',
    'sums up numbers': 'mean sum min max range',
    'tracks values': `identity invisible print force suppressWarnings suppressMessages list lapply $ [ [[ $<- [<- [[<-
      names<- colnames<- rownames<- row.names<- .rowNamesDF<- data.frame as.data.frame expand.grid cbind rbind merge subset unique
      cbind.data.frame rbind.data.frame transform with within split factor as.factor as.character readRDS saveRDS load save`,
    'keeps some values': 'droplevels droplevels.data.frame droplevels.factor sort rev',
    'tests for values': '== != %in%',
    dispatches: `print format summary plot length names dim dimnames levels c rep seq rev sort unique mean
      toString as.character as.numeric as.double as.integer as.list as.data.frame as.matrix merge
      subset transform with within split cbind rbind t is.na all.equal diff cut scale unlist $ [ [[
      $<- [<- [[<- length<- names<- levels<- dim<-`,
    'only a prefix': 'write sort list max all save load',
    Arith: '+ - * / ^ %% %/%',
    Compare: '== != < <= >= >',
    Logic: '& | !',
    Math: 'abs sqrt floor ceiling round signif exp log cumsum cumprod cummax cummin sign',
    Summary: 'all any sum prod min max range',
    binds: 'assign load source sys.source eval rm attach list2env',
    'imports variables': 'assign delayedAssign makeActiveBinding list2env load lazyLoad attach',
    'shares names': 'names colnames',
    'sources a script': 'source sys.source',
    'removes variables': 'rm remove',
    'names a variable': 'get get0 exists assign delayedAssign makeActiveBinding',
    'sees its frame': `ls objects get get0 mget exists eval evalq environment rm remove save.image globalenv browser
      as.environment pos.to.env topenv parent.env`,
    'sees callers': 'parent.frame sys.frame sys.frames eval.parent dynGet',
    'reaches out': 'globalenv parent.frame eval.parent attach',
    'calls by name': 'do.call match.fun call lapply sapply vapply mapply Map Reduce Filter',
    branches: 'switch && ||',
    'chooses elements': 'ifelse',
    'leaves function': 'return UseMethod',
    catches: 'try tryCatch',
    'wraps a statement':
      'invisible try tryCatch suppressWarnings suppressMessages suppressPackageStartupMessages system.time',
    'gives an argument': 'switch tryCatch %||%',
    collects: 'list c',
    'counts from one': 'seq_len seq_along',
    'named like data': `table sample date range scale file matrix list t c q I beta gamma labels levels names order rank
      vector class plot row col dir subset summary args proportions search url format cut split array
      factor numeric character seq diff kappa mode norm trace options body units months weekdays
      choose round sign`,
    'takes only data': '+ - * / ^ : == != < > <= >= & | ~ %in% log sum factor',
    'takes data first': `min max range prod abs sqrt exp round floor ceiling cumsum as.numeric as.integer as.character
      as.factor as.Date as.data.frame as.matrix paste paste0 merge subset unique sort order table split cut
      colMeans colSums rowMeans rowSums`,
    'takes numbers': ': + - * / ^ %*% < > <= >= seq_len numeric',
    'takes a size second': 'rep matrix seq sample',
    'probes for a name': 'exists get0',
    'lists variables': 'ls objects',
    'tallies a test': 'any all stopifnot sum length table',
    'picks one value': 'min max',
    'sets a class': 'class levels attributes',
    'probes for NULL': 'is.null length %||% isTRUE exists identical',
    'sees only contents': 'nrow NROW sum mean max min abs',
    'names dimensions': 'colnames rownames dimnames',
    'shows its text': 'cat print message warning stop',
    'builds text': 'paste paste0 sprintf',
    'makes a folder': 'dir.create',
    'builds a path': 'file.path',
    orders: 'order sort.list',
    'reads a setting': 'getOption options Sys.getenv',
    'takes a substring': 'substr substring',
    'finds a position': 'match regexpr',
  },
});
